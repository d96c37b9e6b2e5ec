/**
 * Builds and reads every address. Each lies under this file's folder, and says what it shows in its query, so that a
 * static host can serve the pages under any path. Tokens go only into a fragment, which a browser never sends.
 */

/** @typedef {Record<string, string | number | null | undefined>} Fields */
/** @typedef {{seats: string[], host?: string}} Offer The tokens that a link brings. */
/** @typedef {{move?: number, seat?: number | null, reveal?: boolean, review?: boolean}} ReplayPlace */

/**
 * @typedef {object} Subject What a page shows: a table, a replay, a game's lesson or puzzle, or a plan in the lobby's form.
 * @property {string} [table]
 * @property {string} [replay]
 * @property {string} [game]
 * @property {string} [lesson]
 * @property {string} [puzzle] Its id, "today" or "next".
 * @property {string} [followed] The id of a real game that this browser keeps.
 * @property {string} [pad] Or of a score pad.
 * @property {string} [tool] "trick" or "aid".
 * @property {string} [club]
 * @property {string} [players]
 * @property {Record<string, string | number>} [options]
 * @property {string} [edition] The name of one that this browser remembers.
 */

/** @param {Fields} fields */
const query = (fields) =>
  new URLSearchParams(Object.entries(fields).flatMap(([key, value]) => (value == null ? [] : [[key, `${value}`]])));

/** @param {string} path @param {Fields} [fields] */
export function fileAddress(path, fields = {}, fragment = "") {
  return Object.assign(new URL(path, import.meta.url), { search: query(fields), hash: fragment }).href;
}

/** @param {string} game @param {string} file */
export const gameFile = (game, file) => fileAddress(`games/${game}/${file}`);

/** With a club, the form is set for a table there. @param {string} [club] */
export const lobbyAddress = (club) => fileAddress("./", { club });

/** @param {Subject} subject */
export const workshopAddress = ({ game, players, options, edition }) =>
  fileAddress("workshop.html", { game, players, edition, options: options && JSON.stringify(options) });

export const youAddress = () => fileAddress("you.html");

/** @param {string} club */
export const clubAddress = (club) => fileAddress("club.html", { club });

/** @param {string} table @param {Offer} [offer] */
export function tableAddress(table, { seats, host } = { seats: [] }) {
  const tokens = query({ host });
  for (const token of seats) tokens.append("seat", token);
  return fileAddress("table.html", { table }, `${tokens}`);
}

/** @param {string} replay @param {ReplayPlace} [place] */
export function replayAddress(replay, { move, seat, reveal, review } = {}) {
  const parts = [`${query({ move, seat: seat === null ? "none" : seat })}`, reveal && "all", review && "review"];
  return fileAddress("table.html", { replay }, parts.filter(Boolean).join("&"));
}

/** @param {string} game @param {string} lesson */
export const lessonAddress = (game, lesson) => fileAddress("table.html", { game, lesson });

/** @param {string} game @param {string} puzzle */
export const puzzleAddress = (game, puzzle) => fileAddress("table.html", { game, puzzle });

/** @param {string} pad */
export const padAddress = (pad) => fileAddress("box.html", { pad });

/** @param {string} followed */
export const followedAddress = (followed) => fileAddress("table.html", { followed });

/** @param {"trick" | "aid"} tool @param {string} game @param {Subject} subject */
export const boxAddress = (tool, game, { players, options, edition }) =>
  fileAddress("box.html", { tool, game, players, edition, options: options && JSON.stringify(options) });

/** By default, the rules as they are for what this page shows. @param {string} game @param {Subject} [subject] */
export function rulesAddress(game, rule = "", subject = subjectInAddress()) {
  const { table, replay, lesson, followed, players, options, edition } = subject;
  return fileAddress(
    `games/${game}/rules.html`,
    { table, replay, lesson, followed, players, edition, options: options && JSON.stringify(options) },
    rule,
  );
}

/** @returns {Subject} */
export function subjectInAddress() {
  const { options, ...subject } = Object.fromEntries(new URLSearchParams(location.search));
  try {
    return { ...subject, options: JSON.parse(options) };
  } catch {
    return subject;
  }
}

const fragment = () => new URLSearchParams(location.hash.slice(1));

/** The secret that a link brings. @param {"pass" | "invitation" | "join" | "lab"} kind */
export const secretInAddress = (kind) => fragment().get(kind);

/** Takes it out of the address bar again. */
export const hideSecret = () => showAddress(location.href.split("#")[0]);

/** Whether the lobby was opened to find the next game that waits. */
export const asksForNext = () => fragment().has("next");

/** @returns {Offer} */
export const offerInAddress = () => ({ seats: fragment().getAll("seat"), host: fragment().get("host") ?? undefined });

/** @returns {ReplayPlace} */
export function placeInAddress() {
  const asked = fragment();
  const seat = asked.get("seat");
  return {
    move: Number.parseInt(asked.get("move") ?? "", 10) || 0,
    seat: seat === "none" ? null : seat ? Number(seat) : undefined,
    reveal: asked.has("all"),
    review: asked.has("review"),
  };
}

/** Changes what the address bar says, and loads nothing. @param {string} address */
export const showAddress = (address) => history.replaceState(history.state, "", address);

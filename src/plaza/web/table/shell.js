/** The page around a game's table. It takes updates from a source, paces them, and sends the reader's moves back. */

import { gameFile, rulesAddress } from "../addresses.js";
import { asRefusal } from "../api.js";
import { byId, el } from "../kit/elements.js";
import { paintSeats } from "./colours.js";
import { showGoal, showsGoal } from "./goal.js";
import { light } from "./hints.js";
import { addToLog, announce, resetLog } from "./log.js";
import { clearMessage, showMessage, showPrompt, showTrouble } from "./messages.js";
import { keepPace, pause } from "./pace.js";
import { clearSecrets } from "./secrets.js";
import { drawTools, showResult, showRoundSummary } from "./tools.js";
import { showVariant } from "./variant.js";

/** @import {Means} from "./tools.js" */
/** @import {Entry, GameTable, Shell, Source, Table, Update} from "../types.js" */

const BEFORE_FORCED_MOVE = 650;
/** Further behind than this, as after a long time away, moves are logged and not shown one by one. */
const MOST_PLAYED = 40;
/** How long a hand may stay once its turn has passed, while the next position is fetched. */
const PARTING_GRACE = 500;

/** Adds a move to the history, or drops those that a take-back undid. @param {Entry[]} history @param {Entry} entry */
function record(history, entry) {
  if (entry.move) history.push(entry);
  else if (entry.kind === "undo") history.splice(-(entry.moves ?? 1));
  return history;
}

/** @param {Source} source */
export function openTable(source) {
  let stage = byId("stage");
  /** @type {Update[]} */
  const waiting = [];
  /** @type {Entry[]} */
  let history = [];
  /** The table as last drawn. @type {Table} */
  let shown;
  /** @type {() => GameTable} */
  let createGame;
  /** Made afresh whenever secrets are cleared, so that what was begun for the last reader can tell, and stop. @type {Means} */
  let means;
  /** The update that is being shown. @type {Update | undefined} */
  let current;
  let partingTimer = 0;
  let showing = false;
  let sending = false;
  let behind = false;
  let sentSinceClick = false;
  /** @type {Promise<unknown>} */
  let settled = Promise.resolve();

  /** @param {Update} update */
  async function receive(update) {
    // Not when it is drawn: a tab in the background may be held up by a round's scores.
    document.title = `${update.legal_moves.length || update.awaited ? "Your turn · " : ""}${update.title} · Plaza`;
    waiting.push(update);
    if (showing) return;
    showing = true;
    try {
      if (!means) await loadGame(update);
      for (current = waiting.shift(); current; current = waiting.shift()) await show(current);
    } catch (error) {
      showTrouble("This table could not be drawn. Reload the page to go on.");
      throw error;
    } finally {
      showing = false;
    }
  }

  /** @param {Update} update */
  async function loadGame(update) {
    const { game: name, title } = update;
    const sheet = el("link", { rel: "stylesheet", href: gameFile(name, "table.css") });
    const styled = new Promise((resolve, reject) => Object.assign(sheet, { onload: resolve, onerror: reject }));
    document.head.append(sheet);
    byId("title").textContent = title;
    const [module, components] = await Promise.all([
      import(gameFile(name, "table.js")),
      source.components(),
      styled,
      showVariant(update),
    ]);
    createGame = () => {
      const own = stage;
      /** @type {Shell["prompt"]} */
      const prompt = (text) => own === stage && services.prompt(text);
      return module.createTable(stage, { ...services, components, prompt });
    };
    means = {
      game: createGame(),
      source,
      undo: () => services.undo(shown.last_gesture),
      report,
      say: services.say,
      toggleGoal,
    };
  }

  function forgetReader() {
    showGoal(null, toggleGoal);
    stage = clearSecrets();
    means = { ...means, game: createGame() };
  }

  /** @param {Table} table */
  function draw(table) {
    const goal = showsGoal.get() ? table.goal : null;
    showGoal(goal, toggleGoal);
    drawTools(table, means);
    means.game.draw({ ...table, goal });
  }

  function toggleGoal() {
    showsGoal.set(!showsGoal.get());
    if (!behind) draw(shown);
  }

  function cover() {
    if (![shown, current, ...waiting].some((table) => table && table.seat !== null)) return false;
    waiting.length = 0;
    clearTimeout(partingTimer);
    if (means) forgetReader();
    if (!shown) return true;
    shown = { ...shown, seat: null, legal_moves: [], undo: 0, goal: null, prompt: "The hand is hidden." };
    setBehind(true);
    services.prompt(null);
    drawTools(shown, means);
    return true;
  }

  /** @param {Update} update */
  async function show(update) {
    clearTimeout(partingTimer);
    if (update.has_secrets && shown && shown.seat !== update.seat) forgetReader();
    const { game } = means;
    if (update.reset) history = update.log.reduce(record, []);
    const names = update.seats.map(({ name }, seat) => (seat === update.seat && !source.replaying ? "You" : name));
    const table = { ...update, names, history };
    if (update.reset) resetLog(update.log);
    else await playLog(table, game);
    if (update.parting) {
      if (update.has_secrets && !waiting.length) partingTimer = setTimeout(cover, PARTING_GRACE);
      return;
    }
    await settled; // a game may answer a draw with a move, which must not meet the last one still on its way
    if (game !== means.game) return;
    const ended = table.over && !shown?.over;
    const moved = update.reset || table.version !== shown.version;
    shown = table;
    setBehind(false);
    stage.dataset.version = String(table.version);
    services.prompt(null);
    paintSeats(table);
    draw(table);
    source.drawn?.(table);
    if (ended && !source.endsQuietly) {
      announce(table.prompt);
      showResult(table, means);
    }
    // A forced move that was just taken back must wait, or nobody could step back past it.
    if (moved && table.forced && table.log.at(-1)?.kind !== "undo") {
      pause(BEFORE_FORCED_MOVE).then(() => shown.version === table.version && services.send(table.legal_moves[0]));
    }
  }

  /** @param {Table} table @param {GameTable} game */
  async function playLog(table, game) {
    const backlog = [table, ...waiting]
      .flatMap(({ log, reset }) => (reset ? [] : log))
      .filter((entry) => !entry.quiet).length;
    for (const entry of table.log) {
      if (game !== means.game) return;
      setBehind(true);
      if (entry.move && entry.seat >= 0 && !source.replaying && backlog <= MOST_PLAYED) {
        await keepPace(entry.seat, isBot(entry.seat));
        if (game !== means.game) return;
      }
      record(history, entry);
      addToLog(entry);
      if (!entry.quiet && shown.legal_moves.length) showPrompt(entry.text, false);
      if (entry.move && shown.started && backlog <= MOST_PLAYED) await game.play?.(entry, table);
      if (entry.round_end && game === means.game) await showRoundSummary(table, game, entry);
    }
  }

  /** @param {number} seat */
  const isBot = (seat) => shown.seats[seat].kind !== "human" || Boolean(shown.seats[seat].stand_in);
  /** It goes by the turn and not by the search, whose length could betray a hand. */
  const isBotsTurn = () => !source.replaying && shown.to_move !== null && isBot(shown.to_move);

  /** @param {boolean} value Whether the stage shows a position that has passed. */
  function setBehind(value) {
    behind = value;
    stage.toggleAttribute("data-busy", behind || sending);
  }

  /** One change at a time, and only to the position that the reader sees. @param {() => Promise<void>} change */
  function attempt(change) {
    if (sending || behind) return Promise.resolve(false);
    const outcome = make(change);
    settled = outcome;
    return outcome;
  }

  /** @param {() => Promise<void>} change */
  async function make(change) {
    [sending, sentSinceClick] = [true, true];
    setBehind(false);
    clearMessage();
    const asker = means;
    try {
      await change();
      return true;
    } catch (error) {
      if (asker === means) report(error);
      return false;
    } finally {
      sending = false;
      setBehind(behind);
    }
  }

  /** @param {unknown} error */
  function report(error) {
    const { message, rule } = asRefusal(error);
    services.say(message, rule);
  }

  /** @type {Omit<Shell, "components">} */
  const services = {
    send: (...moves) => attempt(() => source.send(shown.version, moves)),
    undo: (moves = 1) => attempt(() => source.undo(shown.version, moves)),
    async whyNot(move) {
      const asker = means;
      const { detail, rule } = await source
        .why(move)
        .catch((error) => ({ detail: asRefusal(error).message, rule: undefined }));
      if (detail && asker === means) services.say(detail, rule);
    },
    say: (text, rule) => showMessage(text, rule && rulesAddress(shown.game, rule)),
    prompt: (text) => showPrompt(text ?? shown.prompt, !behind && shown.legal_moves.length > 0, isBotsTurn()),
    pause,
  };

  // The second click of a double click would land on whatever has moved under the pointer.
  addEventListener(
    "click",
    (event) => {
      if (event.detail <= 1) sentSinceClick = false;
      else if (sentSinceClick) event.stopPropagation();
    },
    true,
  );
  source.watch(receive, showTrouble, cover);
  return { light: (/** @type {import("../types.js").Named} */ named) => light(means.game, named) };
}

/** The ways out of a replay: a link to its move, and a new table from its position. */

import { replayAddress } from "../addresses.js";
import { asRefusal, howToHost, operate } from "../api.js";
import { ask, openDialog } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { setting } from "../kit/settings.js";
import { capital } from "../kit/text.js";
import { LEVELS } from "../lobby/ladder.js";
import { showMessage } from "../table/messages.js";
import { rememberTable, wayToTable } from "../tokens.js";

/** @import {Outline, Place} from "./navigator.js" */

/** @param {string} id @param {Place} place */
export function share(id, place) {
  const link = replayAddress(id, place);
  const field = el("input", { type: "text", class: "link", value: link, readonly: true, "aria-label": "Link" });
  // Browsers offer the clipboard only to localhost and https.
  const copy = () => navigator.clipboard.writeText(link).then(close, () => field.select());
  const actions = "clipboard" in navigator && el("button", { class: "button primary", onclick: copy }, "Copy");
  const reach =
    howToHost && el("p", {}, "It works only in this browser. To show somebody else, send the game’s record.");
  const { close } = openDialog({ title: "A link to this move", body: [field, reach], actions });
  field.select();
}

/** @param {string} replay @param {Outline} outline @param {Place} place */
export async function playOn(replay, { stops, setting: { seats } }, place) {
  const { upto, to_move } = stops[place.move];
  if (to_move === null) return showMessage("The game is over here. Step back, and play on from there.");
  const seat = place.seat ?? to_move;
  const body = el("p", {}, `You take ${seats[seat].name}’s seat at a new table. How strong should the bots be?`);
  const answers = LEVELS.map((value) => ({ label: capital(value), value, primary: value === "medium" }));
  const bot = await ask({ title: "Play on from here", body, answers });
  if (!bot) return;
  try {
    const name = setting("name", "").get().trim() || "Player";
    const { id, ...tokens } = await operate("replay.play_on", { id: replay, upto, seat, bot, name });
    rememberTable(id, tokens);
    location.assign(wayToTable(id));
  } catch (error) {
    showMessage(asRefusal(error).message);
  }
}

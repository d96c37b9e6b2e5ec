/** The players' colours. */

import { openDialog } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { setting } from "../kit/settings.js";
import { capital } from "../kit/text.js";

/** @typedef {import("../types.js").Table} Table */

/** Each has a --player-NAME in tokens.css. */
const COLOURS = ["red", "blue", "yellow", "green", "purple", "orange", "teal", "pink"];

export const myColour = setting("colour", "");

/** The colour last chosen, if the reader lacks it and no other person has it. @param {import("../types.js").Reply} table */
export function colourToClaim({ seats, seat, over }) {
  const wanted = myColour.get();
  const isHeld = seats.some(({ colour, kind }) => colour === wanted && kind === "human");
  return seat !== null && !over && COLOURS.includes(wanted) && !isHeld ? wanted : null;
}

/** @param {Table} table */
export function paintSeats({ seats }) {
  for (const [seat, { colour }] of seats.entries()) {
    document.documentElement.style.setProperty(`--seat-${seat}`, `var(--player-${colour})`);
  }
}

/** @param {Table} table @param {(colour: string) => unknown} choose */
export function showColours({ seats, seat }, choose) {
  const buttons = COLOURS.map((colour) => {
    const mine = seat !== null && seats[seat].colour === colour;
    const swatch = el(
      "span",
      { class: "avatar", style: { "--seat": `var(--player-${colour})` } },
      mine && icon("check"),
    );
    const props = { class: "button", "aria-pressed": mine, onclick: () => close(choose(colour)) };
    return el("button", props, swatch, capital(colour));
  });
  const { close } = openDialog({
    title: "Your colour",
    body: el("div", { class: "colours", "data-arrows": true }, buttons),
  });
}

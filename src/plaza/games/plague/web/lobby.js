/** Plague in the lobby. */

import { counted, el, svg } from "../../kit.js";
import { described, drawing, face } from "./cards.js";

/** @import {Components} from "./types.js" */

const ROOFS =
  "M0 360V214l14-20 14 20v-34l9-48 9 48v40l18-22 18 22v20h130v-30l16-20 16 20v-52h5v-9h7v9h6v-9h7v9h6v-9h7v9h4v60l14-14v156z";
const WINDOWS = "M11 222h6v10h-6zM34 186h6v13h-6zM61 226h6v10h-6zM225 216h6v10h-6zM262 174h7v14h-7zM262 204h7v12h-7z";
const BIRDS = "M52 112q8-8 14 2 8-8 16-3-10 1-16 10-4-9-14-9M232 104q6-6 11 1 6-6 12-2-8 1-12 8-3-7-11-7";

export const cover = () =>
  svg(
    "svg",
    { class: "plague-plague", viewBox: "0 0 300 360" },
    svg("path", { d: "M0 0h300v360H0z", fill: "#3a1f3d" }),
    [220, 185, 150].map((r) => svg("circle", { cx: 165, cy: 165, r, fill: "#b8483a", opacity: 0.24 })),
    svg("path", { d: ROOFS, fill: "#1b1220" }),
    svg("path", { d: WINDOWS, fill: "#f5b92e" }),
    svg("path", { d: BIRDS, fill: "#1b1220" }),
    drawing("figures", "doctor", { class: "plague-figure", transform: "translate(4 62) scale(2.85)" }),
  );

/** @param {Components} components */
export function faces({ cards }) {
  const drawn = Object.values(cards).map((card) => {
    const words = described(card, card.in_play ? "" : "Left out of this game");
    return el("div", { class: !card.in_play && "plague-left-out", role: "img", ...words }, face(card));
  });
  return el("div", { class: "plague-gallery" }, drawn);
}

/** @param {Components} components @param {Record<string, string | number>} options */
export function optionsNote({ cards, hand_size }, { expansion }) {
  // Counted from the ticks, since the server has no components to give for a deck that is too small.
  const modules = ["base", ...String(expansion).split(",")];
  const count = Object.values(cards).filter((card) => expansion === "all" || modules.includes(card.module)).length;
  return `${counted(count, "card")} in the deck: enough for ${counted(Math.floor(count / hand_size), "player")}.`;
}

/** @param {Components} components @param {string} _option @param {string} module */
export const choiceNote = ({ cards }, _option, module) =>
  `+${Object.values(cards).filter((card) => card.module === module).length}`;

/** @param {Components} components */
export const cards = (components) =>
  Object.entries(components.cards).map(([id, card]) => ({ table: "cards", id, copies: 1, face: () => face(card) }));

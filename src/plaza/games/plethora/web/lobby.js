/** Plethora in the lobby. */

import { el, svg } from "../../kit.js";
import { at, emblem, HEXAGON, piece, smallDie, tile, token } from "./art.js";
import { commissionFace, described, limitsFace, spelled, titleCard, titleFace } from "./cards.js";
import { centreOf } from "./walls.js";

export { board } from "./map.js";

/** @import {Components} from "./types.js" */

const COVER_TILES = {
  goldsmith: [0, 0],
  cathedral: [0, -1],
  palace: [1, -1],
  vineyard: [1, 0],
  pearl: [-1, 0],
  market: [-1, 1],
  mill: [0, 1],
};

export function cover() {
  const tiles = Object.entries(COVER_TILES).map(([name, spot]) =>
    svg(
      "g",
      { transform: at(...centreOf(spot)) },
      emblem({ name, emblem: name, gem: null }),
      svg("path", { class: "plethora-edge", d: HEXAGON }),
    ),
  );
  return svg(
    "svg",
    { viewBox: "0 0 300 360" },
    svg("path", { d: "M0 0h300v360H0z", fill: "#b5432a" }),
    [215, 180, 148].map((r) => svg("circle", { cx: 150, cy: 165, r, fill: "#ffd45e", opacity: 0.38 })),
    svg("g", { transform: at(150, 160, 0.98) }, tiles),
    svg("path", { class: "plethora-ink", d: `M-5 365v-55${"h13v9h11v-9".repeat(13)}v55z`, fill: "#dcc9a0" }),
    [26, 274].map((x) => svg("g", { transform: at(x, 322, 3) }, piece("pennant"), piece("tower"))),
    piece("noble", { transform: at(150, 345, 2.9) }),
    ["pearl", "amber", "sapphire", "gold"].map((name, n) =>
      piece(name, { transform: at([74, 100, 200, 228][n], 340, 1.05) }),
    ),
  );
}

/** @param {string} title @param {Node[]} things */
const shelf = (title, things) => [el("h3", {}, title), el("div", { class: "plethora-gallery" }, things)];

/** @param {string} words @param {...(Node | Node[])} picture */
const pictured = (words, ...picture) => el("div", { role: "img", ...described(words) }, picture);

/** @param {Components} components */
export function faces(components) {
  const { places, commissions, nobility, dice, gem_prices, keep_prices } = components;
  const cards = Object.values(commissions).map((card) => {
    const back = Object.entries(card.limits).flatMap(([gem, limit]) => [token(gem), `${limit} `]);
    return pictured(
      `${card.name}. Limits: ${spelled(card.limits)}`,
      commissionFace(components, card),
      el("small", {}, back),
    );
  });
  return el(
    "div",
    {},
    shelf(
      "Places",
      Object.values(places).map((place) => pictured(place.name, tile(place, true))),
    ),
    shelf(
      "Dice",
      dice.map((die) => pictured(die.join(", "), die.map(smallDie))),
    ),
    shelf("Gemstone prices", [
      pictured(
        gem_prices.join(", "),
        gem_prices.map((price) => token("silver", price)),
      ),
    ]),
    shelf("Keep prices", [
      pictured(
        keep_prices.join(", "),
        keep_prices.map((price) => token("gold", price)),
      ),
    ]),
    shelf("Nobility", Object.values(nobility).map(titleCard)),
    shelf("Commissions, with the limits on their backs", cards),
  );
}

/** @param {Components} components */
export const cards = (components) => [
  ...Object.values(components.commissions).map((card) => ({
    table: "commissions",
    id: card.id,
    copies: 1,
    wide: true,
    face: () => commissionFace(components, card),
    back: () => limitsFace(card.limits),
  })),
  ...Object.values(components.nobility).map((card) => ({
    table: "nobility",
    id: card.id,
    copies: 1,
    face: () => titleFace(card),
  })),
];

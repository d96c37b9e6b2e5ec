/** The board: the tiles, all that stands on them, and the callout of a touched place. */

import { counted, el, svg } from "../../kit.js";
import { at, emblem, HEXAGON, marked, pawn, piece, ribbon, token } from "./art.js";
import { described } from "./cards.js";
import { keepsButton } from "./market.js";
import { chosenFace, hintedPlace, movesOf, offerButton, offersNow, routesTo, SIGNS } from "./offers.js";
import { centreOf, country, keepTowers, landOf } from "./walls.js";

/** @import {Scene} from "./types.js" */
/** @import {Land} from "./walls.js" */

/** @param {Scene} scene */
const moversPlace = ({ view }) => view.mats[view.turn_of].place;

/** @param {Scene} scene */
const offersHere = (scene) => offersNow(scene).filter(({ kind = "" }) => kind in SIGNS);

/** The moves of the drawn cards that name a place. @param {Scene} scene @param {string} place */
const choicesAt = ({ controls, components }, place) =>
  Object.entries(controls.choices).flatMap(([card, { move }]) =>
    components.commissions[card].tile === place ? [move] : [],
  );

/** @param {Scene} scene @param {string} place */
function touch(scene, place) {
  const routes = routesTo(scene, place);
  const [choice, another] = choicesAt(scene, place);
  if (scene.hinted && hintedPlace(scene) === place) scene.attempt(scene.hinted.move);
  else if (choice && !another && scene.view.phase !== "commission") scene.attempt(choice);
  else if (scene.open === place) scene.show({ open: null });
  else if (routes.length === 1 && routes[0].dice.length === 1 && routes[0].dice[0] !== "all") scene.take(routes[0]);
  else if (routes.length || !scene.mine || place === moversPlace(scene)) scene.show({ open: place });
  else {
    const left = scene.view.dice.filter(({ used }) => !used).map(({ face }) => face);
    const best = ["stride", "step", "figure"].find((face) => left.includes(face));
    scene.show({ open: null });
    scene.attempt(`move ${place} ${chosenFace(scene) ?? best ?? left[0] ?? "step"}`);
  }
}

/** What is at a place, in words. @param {Scene} scene @param {string} place */
function facts({ view, table, components, controls }, place) {
  const { gem } = components.places[place];
  const nobles = view.nobles.filter((noble) => noble === place).length;
  const visitors = table.names.filter((_, seat) => view.mats[seat].place === place);
  const limit = gem && view.limits ? `, up to ${view.limits[gem]} a purchase` : "";
  return [
    gem && (view.prices[gem] === null ? `${gem} is sold out` : `${gem} from ${view.prices[gem]} silver${limit}`),
    nobles && counted(nobles, "noble"),
    view.silver_on[place] && `${view.silver_on[place]} silver lies here`,
    visitors.length && `Here: ${visitors.join(", ")}`,
    ...controls.bound.filter((bound) => bound.place === place).map(({ text }) => text),
  ].filter((fact) => typeof fact === "string");
}

/** @param {Scene} scene @param {string} place */
function hexagon(scene, place) {
  const { view, components } = scene;
  const routes = routesTo(scene, place);
  const drawn = view.drawn.some((card) => components.commissions[card].tile === place);
  const live = routes.length > 0 || choicesAt(scene, place).length > 0 || (scene.mine && place === moversPlace(scene));
  const elsewhere = !routes.length && !drawn && place !== moversPlace(scene);
  const state = [
    elsewhere && Object.keys(scene.controls.routes).length > 0 && "beyond",
    scene.controls.bound.some((bound) => bound.place === place) && "wanted",
    routes.length > 0 && (routes[0].dice.length === 1 ? "near" : "far"),
    drawn && "drawn",
    scene.open === place && "open",
    elsewhere && (scene.die !== null || view.drawn.length > 0) && "dim",
  ];
  const reach = routes.length > 0 && `Reach it with ${routes.map(({ label }) => label.toLowerCase()).join(", or ")}`;
  const props = {
    class: ["place", ...state],
    role: "button",
    transform: at(...centreOf(view.city[place])),
    "data-place": place,
    "data-moves": movesOf(routes.filter(({ moves }) => moves.length === 1)),
    "data-gesture": hintedPlace(scene) === place && scene.hinted?.move,
    "data-autofocus":
      scene.mine &&
      view.phase === "act" &&
      !scene.open &&
      place === moversPlace(scene) &&
      scene.table.legal_moves.length > 1,
    "aria-disabled": !live,
    ...described(components.places[place].name, ...facts(scene, place), reach),
    "data-tip": reach, // the rest is plain to see, and a tip would hide the neighbours
    onclick: () => touch(scene, place),
  };
  const outlines = ["plethora-edge", "veil", "halo"].map((part) => svg("path", { class: part, d: HEXAGON }));
  const ring =
    (routes.length > 0 || hintedPlace(scene) === place) &&
    svg("path", { "data-ring": true, d: HEXAGON, fill: "none", transform: "scale(0.9)" });
  return svg("g", props, emblem(components.places[place]), outlines, ring, ribbon(components.places[place]));
}

/** Where the nth of a row of figures stands: from one side, closing up as the row fills. @param {number} nth @param {number} count */
const inRow = (nth, count) => -27 + nth * Math.min(23, 54 / Math.max(1, count - 1));

const flag = () =>
  svg(
    "g",
    { class: "goal-flag", transform: at(-31, -9, 0.9) },
    svg("circle", { r: 14 }),
    svg("path", { d: "M-5 9V-8h12l-3 4.5L7 1H-5" }),
  );

/** Silver, prices and the reader's own marks, which never move. @param {Scene} scene @param {string} place */
function signs({ table, view, components, controls }, place) {
  const { gem } = components.places[place];
  const bound = controls.bound.filter((each) => each.place === place);
  const marks = bound.map(({ kind, mark }, nth) =>
    svg(
      "g",
      { class: ["bound", kind], transform: at((nth - (bound.length - 1) / 2) * 19, 39, 0.72) },
      svg("circle", { r: 15 }),
      marked(kind === "ready" ? "bag" : kind, mark),
    ),
  );
  const price =
    gem &&
    svg(
      "g",
      { class: "price", transform: at(0, -35) },
      svg("rect", { x: -35, y: -11.5, width: 70, height: 23, rx: 11.5 }),
      piece(gem, { transform: at(-23, 0, 0.8) }),
      svg("g", { transform: at(-2, 0, 0.88) }, marked("silver", view.prices[gem] ?? "–")),
      svg("text", { x: 20, y: 4.5 }, `×${view.limits?.[gem] ?? "?"}`),
    );
  const silver = view.silver_on[place];
  const coins =
    silver > 0 &&
    svg("g", { class: "lying", transform: at(0, -34) }, piece("silver", { x: 3, y: 3 }), marked("silver", silver));
  return svg(
    "g",
    { transform: at(...centreOf(view.city[place])) },
    price,
    coins,
    marks,
    table.goal?.marks.includes(place) && flag(),
  );
}

/** Nobles stand behind on the right, and pawns in front from the left. @param {Scene} scene */
function figures({ view }) {
  const places = view.mats.map(({ place }) => place);
  /** @param {string[]} all @param {number} index */
  const across = (all, index) => {
    const same = (/** @type {string} */ place) => place === all[index];
    return inRow(all.slice(0, index).filter(same).length, all.filter(same).length);
  };
  const nobles = view.nobles.map((place, index) => {
    const [x, y] = centreOf(view.city[place]);
    const crowd = [...places, ...view.nobles].filter((other) => other === place).length > 3;
    const transform = at(x - across(view.nobles, index), y + (crowd ? -8 : 12), crowd ? 0.85 : 1.1);
    return svg("g", { "data-key": `noble-${index}` }, piece("noble", { transform }));
  });
  const pawns = places.map((place, seat) => {
    const [x, y] = centreOf(view.city[place]);
    const moving = seat === view.turn_of && view.phase !== "over";
    const transform = at(
      x + across(places, seat),
      y + 12,
      places.filter((other) => other === place).length > 2 ? 0.95 : 1.18,
    );
    return svg(
      "g",
      { "data-key": `pawn-${seat}` },
      svg("g", { class: ["pawn", moving && "moving"], transform }, pawn(seat)),
    );
  });
  return [...nobles, ...pawns];
}

/** Pins an HTML element to a place. @param {Scene} scene @param {Land} land @param {string} place */
function pinned({ view }, { left, top, width, height }, place) {
  const [x, y] = centreOf(view.city[place]);
  return { "--x": (x - left) / width, "--y": (y - top) / height, "--tile": 50 / height };
}

/** The signs of what can be done where the pawn stands. @param {Scene} scene @param {Land} land */
function beacon(scene, land) {
  const kinds = new Set(offersHere(scene).map(({ kind = "" }) => kind));
  if (Object.keys(scene.controls.keeps).length && scene.die === null) kinds.add("ennoble");
  if (!kinds.size || scene.open) return null;
  const place = moversPlace(scene);
  const label = `Act at the ${scene.components.places[place].name}`;
  const props = { style: pinned(scene, land, place), "aria-label": label, onclick: () => scene.show({ open: place }) };
  return el(
    "button",
    { class: "beacon", ...props },
    [...kinds].map((kind) => token(SIGNS[kind])),
  );
}

/** @param {Scene} scene @param {Land} land @param {string} place */
function callout(scene, land, place) {
  const here = scene.mine && place === moversPlace(scene);
  const offers = here ? offersHere(scene) : routesTo(scene, place);
  const buttons = [
    ...offers.map((offer, nth) => offerButton(scene, offer, nth === 0)),
    here && keepsButton(scene),
  ].filter(Boolean);
  const style = pinned(scene, land, place);
  const name = scene.components.places[place].name;
  return el(
    "div",
    { class: ["callout", style["--y"] > 0.5 ? "above" : "below"], style, role: "group", "aria-label": name },
    el("h3", {}, here || !offers.length ? name : `To the ${name}`),
    buttons.length ? el("div", { "data-arrows": true }, buttons) : facts(scene, place).map((fact) => el("p", {}, fact)),
  );
}

/** @param {Scene} scene */
export function city(scene) {
  const { view, components, open } = scene;
  const land = landOf(components.spots);
  const places = Object.keys(view.city);
  const drawing = svg(
    "svg",
    { viewBox: [land.left, land.top, land.width, land.height].join(" "), role: "group", "aria-label": "The city" },
    country(land),
    keepTowers(land, view.keeps),
    svg(
      "g",
      { "data-arrows": "map" },
      places.map((place) => hexagon(scene, place)),
    ),
    svg(
      "g",
      { class: "pieces", "aria-hidden": true },
      places.map((place) => signs(scene, place)),
      figures(scene),
    ),
  );
  const frame = {
    class: "map",
    style: { "--shape": land.width / land.height, "--seat": `var(--seat-${scene.table.seat})` },
  };
  return el(
    "div",
    { class: "city" },
    el("div", frame, drawing, beacon(scene, land), open && callout(scene, land, open)),
  );
}

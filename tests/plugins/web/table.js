/** An author's own table. The lobby's cover, the styles and the rules page stay the plain ones. */

import { el, render } from "../../kit.js";

export function createTable(stage, shell) {
  const button = (move) => el("button", { class: "button", onclick: () => shell.send(move) }, `Oink: ${move}`);
  const draw = ({ view, legal_moves }) =>
    render(stage, el("p", {}, `${view.seen.at_risk} at risk`), legal_moves.map(button));
  return { draw, result: () => el("p", {}, "Over"), aid: () => el("p", {}, "Roll") };
}

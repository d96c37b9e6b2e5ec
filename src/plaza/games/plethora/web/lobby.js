/** Plethora in the lobby. */

import { el, svg } from "/static/kit.js";

export const cover = () =>
  svg("svg", { viewBox: "0 0 300 360" }, svg("rect", { width: 300, height: 360, fill: "#c8663c" }));

/** @param {{commissions: Record<string, {name: string}>}} components */
export const faces = (components) =>
  el("ul", {}, ...Object.values(components.commissions).map((card) => el("li", {}, card.name)));

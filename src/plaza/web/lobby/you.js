/** The lobby's ways to a person's own page and their clubs, where a server knows people. */

import { asksForNext, clubAddress, youAddress } from "../addresses.js";
import { howToHost } from "../api.js";
import { keepsOthersWaiting } from "../company/waiting.js";
import { el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { pageIsBorrowed } from "../kit/settings.js";
import { me } from "../me.js";
import { wayToTable } from "../tokens.js";

/** @param {HTMLElement} place */
export function showYou(place) {
  const label = pageIsBorrowed ? "Sign out" : "You";
  render(place, !howToHost && el("a", { class: "button", href: youAddress() }, icon("person"), label));
}

/** @param {HTMLElement} place */
export function showClubs(place) {
  const links = me.clubs.map(({ id, name }) => el("a", { class: "chip", href: clubAddress(id) }, icon("people"), name));
  const heading = el("b", {}, "Clubs");
  render(place, links.length > 0 && el("nav", { class: "lessons", "aria-label": "Clubs" }, heading, links));
}

/** A notification names no table, so it opens the lobby and asks for the next. @param {import("../types.js").Summary[]} mine */
export function leadOn(mine) {
  const next = asksForNext() && mine.find(keepsOthersWaiting);
  if (next) location.replace(wayToTable(next.id));
}

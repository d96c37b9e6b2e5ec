/** The game that an address describes, as the lobby's form or a rules page passes it on. */

import { subjectInAddress } from "../addresses.js";
import { Refusal } from "../api.js";
import { byId } from "../kit/elements.js";
import { editionNamed } from "../lobby/editions.js";
import { gameNamed } from "../rules/changes.js";

/** @param {string} title */
export function entitle(title) {
  byId("title").textContent = title;
  document.title = `${title} · Plaza`;
}

export async function planInAddress() {
  const { game: name = "", players, options = {}, edition: own } = subjectInAddress();
  const game = await gameNamed(name);
  if (!game) throw new Refusal(404, { detail: "There is no such game here." });
  const edition = own ? editionNamed(game, own) : undefined;
  if (own && !edition) throw new Refusal(404, { detail: "This browser does not have that edition." });
  return { game, players: Number(players) || game.default_players, options, edition };
}

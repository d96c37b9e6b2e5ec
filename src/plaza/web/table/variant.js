/** The line above a table whose edition or rules are not the usual ones. */

import { rulesAddress } from "../addresses.js";
import { byId, el } from "../kit/elements.js";
import { changesOf, gameNamed } from "../rules/changes.js";

/** @param {import("../types.js").Update} table */
export async function showVariant({ game, options, edition }) {
  const { houseRules } = changesOf(await gameNamed(game), options);
  const parts = [
    edition && `Edition: ${edition.name}`,
    houseRules.length > 0 && `House rules · ${houseRules.join(" · ")}`,
  ];
  const words = parts.filter(Boolean).join(" · ");
  if (words) byId("edition").replaceChildren(el("a", { href: rulesAddress(game), target: "_blank" }, words));
}

/** A game's player aid, on one page for the printer. */

import { gameFile } from "../addresses.js";
import { operate } from "../api.js";
import { byId, el } from "../kit/elements.js";
import { changesOf } from "../rules/changes.js";
import { entitle, planInAddress } from "./plan.js";

export async function showAid() {
  const { game, players, options, edition } = await planInAddress();
  entitle(`${game.title} at a glance`);
  for (const sheet of ["faces.css", "sheets.css"]) {
    document.head.append(el("link", { rel: "stylesheet", href: gameFile(game.name, sheet) }));
  }
  const [{ aid }, { components }] = await Promise.all([
    import(gameFile(game.name, "aid.js")),
    operate("games.preview", { game: game.name, players, options, edition: edition?.tables }),
  ]);
  const { houseRules, others } = changesOf(game, options);
  const terms = [`For ${players} players`, edition?.name, ...houseRules, ...others].filter(Boolean).join(" · ");
  const print = el("button", { class: "button primary", onclick: () => window.print() }, "Print");
  byId("work").append(el("p", { class: "terms" }, terms, print), aid(components));
}

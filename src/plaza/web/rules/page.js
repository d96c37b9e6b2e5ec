/** Fits a game's rules page to the table, replay, lesson or plan that its address names. */

import { boxAddress, rulesAddress, subjectInAddress } from "../addresses.js";
import { asRefusal, operate, Refusal } from "../api.js";
import { keptAs } from "../box/shelf.js";
import { el } from "../kit/elements.js";
import { editionNamed } from "../lobby/editions.js";
import { glance } from "../table/connection.js";
import { changesOf, gameNamed } from "./changes.js";
import { searchBox } from "./search.js";

/** @import {Game} from "../lobby/games.js" */
/** @import {Options} from "./changes.js" */
/** @typedef {{whose: string, game: string, options: Options, edition?: {name: string} | null, components: any}} Shown */

const NUMBERS = "zero one two three four five six seven eight nine ten".split(" ");

/** @param {string} detail */
const unfit = (detail) => new Refusal(404, { detail });

/** @param {Game} game @returns {Promise<Shown>} */
async function usual({ name: game }) {
  return { whose: "", game, options: {}, ...(await operate("games.preview", { game })) };
}

/** @param {Game} game @param {import("../addresses.js").Subject} plan @returns {Promise<Shown>} */
async function planned(game, { players, options = {}, edition: name }) {
  const edition = name ? editionNamed(game, name) : null;
  if (edition === undefined) throw unfit("This browser does not have that edition.");
  const wanted = { game: game.name, players: Number(players), options, edition: edition?.tables };
  const { components } = await operate("games.preview", wanted);
  return { whose: "the game that you are setting up", game: game.name, options, edition, components };
}

/** @param {Game} game @returns {Promise<Shown>} */
async function asked(game) {
  const subject = subjectInAddress();
  const { table, replay, lesson, followed, players } = subject;
  /** @param {string} whose @param {any} outline */
  const outlined = (whose, { setting, components }) => ({ ...setting, whose, components });
  if (replay) return outlined("this replay", await operate("replay.outline", { id: replay }));
  if (lesson) return outlined("this lesson", await operate("lesson.outline", { game: game.name, name: lesson }));
  if (followed) {
    const { names, options, edition } = keptAs(followed);
    const { components } = await operate("games.preview", {
      game: game.name,
      players: names.length,
      options,
      edition: edition?.tables,
    });
    return { whose: "your game", game: game.name, options, edition, components };
  }
  if (!table) return players ? planned(game, subject) : usual(game);
  const [setting, components] = await Promise.all([glance(table), operate("table.components", { id: table })]);
  return outlined("your table", { setting, components });
}

/** @param {Game} game @param {Shown} shown @param {string} fault */
function summary(game, { whose, options, edition }, fault) {
  const { houseRules, others } = changesOf(game, options);
  /** @param {string} term @param {string[]} lines */
  const row = (term, lines) =>
    el(
      "div",
      {},
      el("dt", {}, term),
      lines.map((line) => el("dd", {}, line)),
    );
  const differs = edition || houseRules.length + others.length > 0;
  return el(
    "aside",
    { class: "showing", "aria-label": "Which rules these are" },
    fault !== "" && el("p", { role: "alert" }, `The rules that you asked for cannot be shown. ${fault}`),
    el("p", {}, el("b", {}, whose ? `These are the rules for ${whose}.` : "These are the usual rules.")),
    el(
      "dl",
      {},
      row("House rules", houseRules.length ? houseRules : ["None"]),
      others.length > 0 && row("Options", others),
      row("Edition", [edition?.name ?? "Default"]),
    ),
    differs && el("a", { href: rulesAddress(game.name, "", {}) }, "See the usual rules"),
  );
}

/** @param {string} attribute */
const marked = (attribute) => /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`[data-${attribute}]`));

/** In words where the page has words, and followed by its `data-unit`. @param {HTMLElement} place @param {number} number */
function write(place, number) {
  const { unit } = place.dataset;
  const figure = /^\d/.test(place.textContent) ? number : (NUMBERS[number] ?? number);
  place.textContent = unit ? `${figure} ${unit}${number === 1 ? "" : "s"}` : `${figure}`;
}

/** @param {Game} game @param {Shown} shown */
function fitText(game, { options, edition, components }) {
  const defaults = Object.fromEntries(game.options.map((option) => [option.name, option.default]));
  /** @type {Options} */
  const values = { ...defaults, ...options, edition: edition ? "own" : "default" };
  for (const passage of marked("when")) {
    const [name, value] = String(passage.dataset.when).split("=");
    passage.hidden = String(values[name]) !== value;
  }
  for (const place of marked("option")) write(place, Number(values[String(place.dataset.option)]));
  for (const place of marked("constant")) write(place, components.constants[String(place.dataset.constant)]);
}

/** @param {string} name @param {(components: any) => void} drawPictures */
export async function showRules(name, drawPictures) {
  /** @param {Node} node */
  const say = (node) => document.querySelector("body > header")?.after(node);
  const search = searchBox();
  document.querySelector("body > nav")?.before(search.box);
  document.body.append(el("a", { class: "button contents", href: "#search", onclick: search.clear }, "↑ Contents"));
  try {
    const game = /** @type {Game} */ (await gameNamed(name));
    let fault = "";
    const shown = await asked(game)
      .then((found) => (found.game === name ? found : Promise.reject(unfit("That is another game."))))
      .catch((error) => {
        fault = asRefusal(error).message;
        return usual(game);
      });
    say(summary(game, shown, fault));
    const plan = { players: subjectInAddress().players, options: shown.options, edition: subjectInAddress().edition };
    const printable = game.companion && (!shown.edition || plan.edition);
    if (printable)
      document.querySelector("body > nav")?.append(el("a", { href: boxAddress("aid", name, plan) }, "Aid to print"));
    fitText(game, shown);
    drawPictures(shown.components);
    document.querySelector(":target")?.scrollIntoView(); // all that has moved the rule that was asked for
  } catch (error) {
    const words = `${asRefusal(error).message} These are the usual rules, and a table’s own may differ.`;
    say(el("aside", { class: "showing" }, el("p", { role: "alert" }, words)));
  }
}

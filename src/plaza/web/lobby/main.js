import { asRefusal } from "../api.js";
import { byId, el } from "../kit/elements.js";
import { render } from "../kit/render.js";
import { setting } from "../kit/settings.js";
import { loadGames } from "./games.js";
import { showSetup } from "./setup.js";
import { showTables } from "./tables.js";

/** @typedef {import("./games.js").Game} Game */

const lastGame = setting("game", "");

/** @param {Game} game @param {boolean} checked @param {() => void} onchange */
const arch = (game, checked, onchange) =>
  el(
    "label",
    { class: "arch" },
    el("input", { type: "radio", name: "game", value: game.name, checked, onchange }),
    el("span", { class: "cover", "aria-hidden": true }, game.lobby.cover()),
    el("span", { class: "name" }, game.title),
    el("span", { class: "count" }, `${game.players[0]} to ${game.players.at(-1)} players`),
  );

/** @param {unknown} error */
function complain(error) {
  byId("trouble").textContent = asRefusal(error).message;
}

async function start() {
  const { games, bots } = await loadGames();
  const first = games.find(({ name }) => name === lastGame.get()) ?? games[0];
  /** @param {Game} game */
  const choose = (game) => {
    lastGame.set(game.name);
    showSetup(byId("setup"), game, bots);
  };
  const arches = games.map((game) => arch(game, game === first, () => choose(game)));
  render(byId("arcade"), el("fieldset", {}, el("legend", { class: "unseen" }, "Game"), arches));
  choose(first);
  const refresh = () => showTables(byId("tables"), games, complain).catch(complain);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  await refresh();
}

start().catch(complain);

import "../kit/keys.js";
import { asRefusal, furnishLobby } from "../api.js";
import { byId, el } from "../kit/elements.js";
import { render } from "../kit/render.js";
import { setting } from "../kit/settings.js";
import { loadLessons } from "../lessons/progress.js";
import { exchangeAll } from "../me.js";
import { takeLabToken } from "../workshop/key.js";
import { showCompanion, showKept } from "./companion.js";
import { loadGames } from "./games.js";
import { offerRecords, showLessons, showPuzzles } from "./learning.js";
import { showSetup } from "./setup.js";
import { showTables } from "./tables.js";
import { leadOn, showClubs, showYou } from "./you.js";

/** @typedef {import("./games.js").Game} Game */

const REFRESH = 30_000;
const lastGame = setting("game", "");

/** @param {Game} game @param {boolean} checked @param {() => void} onchange */
const arch = (game, checked, onchange) =>
  el(
    "label",
    { class: "arch" },
    el("input", { type: "radio", name: "game", value: game.name, checked, onchange }),
    el("span", { class: "cover", "aria-hidden": true }, game.lobby.cover()),
    el("span", { class: "name" }, game.title),
    game.genre && el("span", { class: "genre" }, game.genre),
    el("span", { class: "count" }, `${[...new Set([game.players[0], game.players.at(-1)])].join(" to ")} players`),
    game.minutes && el("span", { class: "count" }, `about ${game.minutes} minutes`),
  );

/** @param {unknown} error */
function complain(error) {
  byId("trouble").textContent = asRefusal(error).message;
  byId("trouble").scrollIntoView({ block: "nearest" });
}

async function start() {
  takeLabToken();
  const { games, bots } = await loadGames();
  const first = games.find(({ name }) => name === lastGame.get()) ?? games[0];
  const names = games.map(({ name }) => name);
  const [lessonsOf] = await Promise.all([loadLessons(), exchangeAll(names)]);
  showYou(byId("you"));
  showClubs(byId("clubs"));
  let chosen = first;
  /** @type {import("../types.js").Summary[]} */
  let mine = [];
  /** @type {ReturnType<typeof showSetup>} */
  let form;
  const suitToTables = () => {
    const played = mine.some(({ game }) => game === chosen.name);
    showLessons(byId("lessons"), chosen.title, lessonsOf(chosen.name), played);
    form.tell(mine);
  };
  /** @param {Game} game */
  const choose = (game) => {
    chosen = game;
    lastGame.set(game.name);
    showPuzzles(byId("puzzles"), game);
    form = showSetup(byId("setup"), game, bots);
    showCompanion(byId("companion"), game, () => form.plan);
    showKept(byId("kept"), games);
    suitToTables();
  };
  const arches = games.map((game) => arch(game, game === first, () => choose(game)));
  render(byId("arcade"), el("fieldset", {}, el("legend", { class: "unseen" }, "Game"), arches));
  choose(first);
  offerRecords(byId("records"), complain);
  const refresh = () =>
    showTables(byId("tables"), games, complain).then((tables) => {
      mine = tables;
      suitToTables();
    }, complain);
  const redraw = () => {
    choose(chosen);
    return refresh();
  };
  await furnishLobby(byId("device"), names, redraw);
  document.addEventListener("visibilitychange", () => document.hidden || exchangeAll(names).then(refresh));
  addEventListener("pageshow", () => showKept(byId("kept"), games));
  setInterval(() => showTables(byId("tables"), games, complain).catch(asRefusal), REFRESH);
  await refresh();
  leadOn(mine);
}

start().catch(complain);

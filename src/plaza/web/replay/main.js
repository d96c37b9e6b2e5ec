/** A replay. Its address holds the reader's place: #move=12&seat=0&all, or #review. */

import { asRefusal, call, myTables } from "../api.js";
import { openDialog } from "../kit/dialogs.js";
import { byId, el } from "../kit/elements.js";
import { render } from "../kit/render.js";
import { showTrouble } from "../table/messages.js";
import { openTable } from "../table/shell.js";
import { bar, listenToKeys } from "./bar.js";
import { hashOf, playOn, share } from "./leaving.js";
import { createNavigator } from "./navigator.js";
import { createReview } from "./review.js";

/** @import {Outline, Place} from "./navigator.js" */

/** Safari refuses more than 100 changes of address in ten seconds. */
const ADDRESS_DELAY = 150;

const id = location.pathname.split("/")[2];
const route = `/ui/replays/${id}`;

/** The reader's seat in that game, if they had one. @returns {Promise<number>} */
async function ownSeat() {
  const { tables } = await call("POST", "/ui/summaries", { body: { tables: [{ id, token: myTables()[id]?.token }] } });
  return tables[0]?.seat ?? 0;
}

/** @param {Outline} outline @param {number} own @returns {Place} */
function placeInAddress({ setting }, own) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const named = setting.seats.findIndex((_, seat) => String(seat) === asked.get("seat"));
  return {
    move: Number.parseInt(asked.get("move") ?? "", 10) || 0,
    seat: asked.get("seat") === "none" ? null : named < 0 ? own : named,
    reveal: asked.has("all"),
  };
}

/** @param {[Outline, number]} loaded */
function start([outline, own]) {
  const wantsReview = location.hash === "#review";
  const strip = el("nav", { id: "replay", "aria-label": "Replay" });
  const navigator = createNavigator(route, outline, placeInAddress(outline, own), moved);
  const review = createReview(route, outline, navigator);
  const deeds = {
    review: review.open,
    playOn: () => playOn(route, outline, navigator.place()),
    share: () => share(navigator.place()),
  };
  let timer = 0;

  function moved() {
    render(strip, bar(outline, navigator, deeds));
    review.refresh();
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", hashOf(navigator.place())), ADDRESS_DELAY);
  }

  byId("stage").parentElement?.append(strip);
  openTable(navigator.source);
  listenToKeys(navigator);
  addEventListener("hashchange", () => navigator.go(placeInAddress(outline, own)));
  if (wantsReview) review.open();
  if (outline.fault) {
    const stop = `The replay goes as far as its own move ${outline.stops.length - 1}, which counts no deals or dice.`;
    openDialog({ title: "This record is damaged", body: [el("p", {}, outline.fault), el("p", {}, stop)] });
  }
}

Promise.all([call("GET", route), ownSeat()]).then(start, (error) => showTrouble(asRefusal(error).message));

/** A replay. Its address holds the reader's place. */

import { placeInAddress, replayAddress, showAddress, subjectInAddress } from "../addresses.js";
import { asRefusal, operate } from "../api.js";
import { openDialog } from "../kit/dialogs.js";
import { byId, el } from "../kit/elements.js";
import { render } from "../kit/render.js";
import { showTrouble } from "../table/messages.js";
import { openTable } from "../table/shell.js";
import { myTables } from "../tokens.js";
import { bar, listenToKeys } from "./bar.js";
import { playOn, share } from "./leaving.js";
import { createNavigator } from "./navigator.js";
import { createReview } from "./review.js";

/** @import {Outline, Place} from "./navigator.js" */

/** Safari refuses more than 100 changes of address in ten seconds. */
const ADDRESS_DELAY = 150;

const { replay: id = "" } = subjectInAddress();

/** The reader's seat in that game, if they had one. @returns {Promise<number | null>} */
async function ownSeat() {
  const { tables } = await operate("tables.summaries", { tables: [{ id, token: myTables()[id]?.token }] });
  return tables[0]?.seat ?? null;
}

/** @param {Outline} outline @param {number} own @returns {Place} */
function placeAsked({ setting }, own) {
  const { move = 0, seat = own, reveal = false } = placeInAddress();
  return { move, seat: seat === null || seat in setting.seats ? seat : own, reveal };
}

/** @param {[Outline, number | null]} loaded */
function start([outline, held]) {
  const own = held ?? outline.seat;
  const wantsReview = placeInAddress().review;
  const strip = el("nav", { id: "replay", "aria-label": "Replay" });
  const navigator = createNavigator(id, outline, placeAsked(outline, own), moved, (named) => table.light(named));
  const review = createReview(id, outline, navigator);
  const deeds = {
    review: review.open,
    playOn: () => playOn(id, outline, navigator.place()),
    share: () => share(id, navigator.place()),
  };
  let timer = 0;

  function moved() {
    render(strip, bar(outline, navigator, deeds));
    review.refresh();
    clearTimeout(timer);
    timer = setTimeout(() => showAddress(replayAddress(id, navigator.place())), ADDRESS_DELAY);
  }

  byId("stage").parentElement?.append(strip);
  const table = openTable(navigator.source);
  listenToKeys(navigator);
  addEventListener("hashchange", () => navigator.go(placeAsked(outline, own)));
  if (wantsReview) review.open();
  if (outline.fault) {
    const stop = `The replay goes as far as its own move ${outline.stops.length - 1}, which counts no deals or dice.`;
    openDialog({ title: "This record is damaged", body: [el("p", {}, outline.fault), el("p", {}, stop)] });
  }
}

Promise.all([operate("replay.outline", { id }), ownSeat()]).then(start, (error) =>
  showTrouble(asRefusal(error).message),
);

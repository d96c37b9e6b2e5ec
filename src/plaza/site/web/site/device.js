/** The lobby's part about this device: whether it can play offline, how safe its games are, and their file. */

import { fileAddress } from "../addresses.js";
import { asRefusal } from "../api.js";
import { el } from "../kit/elements.js";
import { myTables, rememberTable } from "../tokens.js";
import { exportAll, importAll } from "./backups.js";
import { followStanding, update } from "./offline.js";
import { showNotice } from "./status.js";
import { keptTokens } from "./storage.js";

const READY = "Plaza is on this device, and works with no network.";
const STANDINGS = {
  unable: "Here Plaza needs the network each time: to work offline it takes an https address, and site data allowed.",
  waiting: "Plaza is being saved to this device, to work with no network…",
  failed: "Plaza could not be saved to this device, for want of network or room. It will try again next time.",
  ready: READY,
  outdated: READY,
};
const KEPT = "Your games are kept in this browser alone, until you delete them or clear its data.";
const AT_RISK =
  "Your games are kept in this browser alone, which may clear them: Safari does after a week away. " +
  "Add Plaza to your home screen, or export them. On an iPhone, import them there, as it starts empty.";

async function applyUpdate() {
  await update();
  showNotice("update", "Close Plaza’s other tabs first, as one may be in the middle of a game.", UPDATE);
}
const UPDATE = { label: "Update", onclick: applyUpdate };

/** Brings back any seat that localStorage has lost or had no room for. */
async function recoverSeats() {
  const held = myTables();
  const kept = await keptTokens().catch(() => ({}));
  for (const [id, tokens] of Object.entries(kept)) if (!held[id]) rememberTable(id, tokens);
}

/** @param {HTMLElement} place @param {string[]} games @param {() => unknown} redraw For when games or editions arrive. */
export async function showDevice(place, games, redraw) {
  const [offline, safety, outcome] = [el("p", {}), el("p", {}), el("p", { role: "status" })];
  /** @param {Promise<string>} work */
  async function report(work) {
    outcome.className = "";
    outcome.textContent = "One moment…";
    try {
      outcome.textContent = await work;
    } catch (error) {
      outcome.className = "fault";
      outcome.textContent = asRefusal(error).message;
    }
  }
  async function onchange() {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) await report(importAll(file));
    redraw();
  }
  const input = el("input", { type: "file", accept: ".json", hidden: true, onchange });
  const actions = el(
    "div",
    { class: "actions" },
    el("button", { class: "button", onclick: () => report(exportAll(games)) }, "Export games and editions"),
    el("button", { class: "button", onclick: () => input.click() }, "Import"),
    input,
  );
  const licences = el("a", { href: fileAddress("licences.txt") }, "Licences of the software inside");
  const parts = [el("h2", {}, "On this device"), offline, safety, actions, outcome, el("small", {}, licences)];
  place.append(el("section", { class: "site-device", "aria-label": "On this device" }, parts));

  followStanding((standing) => {
    offline.textContent = STANDINGS[standing];
    if (standing === "outdated") showNotice("update", "A new version of Plaza is ready. Your games stay.", UPDATE);
  });
  safety.textContent = (await navigator.storage?.persisted().catch(() => false)) ? KEPT : AT_RISK;
  await recoverSeats();
}

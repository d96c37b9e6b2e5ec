/** Coming back as yourself, by a link or by recovery words, and the ways to those. */

import { lobbyAddress } from "../addresses.js";
import { operate } from "../api.js";
import { linkCard } from "../company/links.js";
import { ask, openDialog } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { myName, setBorrowed } from "../kit/settings.js";
import { me } from "../me.js";

/** @param {string} secret */
export async function signIn(secret) {
  const { name, is_you } = await operate("me.whose", { secret });
  if (is_you) return location.assign(lobbyAddress());
  const joined = me.person ? " The games, editions and clubs that it has now become yours too." : "";
  const borrowed = await ask({
    title: name ? `Sign in as ${name}?` : "Sign in?",
    body: [
      el("p", {}, "Go on only if this is your own link, or your own words."),
      el("p", {}, el("b", {}, "My own device"), ` stays signed in.${joined}`),
      el("p", {}, el("b", {}, "A borrowed one"), " keeps its owner’s things apart, and forgets you within 12 hours."),
    ],
    answers: [
      { label: "A borrowed one", value: true },
      { label: "My own device", value: false, primary: true },
    ],
  });
  if (borrowed === undefined) return;
  await operate("me.sign_in", { secret, borrowed });
  setBorrowed(borrowed);
  if (!borrowed && name) myName.set(name);
  location.assign(lobbyAddress());
}

export async function showDeviceLink() {
  const about = "Scan or open this on your other device. It works once, for ten minutes, and brings all your seats.";
  const card = linkCard(await operate("me.link"), "Your link");
  await openDialog({ title: "Add a device", body: [el("p", {}, about), card] }).closed;
}

export async function showNewWords() {
  const { words } = await operate("me.words");
  const about =
    "Write these down, and keep them to yourself. They are shown only now, and bring you back on any device.";
  const list = el(
    "ol",
    { class: "words" },
    words.map((/** @type {string} */ word) => el("li", {}, word)),
  );
  const answers = [{ label: "I have written them down", value: true, primary: true }];
  await ask({ title: "Your recovery words", body: [el("p", {}, about), list], answers });
}

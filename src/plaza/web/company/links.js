/** The table's link and a seat's private link, each with its QR code. */

import { openDialog } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { wayToTable } from "../tokens.js";
import { button, complain } from "./parts.js";
import { act } from "./party.js";

/** @import {Party} from "../types.js" */
/** @typedef {{link: string, qr?: string, shared: boolean}} Link */

/** Over plain HTTP there is no `navigator.clipboard`, but the older command works. @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  if (document.execCommand("copy")) return true;
  const written = navigator.clipboard?.writeText(field.value);
  return written?.then(() => true).catch(() => false);
}

const loopbackWarning = () =>
  el(
    "div",
    { class: "warning" },
    el("p", {}, el("b", {}, "This link works only on this computer."), " To let others in, restart Plaza with:"),
    el("p", {}, el("code", {}, "plaza --share"), " for the same Wi-Fi, or"),
    el("p", {}, el("code", {}, "plaza --public-url URL"), " behind a tunnel or a proxy."),
    el("p", {}, "Then reload this page: the table will still be here."),
  );

/** Built once and never redrawn, so that a selection survives. @param {Link} link @param {string} label */
export function linkCard({ link, qr, shared }, label) {
  const field = el("input", { type: "text", readonly: true, value: link, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  const word = el("span", { "aria-live": "polite" }, "Copy");
  const onCopy = async () => {
    word.textContent = (await copy(field)) ? "Copied" : "Copy it by hand";
  };
  return el(
    "div",
    { class: "link-card" },
    !shared && loopbackWarning(),
    el("div", { class: "link" }, field, button([icon("copy"), word], onCopy, { primary: true })),
    qr && el("img", { class: "qr", src: qr, alt: `${label}, as a QR code` }),
  );
}

/** @param {Party} party */
export async function showInvitation(party) {
  const card = linkCard(await act(party, "table.link"), "The table’s link");
  openDialog({
    title: "Invite a spectator",
    body: [el("p", {}, "Anyone with this link can watch, and sees no hand."), card],
  });
}

/** For a browser that stores nothing: one link with every seat at this device. @param {Party} party */
function showSeatKeeper({ id, held }) {
  const seats = held.size > 1 ? "every seat at this device" : "your seat";
  const { close, closed } = openDialog({
    title: "Keep your seat",
    body: [
      el("p", {}, "This browser blocks cookies, or its storage is full. You can play, and reload, in this tab."),
      el("p", {}, `To come back later, save this link. Keep it to yourself: whoever has it has ${seats}.`),
      linkCard({ link: wayToTable(id), shared: true }, "The link to your seat"),
    ],
    actions: button("Done", () => close(), { autofocus: true }),
  });
  return closed;
}

/** @param {Party} party @param {() => void} [seen] */
export const unstoredNotice = (party, seen) => [
  el("p", {}, "Closing this tab loses your seat."),
  button("Keep your seat", () => showSeatKeeper(party).then(seen), { primary: true }),
];

/** @param {Party} party @param {number} seat */
export async function showPrivateLink(party, seat) {
  const link = await act(party, "seat.link", {}, seat).catch(complain);
  if (!link) return;
  const about =
    "Keep it to come back, or open it to play on another device. Whoever has it has your seat and your hand.";
  const { close } = openDialog({
    title: "Your private link",
    body: [el("p", {}, about), linkCard(link, "Your private link")],
    actions: button("Done", () => close(), { autofocus: true }),
  });
}

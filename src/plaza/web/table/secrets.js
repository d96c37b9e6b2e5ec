/** Takes off the page all that its last reader saw. */

import { byId } from "../kit/elements.js";
import { hideTip } from "../kit/tips.js";
import { clearAdvice } from "./hints.js";
import { clearMessage } from "./messages.js";

/**
 * Returns a new, empty stage. The old one leaves the page, as its game may yet draw on it: after a pause, or when the
 * window changes size.
 */
export function clearSecrets() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const left of document.querySelectorAll("dialog, .leaving")) left.remove();
  for (const id of ["log", "announcer"]) byId(id).replaceChildren();
  hideTip();
  clearAdvice();
  clearMessage();
  const stage = /** @type {HTMLElement} */ (byId("stage").cloneNode(false));
  byId("stage").replaceWith(stage);
  return stage;
}

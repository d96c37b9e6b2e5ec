/** The token that a server's console prints, without which it runs no tests. */

import { hideSecret, secretInAddress } from "../addresses.js";
import { setting } from "../kit/settings.js";

export const labToken = setting("lab", "");

/** Keeps one that the address brings, and takes it out of there. */
export function takeLabToken() {
  const token = secretInAddress("lab");
  if (!token) return;
  labToken.set(token);
  hideSecret();
}

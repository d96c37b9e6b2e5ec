/** box.html holds a score pad, a trick to settle or an aid to print, as its address says. */

import "../kit/keys.js";
import { subjectInAddress } from "../addresses.js";
import { asRefusal } from "../api.js";
import { byId } from "../kit/elements.js";
import { showAid } from "./aid.js";
import { showPad } from "./pad.js";
import { showTrick } from "./trick.js";

const { pad, tool } = subjectInAddress();
const shown = pad ? showPad(pad) : tool === "trick" ? showTrick() : showAid();
shown.catch((error) => (byId("trouble").textContent = asRefusal(error).message));

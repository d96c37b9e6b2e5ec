import { subjectInAddress } from "../addresses.js";
import { asRefusal } from "../api.js";
import { showPrivateLink } from "../company/links.js";
import { arrive } from "../company/party.js";
import { waitForStart } from "../company/room.js";
import { liveSource } from "./live.js";
import { showTrouble } from "./messages.js";
import { openTable } from "./shell.js";

/** @param {string} id */
async function visit(id) {
  const { party, started } = await arrive(id);
  const lastToSit = started ? null : await waitForStart(party);
  openTable(liveSource(party));
  if (lastToSit !== null && party.held.size === 1) showPrivateLink(party, lastToSit);
}

// A private link that is opened over this same page changes only the fragment.
addEventListener("hashchange", () => location.reload());
visit(subjectInAddress().table ?? "").catch((error) => showTrouble(asRefusal(error).message));

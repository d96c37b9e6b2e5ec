/** table.html holds a live table, a replay or a lesson, as its address says. */

import { lobbyAddress, subjectInAddress } from "../addresses.js";

const { table, replay, lesson } = subjectInAddress();
if (table) import("./main.js");
else if (replay) import("../replays/main.js");
else if (lesson) import("../lessons/main.js");
else location.replace(lobbyAddress());

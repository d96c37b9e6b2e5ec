/** table.html holds a live table, a replay, a lesson or a puzzle, as its address says. */

import { lobbyAddress, subjectInAddress } from "../addresses.js";

const { table, replay, lesson, puzzle } = subjectInAddress();
if (table) import("./main.js");
else if (replay) import("../replays/main.js");
else if (lesson) import("../lessons/main.js");
else if (puzzle) import("../puzzles/main.js");
else location.replace(lobbyAddress());

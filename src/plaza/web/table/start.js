/** table.html holds a live table, a replay, a lesson, a puzzle or a real game, as its address says. */

import { lobbyAddress, subjectInAddress } from "../addresses.js";

const { table, replay, lesson, puzzle, followed } = subjectInAddress();
if (table) import("./main.js");
else if (replay) import("../replays/main.js");
else if (lesson) import("../lessons/main.js");
else if (puzzle) import("../puzzles/main.js");
else if (followed) import("../box/follow.js");
else location.replace(lobbyAddress());

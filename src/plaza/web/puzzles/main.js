/** A puzzle as a source for the table. Its position never moves on: a move is only tried. */

import { lobbyAddress, puzzleAddress, showAddress, subjectInAddress } from "../addresses.js";
import { asRefusal, operate } from "../api.js";
import { el } from "../kit/elements.js";
import { setExercise } from "../table/exercise.js";
import { showTrouble } from "../table/messages.js";
import { openTable } from "../table/shell.js";
import { loadPuzzles, nextUnsolved, solved, todays } from "./book.js";

/** @import {Puzzle} from "./book.js" */

const { game = "", puzzle: asked = "" } = subjectInAddress();

/** @param {Puzzle[]} puzzles @param {Puzzle} puzzle */
async function show(puzzles, puzzle) {
  const { id, players, options, level } = puzzle;
  const [moves, better, tempting] = [puzzle.moves, puzzle.better, puzzle.tempting].map((text) => text.split(","));
  const position = { game, players, options, moves };
  const { components, ...scene } = await operate("puzzle.position", position);
  function onward() {
    const next = nextUnsolved(game, puzzles, puzzle);
    const href = next ? puzzleAddress(game, next.id) : lobbyAddress();
    return el("a", { class: "button primary", href }, next ? "Next puzzle" : "Lobby");
  }
  const table = openTable({
    components: async () => components,
    watch: (tell) => tell({ ...scene, reset: true }),
    send: (_version, tried) => exercise.attempt(tried),
    undo: async () => {},
    why: (move) => operate("puzzle.why", { ...position, move }),
  });
  const exercise = setExercise({
    heading: `Puzzle ${puzzles.indexOf(puzzle) + 1}, ${level}.`,
    task: `${Object.keys(options).length ? "This round decides the game. " : ""}Find the one move that is clearly best.`,
    better,
    judge: (tried) => operate("puzzle.attempt", { ...position, tried, better, tempting }),
    light: table.light,
    solved: () => solved(game).set([...new Set([...solved(game).get(), id])]),
    onward,
    dismiss: null,
  });
}

async function start() {
  const puzzles = await loadPuzzles(game).catch(() => []);
  const named = { today: todays(puzzles), next: nextUnsolved(game, puzzles) ?? puzzles[0] };
  const puzzle = asked === "today" || asked === "next" ? named[asked] : puzzles.find(({ id }) => id === asked);
  if (!puzzle) return showTrouble("There is no such puzzle.");
  showAddress(puzzleAddress(game, puzzle.id));
  await show(puzzles, puzzle);
}

start().catch((error) => showTrouble(asRefusal(error).message));

"""Finds a game's puzzles in bots' games: positions in which one move is clearly the best, given the mover's view.

    python -m training.puzzles plague

A short look at every move picks out a position. A search on ten times `hard`'s budget must then choose the same move,
and a fresh comparison must put it clearly ahead of the next best. The same seed finds the same puzzles.
"""

import hashlib
import itertools
import json
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import plaza
from plaza.bots import judging
from plaza.bots.levels import Hard
from plaza.games import game_class
from plaza.tables.learning import advice
from training.common import arguments_for

LEVELS = ("easy", "medium", "hard")  # the grades. A puzzle that a beginner solves is too plain to keep
MOST_OF_A_GRADE = 0.45
LEAST_GAIN = 0.05  # in the chance of winning
LONGER = 10
LOOKED_AT = 0.3  # of the decisions
A_GAME = 2  # puzzles at most
# One round is the whole game, so that the position shows all that is at stake.
OPTIONS: dict[str, dict[str, Any]] = {"plague": {"rounds_to_win": 1}, "plato3000": {"round_limit": 1}, "plethora": {}}
# Moves that the page makes together with others, so that several first moves may come to the same.
IN_GESTURES = {"toss", "shed", "give", "look", "extend", "bag", "done", "buy"}


def positions(game: plaza.Game, seed: int) -> list[plaza.Record]:
    """Some decisions of one game among unlike bots, in a random order."""
    dice, match, lengths = random.Random(seed), plaza.Match(game, seed=seed), []
    bots = [plaza.bot(dice.choice(("beginner", "easy", "easy")), seed) for _ in range(game.players)]
    while (seat := match.state.to_move) is not None:
        if len(match.state.legal_actions()) > 1 and dice.random() < LOOKED_AT:
            lengths.append(len(match.state.past))
        match.play(bots[seat].choose(match.state.view(seat)))
    moves = match.record.moves
    return [plaza.Record(game, moves[:length]) for length in dice.sample(lengths, len(lengths))]


def solves(level: str, view: plaza.View, move: str) -> bool:
    """With two seeds of three."""
    choices = (plaza.bot(level, seed).choose(view) == move for seed in range(3))
    first, second = itertools.islice(choices, 2)
    return first if first == second else next(choices)


def puzzle_in(record: plaza.Record, wanted: Sequence[str]) -> dict[str, Any] | None:
    game, state = record.game, record.replay()
    view, budget = state.view(state.to_move), game.iterations["hard"]
    best, *others = Hard(1, budget // 10).searched(view).ratings()
    move = game.move_of(best.action)
    if not others or move.split()[0] in IN_GESTURES or best.chance() - others[0].chance() < 0.7 * LEAST_GAIN:
        return None
    level = (
        None if solves("beginner", view, move) else next((each for each in LEVELS if solves(each, view, move)), None)
    )
    if level not in wanted:
        return None
    rivals = [game.action_of(other) for other in Hard(2, budget).values(view) if other != move][:2]
    rollouts = 5 * advice.rollouts(view) // 3
    found = [judging.compared(view, best.moves, moves, rollouts) for moves in [others[0].moves, *([r] for r in rivals)]]
    if not all(each.is_clear() and each.gain >= LEAST_GAIN for each in found):
        return None
    tempting = min(found, key=lambda each: each.gain).other
    if Hard(3, LONGER * budget).choose(view) != move or not advice.first_findings(view, best.moves, [tempting]):
        return None
    moves = ",".join(record.moves)
    return {
        "id": hashlib.sha256(moves.encode()).hexdigest()[:8],
        "level": level,
        "players": game.players,
        "options": OPTIONS[game.name],
        "better": ",".join(map(game.move_of, best.moves)),
        "tempting": ",".join(map(game.move_of, tempting)),
        "moves": moves,
    }


def puzzles_of(name: str, count: int, seed: int) -> Iterator[dict[str, Any]]:
    game, grades = plaza.load(name, **OPTIONS[name]), Counter[str]()
    for number in itertools.count(seed * 1_000_000):
        wanted = [level for level in LEVELS if grades[level] < MOST_OF_A_GRADE * count]
        found = filter(None, (puzzle_in(record, wanted) for record in positions(game, number)))
        for puzzle in itertools.islice(found, A_GAME):
            grades[puzzle["level"]] += 1
            yield puzzle
            if grades.total() == count:
                return


def main(words: Sequence[str] | None = None) -> None:
    parser = arguments_for(__doc__, None, count=100)
    parser.add_argument("game", choices=OPTIONS)
    args, puzzles = parser.parse_args(words), []
    for puzzle in puzzles_of(args.game, args.count, args.seed):
        puzzles.append(puzzle)
        print(len(puzzles), puzzle["level"], puzzle["better"], flush=True)
    puzzles.sort(key=lambda puzzle: LEVELS.index(puzzle["level"]))
    out = args.out or game_class(args.game).web_folders()[0] / "puzzles.json"
    out.write_text("[\n" + ",\n".join(map(json.dumps, puzzles)) + "\n]\n")


if __name__ == "__main__":
    main()

"""Reference games: each move with all that the rules said just before it, one game to a line of an xz file.

A seat's step has the legal moves and the tallies. A chance step has the number of outcomes and the odds of the one
that happened. The game then has its final tallies, winners and `hit_limit`.
"""

import json
import lzma

import plaza


class Disagreement(AssertionError):
    pass


def references_in(path):
    with lzma.open(path, "rt", encoding="utf-8") as file:
        yield from map(json.loads, file)


def step_at(state, move):
    if state.to_move != plaza.CHANCE:
        return {"move": move, "seat": state.to_move, "legal": sorted(state.legal_moves()), "tallies": state.tallies()}
    odds = state.chance_outcomes()
    return {"move": move, "outcomes": len(odds), "odds": round(odds.get(move, 0), 9)}


def end_of(state):
    return {"tallies": state.tallies(), "winners": list(state.winners), "hit_limit": state.hit_limit}


def as_far_as(wanted, found):
    """A later release may count more than a reference does."""
    if "tallies" not in found or "tallies" not in wanted:
        return found
    pairs = zip(wanted["tallies"], found["tallies"], strict=True)
    return found | {"tallies": [{key: tally.get(key) for key in kept} for kept, tally in pairs]}


def follow(game, reference):
    """Fails at the first step where the game's rules say anything else."""
    state = game.new_state()
    for number, step in enumerate(reference["steps"], 1):
        found = as_far_as(step, step_at(state, step["move"]))
        if found != step:
            raise Disagreement(f"{game!r}, move {number}:\n   found {found}\n  wanted {step}")
        state.play(step["move"])
    end = {key: reference[key] for key in ("tallies", "winners", "hit_limit")}
    if state.to_move is not None or as_far_as(end, end_of(state)) != end:
        raise Disagreement(f"{game!r}, at the end:\n   found {end_of(state)}\n  wanted {end}")

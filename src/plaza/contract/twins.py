"""Twins: two real games that differ only in what one seat cannot know."""

import random

from plaza.contract.trials import states_of, viewers
from plaza.core.errors import PlazaError
from plaza.core.seats import CHANCE
from plaza.records.record import Record

Twins = tuple[int | None, Record, Record]  # the seat, and the two games


def twin_of(record: Record, seat: int | None, seed: int = 0, tries: int = 60) -> Record | None:
    """Another legal record with the same history for `seat`, or None if no change to its secrets replays.

    It changes only words that the seat has not seen, and uses the rules alone, never a view's sample.
    """
    rng = random.Random(seed)
    game, moves = record.game, record.moves
    view = record.replay().view(seat)
    history, past = view.history, list(view.past)  # `past` also tells apart hidden cards whose backs differ
    secrets = [index for index, (_, move) in enumerate(history) if move.endswith("?")]
    # The end of a round may show hands without a move saying so, which leaves only this round's secrets safe to change.
    rounds = [state.round_number() for state in states_of(record)]
    secrets = [index for index in secrets if rounds[index] == rounds[-1]] or secrets
    if not secrets:
        return None
    changes = 0
    for _ in range(tries):
        candidate = list(moves)
        recent = secrets[-60:]
        one, two = rng.choice(recent), rng.choice(recent)
        (verb_one, _, word_one), (verb_two, _, word_two) = moves[one].rpartition(" "), moves[two].rpartition(" ")
        if one != two and rng.random() < 0.5:
            candidate[one], candidate[two] = f"{verb_one} {word_two}", f"{verb_two} {word_one}"
        else:
            candidate[one] = rng.choice([name for name in game.notation.names if name.startswith(verb_one + " ")])
        try:
            if (
                candidate not in (moves, record.moves)
                and list(Record(game, candidate).replay().view(seat).past) == past
            ):
                # An exchange may only reorder one hand, so it is not counted.
                moves, changes = candidate, changes + (sorted(candidate) != sorted(moves))
        except PlazaError:
            continue
        if changes == 2:
            break
    return Record(game, moves) if moves != record.moves else None


def twin_pairs(record: Record, count: int, seed: int = 0) -> list[Twins]:
    """A start of the record and its twin, at up to `count` decisions, for the mover and for other viewers."""
    rng = random.Random(seed)
    history = record.replay().view(None).history
    decisions = [index for index, (mover, _) in enumerate(history) if mover != CHANCE]
    pairs: list[Twins] = []
    for upto in rng.sample(decisions, min(3 * count, len(decisions))):
        start = Record(record.game, record.moves[:upto])
        seat = history[upto][0] if len(pairs) % 2 == 0 else rng.choice(viewers(record.game))
        if twin := twin_of(start, seat, seed):
            pairs.append((seat, start, twin))
        if len(pairs) == count:
            break
    return pairs


def last_twins(record: Record) -> list[Twins]:
    """For each viewer, a twin of the game just before its end shows everything."""
    start = Record(record.game, record.moves[:-1])
    return [(seat, start, twin) for seat in viewers(record.game) if (twin := twin_of(start, seat, tries=20))]

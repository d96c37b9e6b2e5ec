"""Hints, reviews and exercises, as a thinker works them out. Each function is given one view, and so no secret."""

import math
import re
from collections.abc import Iterable

from librt.random import Random

from plaza.bots import judging
from plaza.bots.levels import Hard
from plaza.bots.reasons import Finding, Trial, in_words
from plaza.core.actions import Actions
from plaza.core.build import COMPILED
from plaza.core.coach import Moves
from plaza.core.view import View
from plaza.core.words import Json, names_for
from plaza.tables.thinking import budget

HINTED = 2
RIVALS = 4  # moves that a hint's is compared with, until there is a reason
FEWEST_ROLLOUTS = 6
UNCOMPILED_SAMPLES = 12
DETAILS = re.compile(r"[:;].*| and end your turn| \([^)]* for .*\)")  # of a label, which a sentence can do without


def hint(view: View, names: list[str]) -> Json:
    """`hard`'s choice and the next best. They are `close` if the search cannot tell them apart."""
    best, *others = ratings = _adviser(view).rate(view)
    known = names_for(view, names)
    return {
        "moves": [{**named(view, rating.moves, known), "chance": rating.chance()} for rating in ratings[:HINTED]],
        "close": any(
            best.chance() - other.chance() < 2 * math.hypot(best.error(), other.error()) for other in others[:1]
        ),
        "reason": _reason(view, best.moves, rivals_of(view, [rating.moves for rating in ratings]), known),
    }


def chances(view: View) -> list[float]:
    return judging.chances(view, rollouts(view))


def verdict(view: View, action: int, names: list[str]) -> Json | None:
    """On a move that was made. It is a mistake unless it is `best`."""
    found = judging.weighed(view, action, rollouts(view))
    # The hint sees plans that the review's rollouts do not follow up, and nobody is blamed for taking it.
    if found is None or (found.better[0] != action and _adviser(view).would_choose(view, action)):
        return None
    best = found.better[0] == action
    return {
        "best": best,
        "better": {**named(view, found.better, names), "chance": found.chance + found.gain},
        "other": {**named(view, found.other, names), "chance": found.chance},
        "gain": found.gain,
        "reason": _reason(view, found.better, [found.other], names),
        "clue": None if best else _clue(view, found.better, found.other),
    }


def reply_to(view: View, tried: list[int], better: list[int], tempting: list[int], names: list[str]) -> Json:
    """To a try at an exercise. Only a right one gives the better move away."""
    known = names_for(view, names)
    if tried[0] == better[0]:
        reason = _reason(view, better, rivals_of(view, [better, tempting]), known)
        return {"verdict": "best", **named(view, better, known), "reason": reason}
    found = judging.compared(view, better, tried, 2 * rollouts(view))
    if not found.is_clear():
        return {"verdict": "close", **named(view, tried, known), "reason": None}
    return {"verdict": "worse", **named(view, tried, known), "loss": found.gain, "reason": _clue(view, better, tried)}


def rollouts(view: View) -> int:
    """For each of the several questions that a review asks of a decision."""
    usual = view.game.iterations["hard"]
    full = view.game.review_rollouts or usual // judging.REVIEW_SHARE
    return max(FEWEST_ROLLOUTS, full * budget("hard", view).get("iterations", usual) // usual)


def rivals_of(view: View, ranked: list[list[int]]) -> list[list[int]]:
    """The moves ranked after the first, and then others that are legal."""
    unranked = [[action] for action in view.legal if all(moves[0] != action for moves in ranked)]
    return [*ranked[1:RIVALS], *unranked[:: max(1, len(unranked) // 2)]][: RIVALS + 1]


def first_findings(view: View, better: Moves, rivals: Iterable[Moves]) -> tuple[Moves, list[Finding]] | None:
    """The first rival against which something speaks for the better move, and what does."""
    trial = _trial(view)
    found = ((rival, trial.findings(better, rival)) for rival in rivals) if trial else ()
    return next((pair for pair in found if pair[1]), None)


def _reason(view: View, better: Moves, rivals: Iterable[Moves], names: list[str]) -> str | None:
    if not (found := first_findings(view, better, rivals)):
        return None
    rival, findings = found
    label = named(view, rival, names)["brief"]
    return in_words(findings, f"if you {label[0].lower()}{label[1:]}")


def _clue(view: View, better: Moves, tried: Moves) -> str | None:
    trial = _trial(view)
    findings = trial.findings(better, tried, may_give_away=False) if trial else []
    return in_words(findings[:1], "with yours", opening="with a better move, ") or None


def _trial(view: View) -> Trial | None:
    coach = view.game.words.coach
    return Trial(coach, view, coach.samples if COMPILED else UNCOMPILED_SAMPLES) if coach else None


def _adviser(view: View) -> Hard:
    return Hard(judging.SEED, **budget("hard", view))


def named(view: View, plan: Moves, names: list[str]) -> Json:
    """The plan's first gesture. The expert finishes one that the plan leaves open, as it does in the rollouts."""
    game, state, gesture = view.game, view.sample(0), [plan[0]]
    state.step(plan[0])
    while state.mover == view.viewer and game.words.is_mid_gesture(state.view(view.viewer)):
        planned = plan[len(gesture) : len(gesture) + 1]
        gesture.append(planned[0] if planned else game.expert.choose(state, Random(0), Actions()))
        state.step(gesture[-1])
    label = game.words.gesture_label(view, gesture, names)
    return {
        "move": game.move_of(plan[0]),
        "gesture": [game.move_of(action) for action in gesture],
        "plan": [game.move_of(action) for action in plan],
        "label": label,
        "brief": DETAILS.sub("", label),
    }

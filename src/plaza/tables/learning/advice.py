"""Hints and reviews, as a thinker works them out. Each function is given one view, and so cannot use a secret."""

import math

from plaza.bots import judging
from plaza.bots.levels import Hard
from plaza.core.view import View
from plaza.core.words import Json, names_for
from plaza.tables.thinking import budget

HINTED = 2
REVIEW_SHARE = 12
FEWEST_ROLLOUTS = 6


def hint(view: View, names: list[str]) -> Json:
    """`hard`'s choice and the next best. They are `close` if the search cannot tell them apart."""
    best, *others = ratings = _adviser(view).rate(view)[:HINTED]
    return {
        "moves": [{**_named(view, rating.action, names), "chance": rating.chance()} for rating in ratings],
        "close": any(best.chance() - other.chance() < 2 * math.hypot(best.error(), other.error()) for other in others),
    }


def chances(view: View) -> list[float]:
    return judging.chances(view, rollouts(view))


def mistake(view: View, action: int, names: list[str]) -> Json | None:
    found = judging.mistake_in(view, action, rollouts(view))
    # The hint sees plans that the review's rollouts do not follow up, and nobody is blamed for taking it.
    if found is None or _adviser(view).would_choose(view, action):
        return None
    return {
        "made": {**_named(view, action, names), "chance": found.chance},
        "better": {**_named(view, found.better, names), "chance": found.chance + found.loss},
        "loss": found.loss,
        "error": found.error,
    }


def rollouts(view: View) -> int:
    """A review asks several questions of each decision, and spends on each a part of what `hard` spends on a move."""
    return max(FEWEST_ROLLOUTS, budget("hard", view).get("iterations", view.game.iterations["hard"]) // REVIEW_SHARE)


def _adviser(view: View) -> Hard:
    return Hard(judging.SEED, **budget("hard", view))


def _named(view: View, action: int, names: list[str]) -> Json:
    return {"move": view.game.move_of(action), "label": view.game.words.label(view, action, names_for(view, names))}

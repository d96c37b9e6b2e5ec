"""The chance of winning the game from the rounds won so far, if every seat is as likely to win each round."""

import functools
import math

STEPS = 200


@functools.lru_cache(maxsize=4096)
def race_chance(needed: int, others_need: tuple[int, ...]) -> float:
    """Let each seat win rounds at random times, all at one rate: this is the chance of getting to `needed` first."""
    step = (needed + 8 * math.sqrt(needed) + 4) / STEPS
    times = [(index + 0.5) * step for index in range(STEPS)]
    return step * sum(
        _exactly(needed - 1, time) * math.prod(sum(_exactly(won, time) for won in range(need)) for need in others_need)
        for time in times
    )


def _exactly(rounds: int, time: float) -> float:
    return time**rounds * math.exp(-time) / math.factorial(rounds)

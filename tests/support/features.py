"""Observations read back into the game's own numbers, for comparing with `as_dict`."""

import numpy as np

from plaza.adapters import fields, observe
from tests.support.play import played, short_game, some_states


def readings(name, players, **options):
    """For some views of a game: the fields by name, `as_dict()`, and the seats in the order of the rows."""
    game = short_game(name, players, **options)
    for state in some_states(played(game, seed=4), 40):
        for seat in range(players):
            view = state.view(seat)
            values = observe(view)["observation"]
            read = {
                key: np.rint(values[field.where].reshape(field.shape) * field.unit).astype(int)
                for key, field in fields(game).items()
            }
            yield read, view.as_dict(), [(seat + step) % players for step in range(players)]


def named(counts, names):
    """Each name as often as it is counted, sorted."""
    return sorted(name for name, count in zip(names, counts, strict=True) for _ in range(count))

"""What every game's features must do."""

import functools
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import plaza
from plaza.adapters import fields, observe
from plaza.adapters.arrays import layout_of
from plaza.games import game_class
from tests.support.play import played, short_game, some_states, states_of, viewers
from tests.support.twins import twin_pairs

record_of = functools.cache(lambda game: played(game, seed=5))


def same(one, other):
    return all(np.array_equal(one[key], other[key]) for key in ("observation", "action_mask"))


def test_observations_keep_their_shape_and_bounds_and_masks_are_exact(game):
    layout = layout_of(game)
    for state in some_states(record_of(game), 60):
        for seat in viewers(game):
            view = state.view(seat)
            values, mask = observe(view).values()
            assert (values.dtype, values.shape) == (np.float32, layout.low.shape)
            assert (layout.low <= values).all() and (values <= layout.high).all()
            assert (mask.dtype, mask.shape, set(mask) <= {0, 1}) == (np.int8, (game.action_count,), True)
            assert mask.nonzero()[0].tolist() == view.legal_actions()


def test_twins_get_the_same_observations_and_masks(game):
    pairs, told_apart = twin_pairs(record_of(game), 6), False
    for seat, *records in pairs:
        one, other = (record.replay() for record in records)
        assert same(observe(one.view(seat)), observe(other.view(seat)))
        for rival in range(game.players):
            if one.view(rival).as_dict() != other.view(rival).as_dict():
                told_apart = True
                assert not same(observe(one.view(rival)), observe(other.view(rival)))
    # Unless no seat has secrets of its own, the change must have reached somebody's observation.
    assert told_apart or all(a.replay().view(0) == b.replay().view(0) for _, a, b in pairs)


def test_every_move_of_a_seat_shows_in_its_observation(game):
    before = None
    for state in states_of(record_of(game)):
        if before:
            assert not np.array_equal(observe(state.view(before[0]))["observation"], before[1])
        seat = state.to_move
        before = None if seat in (None, plaza.CHANCE) else (seat, observe(state.view(seat))["observation"])


def test_seats_are_counted_from_the_observer(game):
    parts = fields(game)
    for state in some_states(record_of(game), 10):
        for seat in range(game.players):
            values = observe(state.view(seat))["observation"]
            assert values[parts["seat"].where].nonzero()[0].tolist() == [seat]
            mover = [] if state.to_move in (None, plaza.CHANCE) else [(state.to_move - seat) % game.players]
            assert values[parts["to_move"].where].nonzero()[0].tolist() == mover


def test_no_field_is_dead(name):
    game = plaza.load(name, players=game_class(name).player_counts[-1])
    unused = dict(fields(game))
    for seed in range(30):
        for state in some_states(played(game, seed), 200):
            values = observe(state.view(0))["observation"]
            unused = {key: field for key, field in unused.items() if not values[field.where].any()}
        if not unused:
            break
    assert not unused


def test_no_game_is_longer_than_its_bound(game):
    most_decisions, most_chances = layout_of(game).features.longest_game()
    for seed in range(50):
        state = game.new_state()
        decisions = state.playout(seed)
        assert decisions <= most_decisions and len(state.past) - decisions <= most_chances


def test_features_are_sized_from_the_edition(name):
    """Each constant in turn is raised by one, and the games that follow must stay inside the layout's bounds."""
    default, lengths = short_game(name), set()
    for index in range(len(default.edition["constants"])):
        tables = default.edition.as_dict()
        tables["constants"][index]["value"] += 1
        try:
            game = short_game(name, edition=tables)
        except plaza.PlazaError:
            continue
        layout = layout_of(game)
        lengths.add(len(layout.low))
        match, rng = plaza.Match(game, index), random.Random(index)
        while (seat := match.state.to_move) is not None:
            values = observe(game.view_of(match.state, seat))["observation"]
            assert (layout.low <= values).all() and (values <= layout.high).all()
            match.play(rng.choice(match.state.legal_moves()))
    assert lengths


def test_the_docs_list_the_fields(name):
    game = plaza.load(name)
    rows = [
        f"| `{key}` | {' × '.join(map(str, field.shape))} | {field.unit} | {field.meaning} |\n"
        for key, field in fields(game).items()
    ]
    table = "| Field | Shape | Unit | Meaning |\n|---|---|--:|---|\n" + "".join(rows)
    page = Path(__file__).parents[2] / "docs" / "observations.md"
    assert table in page.read_text("utf-8"), f"{page.name} needs this table:\n{table}"


def test_mistakes_are_named(name):
    with pytest.raises(plaza.PlazaError, match="takes a view"):
        observe(plaza.load(name).new_state())
    with pytest.raises(plaza.PlazaError, match="takes a game"):
        fields(name)


MISSING = """
import sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))
import plaza
for module in ("", ".batch", ".pettingzoo", ".openspiel"):
    try:
        __import__("plaza.adapters" + module)
        print("imported")
    except plaza.PlazaError as error:
        print(error)
"""


@pytest.mark.parametrize(
    ("missing", "expected"),
    [
        (["numpy"], ["'.[rl]'"] * 4),
        (["pettingzoo", "gymnasium", "pyspiel"], ["imported", "imported", "'.[rl]'", "'.[openspiel]'"]),
    ],
)
def test_a_missing_extra_gets_its_install_line(missing, expected):
    run = subprocess.run([sys.executable, "-c", MISSING, *missing], capture_output=True, text=True, check=True)
    assert all(words in line for words, line in zip(expected, run.stdout.splitlines(), strict=True))

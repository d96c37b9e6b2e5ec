import copy
import hashlib
import json
import pickle
import random
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import plaza
from plaza.adapters import observe
from plaza.adapters.pettingzoo import env
from plaza.games import game_class

VERSIONS = json.loads(Path(__file__).with_name("versions.json").read_text())


def env_of(game, **settings):
    return env(game.name, game.players, **game.options, **settings)


def episode(table, seed=0):
    """Plays at random from where the table stands, and yields each agent with its `last()`."""
    rng = random.Random(seed)
    for agent in table.agent_iter():
        last = seen, _, terminated, truncated, _ = table.last()
        yield agent, *last
        table.step(None if terminated or truncated else rng.choice(seen["action_mask"].nonzero()[0]))


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # as it should be once the game is over
@pytest.mark.filterwarnings("error")
def test_pettingzoos_own_tests_pass(game):
    api_test(env_of(game), num_cycles=1000)
    seed_test(lambda: env_of(game), num_cycles=20)


def test_it_plays_the_match_of_the_same_seed_and_shows_what_a_bot_would_see(name):
    table = env(name, **game_class(name).short_options)
    table.reset(seed=7)
    match, bot = plaza.Match(table.game, seed=7), plaza.bot("easy", seed=1)
    while (seat := match.state.to_move) is not None:
        assert table.agent_selection == f"player_{seat}"
        for other, agent in enumerate(table.agents):
            np.testing.assert_equal(table.observe(agent), observe(match.state.view(other)))
        move = bot.choose(table.view(table.agent_selection))
        match.play(move)
        table.step(table.game.action_of(move))
    assert table.record.moves == match.record.moves


def test_winners_share_one_and_a_limit_is_a_truncation(game):
    table = env_of(game)
    for seed in range(3):
        table.reset(seed=seed)
        steps = [(agent, *ending) for agent, _, *ending, _ in episode(table, seed)]
        state = table.record.replay()
        assert all(step[1:] == (0, False, False) for step in steps[: -game.players])
        assert sorted(steps[-game.players :]) == [
            (f"player_{seat}", (seat in state.winners) / len(state.winners), not state.hit_limit, state.hit_limit)
            for seat in range(game.players)
        ]


def test_reset_keeps_the_options_and_goes_on_from_the_seed(game):
    tables = env_of(game), env_of(game)
    deals = []
    for table in tables:
        table.reset(seed=3, options={"players": 9})
        first = table.record
        table.reset()
        assert first.game == table.record.game == game
        deals.append((first.moves, table.record.moves))
    assert deals[0] == deals[1] and deals[0][0] != deals[0][1]


def test_a_refused_action_changes_nothing(name):
    table = env(name)
    table.reset(seed=1)
    moves, mask = table.record.moves, table.last()[0]["action_mask"]
    for action in (mask.argmin(), table.game.action_count):
        with pytest.raises(plaza.IllegalMove):
            table.step(action)
    for action in (None, -1, 10**30, 1.0, "end", np.array([mask.argmax()])):
        with pytest.raises(plaza.MalformedMove):
            table.step(action)
    assert table.record.moves == moves
    table.step(np.array(mask.argmax(), np.uint16))
    assert table.record.moves != moves


def test_calls_out_of_order_are_named(name):
    table = env(name, **game_class(name).short_options)
    for call in (lambda: table.step(0), lambda: table.observe("player_0"), table.last, table.agent_iter):
        with pytest.raises(plaza.PlazaError, match="reset"):
            call()
    table.reset(seed=1)
    with pytest.raises(plaza.PlazaError, match="no agent called"):
        table.observe("player_9")
    for *_, terminated, truncated, _ in episode(table):
        if terminated or truncated:
            with pytest.raises(plaza.PlazaError, match="None"):
                table.step(0)
    with pytest.raises(plaza.PlazaError, match="reset"):
        table.step(None)


def test_rendering(name, capsys):
    table = env(name, render_mode="ansi")
    table.reset(seed=1)
    text = table.render()
    assert text == str(table.view(table.agent_selection))
    env(name, render_mode="human").reset(seed=1)
    assert capsys.readouterr().out == text + "\n\n"
    with pytest.raises(plaza.OptionError, match="ansi"):
        env(name, render_mode="rgb_array")
    with pytest.raises(plaza.PlazaError, match="render_mode"):
        env(name).render()


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_goes_its_own_way(name, duplicate):
    table = env(name, **game_class(name).short_options)
    table.reset(seed=2)
    twin = duplicate(table)
    np.testing.assert_equal(list(episode(twin)), list(episode(table)))


def test_a_change_of_behaviour_changes_the_name(name):
    digest = hashlib.sha256()
    for players in game_class(name).player_counts:
        table = env(name, players, **game_class(name).short_options)
        table.reset(seed=players)
        for agent, seen, *ending in episode(table):
            digest.update(repr((agent, ending)).encode() + b"".join(array.tobytes() for array in seen.values()))
    found = digest.hexdigest()[:16]
    assert VERSIONS.get(str(table)) == found, f"Raise VERSION in its features.py, and add {found} to versions.json."

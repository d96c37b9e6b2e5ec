import numpy as np
import pytest

import plaza
from plaza.adapters import observe
from plaza.adapters.batch import Batch
from plaza.adapters.pettingzoo import env
from plaza.games import game_class


def short_batch(name, size, **settings):
    return Batch(name, size, **game_class(name).short_options, **settings)


def random_actions(step, rng):
    return (step.action_mask * (1 + rng.random(step.action_mask.shape))).argmax(axis=1)


def test_a_batch_plays_as_pettingzoo_does(game):
    seeds, rng, games = [4, 9], np.random.default_rng(1), 0
    batch = short_batch(game.name, len(seeds), players=game.players)
    tables = [env(game.name, game.players, **game.options) for _ in seeds]
    for table, seed in zip(tables, seeds, strict=True):
        table.reset(seed=seed)
    step = batch.reset(seeds)
    while games < 3:
        actions = random_actions(step, rng)
        step = batch.step(actions)
        for index, table in enumerate(tables):
            table.step(actions[index])
            _, _, *ending, _ = table.last(observe=False)
            assert [step.terminated[index], step.truncated[index]] == ending
            assert step.rewards[index].tolist() == np.float32(list(table.rewards.values())).tolist()
            if any(ending):
                games += 1
                table.reset()
            seen = table.observe(f"player_{step.to_move[index]}")
            assert np.array_equal(step.observation[index], seen["observation"])
            assert np.array_equal(step.action_mask[index], seen["action_mask"])


def test_seeds_repeat_and_neighbouring_seeds_share_no_games(name):
    batch = Batch(name, 4)

    def starts(seed):
        return [row.tobytes() for row in batch.reset(seed).observation]

    first, following = starts(1), starts(None)
    assert (starts(1), starts(None)) == (first, following)
    assert len({*first, *following, *starts(2)}) == 12


def test_later_steps_leave_earlier_arrays_alone(name):
    batch = Batch(name, 2)
    step = batch.reset(1)
    kept = [array.copy() for array in step]
    batch.step(step.action_mask.argmax(axis=1))
    np.testing.assert_equal(list(step), kept)
    assert all(array.flags.writeable for array in step)


@pytest.mark.parametrize("opponents", ["random", "easy"])
def test_with_opponents_you_have_one_seat_a_game_and_it_moves_round(name, opponents):
    batch, rng, games = short_batch(name, 3, opponents=opponents), np.random.default_rng(1), 0
    step, players = batch.reset(1), batch.game.players
    assert step.to_move.tolist() == [index % players for index in range(3)]
    while games < 6:
        seats, step = step.to_move, batch.step(random_actions(step, rng))
        ended = step.terminated | step.truncated
        assert (step.to_move == (seats + ended) % players).all()
        assert np.allclose(step.rewards.sum(axis=1), ended)
        games += ended.sum()
    np.testing.assert_equal(observe(batch.view(2))["observation"], step.observation[2])


def test_easy_opponents_are_harder_to_beat(name):
    def share_won(opponents):
        batch, rng, results = short_batch(name, 8, players=2, opponents=opponents), np.random.default_rng(1), []
        step = batch.reset(1)
        while len(results) < 60:
            seats, step = step.to_move, batch.step(random_actions(step, rng))
            results += list(step.rewards[np.arange(8), seats][step.terminated | step.truncated])
        return np.mean(results)

    assert share_won("easy") < share_won("random") - 0.15


def test_one_refused_action_stops_them_all(name):
    batch = Batch(name, 3)
    step = batch.reset(1)
    views, actions = [batch.view(index) for index in range(3)], step.action_mask.argmax(axis=1)
    for wrong in (step.action_mask[2].argmin(), batch.game.action_count, -1, 2**62):
        with pytest.raises(plaza.PlazaError, match="Game 2 of the batch"):
            batch.step([*actions[:2], wrong])
    for wrong in (actions[:2], actions.astype(float), None, [1, [2], 3]):
        with pytest.raises(plaza.MalformedMove, match="3 whole numbers"):
            batch.step(wrong)
    assert [batch.view(index) for index in range(3)] == views


def test_mistakes_are_named(name):
    for mistake, words in [
        (lambda: Batch(name, 0), "size"),
        (lambda: Batch(name, 2, opponents="hard"), "random or easy"),
        (lambda: Batch(name, 2).step([0, 0]), "reset"),
        (lambda: Batch(name, 2).reset([1, 2, 3]), "each of the 2 games"),
        (lambda: Batch(name, 2).reset("ab"), "whole number"),
        (lambda: Batch(name, 2).view(2), "0 to 1"),
    ]:
        with pytest.raises(plaza.PlazaError, match=words):
            mistake()

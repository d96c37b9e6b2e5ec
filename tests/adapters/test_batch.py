import gymnasium
import numpy as np
import pytest

import plaza
from plaza.adapters import observe
from plaza.adapters.batch import Batch
from plaza.adapters.pettingzoo import env
from plaza.adapters.vector import vector_env
from plaza.games import game_class


def short_batch(name, size, **settings):
    return Batch(name, size, **game_class(name).short_options, **settings)


def random_actions(step, rng):
    return (step.action_mask * (1 + rng.random(step.action_mask.shape))).argmax(axis=1)


def last_legal(observations, masks):
    assert len(observations) == len(masks)
    return masks.shape[1] - 1 - masks[:, ::-1].argmax(axis=1)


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
                ends = [table.observe(agent)["observation"] for agent in table.possible_agents]
                assert np.array_equal(batch.final_observations()[index], ends)
                table.reset()
            else:
                assert not batch.final_observations()[index].any()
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


@pytest.mark.parametrize("opponents", ["random", "easy", "beginner", plaza.bot("medium", 1, iterations=2), last_legal])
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
        (lambda: Batch(name, 2, opponents="herd"), "hard"),
        (lambda: Batch(name, 2, opponents=3), "batched policy"),
        (lambda: Batch(name, 2, opponents=lambda _, masks: masks.argmin(axis=1)).reset(1), "policy failed. Game"),
        (lambda: Batch(name, 2).step([0, 0]), "reset"),
        (lambda: Batch(name, 2).reset([1, 2, 3]), "each of the 2 games"),
        (lambda: Batch(name, 2).reset("ab"), "whole number"),
        (lambda: Batch(name, 2).view(2), "0 to 1"),
    ]:
        with pytest.raises(plaza.PlazaError, match=words):
            mistake()


def test_a_policy_sees_what_a_bot_in_its_place_would(name):
    class ByObservation:
        def choose(self, view):
            return view.game.move_of(policy(*(row[None] for row in observe(view).values()))[0])

    def policy(observations, masks):
        picks = (np.abs(observations).sum(axis=1, dtype=float) * 1000).astype(int)
        return [np.flatnonzero(mask)[pick % mask.sum()] for mask, pick in zip(masks, picks, strict=True)]

    batches, rng = (
        [short_batch(name, 4, opponents=each) for each in (policy, ByObservation())],
        np.random.default_rng(1),
    )
    steps = [batch.reset(1) for batch in batches]
    for _ in range(100):
        np.testing.assert_equal(*map(list, steps))
        actions = random_actions(steps[0], rng)
        steps = [batch.step(actions) for batch in batches]


def test_the_vector_form_works_under_gymnasiums_wrappers(name):
    options, rng = game_class(name).short_options, np.random.default_rng(1)
    tables, batch = vector_env(name, 4, **options), short_batch(name, 4, opponents="random")
    wrapped = gymnasium.wrappers.vector.DictInfoToList(gymnasium.wrappers.vector.RecordEpisodeStatistics(tables))
    (seen, infos), step, games = wrapped.reset(seed=3), batch.reset(3), 0
    while games < 5:
        assert seen in tables.observation_space and np.array_equal(seen, step.observation)
        assert np.array_equal([info["action_mask"] for info in infos], tables.action_masks())
        seats, actions = step.to_move, random_actions(step, rng)
        (seen, _, terminated, truncated, infos), step = wrapped.step(actions), batch.step(actions)
        for index in np.flatnonzero(terminated | truncated):
            games += 1
            assert infos[index]["episode"]["r"] == step.rewards[index, seats[index]]
            assert np.array_equal(infos[index]["final_obs"], batch.final_observations()[index, seats[index]])

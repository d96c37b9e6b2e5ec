import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from absl import flags
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts, outcome_sampling_mccfr

import plaza
import plaza.adapters.openspiel
from plaza.adapters import fields, observe
from plaza.core.options import Count, Modules
from plaza.editions.exporting import export
from plaza.games import game_class, schema_of
from tests.support.play import played, short_game, states_of
from tests.support.twins import twin_pairs


def spiel_game(game):
    return pyspiel.load_game(f"plaza_{game.name}", {"players": game.players, **game.options})


def spiel_states(record):
    """One object, moved on in place."""
    state = spiel_game(record.game).new_initial_state()
    yield state
    for move in record.moves:
        first = record.game.action_count if state.is_chance_node() else 0
        state.apply_action(record.game.action_of(move) - first)
        yield state


def spiel_state(record):
    return list(spiel_states(record))[-1]


def midgame(name):
    """A decision with a choice, from the second half of a game."""
    record = played(short_game(name), seed=2)
    for index, state in enumerate(spiel_states(record)):
        if index > len(record.moves) // 2 and not state.is_chance_node() and len(state.legal_actions()) > 1:
            return state


def brief_game(name):
    """Every count at its least but a limit on turns, which is 30."""
    counts = [option.name for option in game_class(name).offered_options if isinstance(option, Count)]
    return spiel_game(plaza.load(name, **{count: 30 if count == "turn_limit" else 1 for count in counts}))


def test_openspiels_own_test_passes(game):
    pyspiel.random_sim_test(spiel_game(game), num_sims=1, serialize=True, verbose=False)


def test_it_is_the_same_game(name):
    record = played(short_game(name), seed=1)
    for ours, theirs in zip(states_of(record), spiel_states(record), strict=True):
        assert [theirs.action_to_string(action) for action in theirs.legal_actions()] == ours.legal_moves()
        odds = {theirs.action_to_string(action): odds for action, odds in theirs.chance_outcomes()}
        assert odds == ours.chance_outcomes()
        assert theirs.observation_tensor(1) == observe(ours.view(1))["observation"].tolist()
    assert theirs.observation_string(0) == str(ours.view(0))
    assert theirs.is_terminal() and np.flatnonzero(theirs.returns()).tolist() == list(ours.winners)


def test_twins_are_one_information_state(game):
    spectator = pyspiel.IIGObservationType(perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE)
    for seat, *records in twin_pairs(played(game, seed=3), 4):
        one, other = map(spiel_state, records)
        public = observation.make_observation(one.get_game(), spectator)
        assert str(one) != str(other)
        assert public.string_from(one, 0) == public.string_from(other, 0)
        if seat is not None:
            for ask in ("information_state_string", "observation_string", "observation_tensor", "legal_actions_mask"):
                assert getattr(one, ask)(seat) == getattr(other, ask)(seat)


def test_an_information_state_recalls_each_move_and_how_each_round_ended(name):
    record = played(plaza.load(name), seed=1)
    shown, seen = [], set()
    for ours, theirs in zip(states_of(record), spiel_states(record), strict=True):
        if ours.round_number() > len(shown):
            shown.append(plaza.adapters.openspiel.position_of(ours.view(None)))
        if theirs.current_player() == 0:
            text = theirs.information_state_string(0)
            assert text not in seen and all(position in text for position in shown)
            seen.add(text)


def test_a_resampled_state_is_the_same_to_its_player_and_holds_nothing_of_the_truth(name):
    state = midgame(name)
    for seat in range(state.num_players()):
        samples = [state.resample_from_infostate(seat, random.Random(seed).random) for seed in range(20)]
        assert {sample.information_state_string(seat) for sample in samples} == {state.information_state_string(seat)}
        assert len({sample.serialize() for sample in samples}) > 1
    for seat, *records in twin_pairs(played(short_game(name), seed=3), 1):
        one, other = (spiel_state(record).resample_from_infostate(seat, lambda: 0.5) for record in records)
        assert one.serialize() == other.serialize()


def test_copies_are_whole_and_independent(name):
    state = midgame(name)
    saved = pyspiel.serialize_game_and_state(state.get_game(), state)
    copies = state.clone(), copy.deepcopy(state), pyspiel.deserialize_game_and_state(saved)[1]
    before = state.information_state_string(0)
    for twin in copies:
        assert (twin.history(), twin.information_state_string(0)) == (state.history(), before)
        twin.apply_action(twin.legal_actions()[0])
        assert state.information_state_string(0) == before != twin.information_state_string(0)


def test_a_pickled_state_opens_in_a_new_process_which_then_exits_cleanly():
    states = [midgame(name) for name in plaza.game_names()]
    script = "import pickle, sys; print([state.legal_actions() for state in pickle.load(sys.stdin.buffer)])"
    run = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(states), capture_output=True, check=True)
    assert run.stdout.decode().strip() == str([state.legal_actions() for state in states])


def test_ismcts_runs(name):
    state, rng = midgame(name), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(state.get_game(), mcts.RandomRolloutEvaluator(1, rng), 2.0, 25, random_state=rng)
    assert bot.step(state) in state.legal_actions()


def test_outcome_sampling_mccfr_runs_with_finite_values(name):
    np.random.seed(1)  # the solver uses NumPy's global generator
    solver = outcome_sampling_mccfr.OutcomeSamplingSolver(brief_game(name))
    for _ in range(2):
        solver.iteration()
    values = np.concatenate([np.concatenate(entry) for entry in solver._infostates.values()])
    assert len(values) and np.isfinite(values).all()


def test_the_learning_environment_and_named_observations_work(name):
    game = brief_game(name)
    step = rl_environment.Environment(game).reset()
    assert len(step.observations["info_state"][0]) == (
        game.information_state_tensor_size() if name == "plague" else game.observation_tensor_size()
    )
    assert list(observation.make_observation(game).dict) == list(fields(plaza.load(name)))


def test_parameters_survive_saving(name):
    for option in game_class(name).offered_options:
        value = ",".join(list(option.choices)[:2]) if isinstance(option, Modules) else option.default
        edition = str(game_class(name).folder() / "components" / "edition")
        game = pyspiel.load_game(f"plaza_{name}", {option.name: value, "players": 3, "edition": edition})
        assert pickle.loads(pickle.dumps(game)).plaza_game == game.plaza_game


def test_mistakes_are_named(name):
    longest = {option.name: option.most for option in game_class(name).offered_options if isinstance(option, Count)}
    for parameters, words in [({"players": 9}, "players"), ({"edition": "data:eJ"}, "damaged"), (longest, "can count")]:
        with pytest.raises(plaza.OptionError, match=words):
            pyspiel.load_game(f"plaza_{name}", parameters)
    state = midgame(name)
    history = state.history()
    with pytest.raises(plaza.IllegalMove):
        state.apply_action(state.legal_actions_mask().index(0))
    assert state.history() == history


def test_a_playthrough_is_generated_and_replays(name, tmp_path):
    flags.FLAGS.mark_as_parsed()
    text = generate_playthrough.playthrough(str(brief_game(name)), None, seed=1)
    (tmp_path / "playthrough.txt").write_text(text, encoding="utf-8")
    assert "PrivateObservationString(0)" in text and generate_playthrough.replay(tmp_path / "playthrough.txt") == (
        text,
        text,
    )


def test_a_private_observation_has_a_seats_own_secrets_alone():
    kind = pyspiel.IIGObservationType(perfect_recall=True, public_info=False)
    for seat, *records in twin_pairs(played(short_game("plague"), seed=3), 3):
        one, other = map(spiel_state, records)
        private = observation.make_observation(one.get_game(), kind)
        same = [private.string_from(one, each) == private.string_from(other, each) for each in range(one.num_players())]
        assert (
            (seat is None or same[seat])
            and "?" not in private.string_from(one, 0)
            and "deal " in private.string_from(one, 0)
        )


@pytest.mark.parametrize("name", ["plague", "plato3000"])
def test_the_order_in_which_a_hand_was_dealt_changes_nothing(name):
    record = played(short_game(name, 2), seed=1)
    moves = [*record.moves[:5][::-1], *record.moves[5:]]
    assert moves != list(record.moves)
    for one, other in list(
        zip(
            *(map(copy.deepcopy, spiel_states(each)) for each in (record, plaza.Record(record.game, moves))),
            strict=True,
        )
    )[5:]:
        for seat in (0, 1):
            assert one.information_state_string(seat) == other.information_state_string(seat)
            assert name != "plague" or one.information_state_tensor(seat) == other.information_state_tensor(seat)


def test_one_round_of_plague_has_a_tensor_that_tells_apart_just_what_the_string_does():
    game, pairs = (
        plaza.load("plague", players=2, rounds_to_win=1, edition={"constants": [{"name": "hand_size", "value": 2}]}),
        set(),
    )
    spiel = pyspiel.load_game(
        "plaza_plague", {"players": 2, "rounds_to_win": 1, "edition": plaza.adapters.openspiel._inline(game)}
    )
    for seed in range(150):
        state, rng = spiel.new_initial_state(), random.Random(seed)
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()[:4]))
            pairs.add((state.information_state_string(0), tuple(state.information_state_tensor(0))))
    assert len(pairs) == len({text for text, _ in pairs}) == len({tensor for _, tensor in pairs}) > 100
    assert not pyspiel.load_game("plaza_plague").get_type().provides_information_state_tensor


@pytest.mark.parametrize("path", ["2026", "1.5", "plague (1).xlsx", "a,b=c"])
def test_any_path_loads_and_a_saved_game_no_longer_needs_it(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mine = plaza.load("plague", edition={"constants": [{"name": "hand_size", "value": 4}]})
    export(schema_of("plague"), mine.edition, tmp_path / path)
    game = pyspiel.load_game("plaza_plague", {"edition": path})
    assert "," in path or pyspiel.load_game(f"plaza_plague(edition=./{path})").plaza_game == mine
    saved = pickle.dumps(game), pyspiel.serialize_game_and_state(game, game.new_initial_state())
    export(schema_of("plague"), plaza.load("plague").edition, tmp_path / path, overwrite=True)
    assert pickle.loads(saved[0]).plaza_game == pyspiel.deserialize_game_and_state(saved[1])[0].plaza_game == mine

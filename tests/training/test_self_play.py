import numpy as np
import pytest

from plaza.core.network import Cues, Network
from plaza.games import game_class
from training import self_play
from training.courses import COURSES
from training.league import lessons_from, networks_in
from training.learning import Learner, differences, ratings_of
from training.lessons import Notebook

pytestmark = pytest.mark.heavy


@pytest.mark.parametrize("name", COURSES)
def test_a_league_gives_lessons_that_fit_the_networks(name):
    course, shipped = COURSES[name], game_class(name).fitted_file("value").parent
    for network, lessons in lessons_from(course, [shipped, shipped], False, 6, seed=1).items():
        assert len(lessons.cues) > 10
        assert lessons.cues.max() < course.shapes[network].levels
        assert lessons.results.min() >= 0
        assert network == "policy" or np.allclose(lessons.results.sum(axis=1), 1, atol=1e-4)


def test_a_learner_finds_what_each_cue_is_worth_and_the_engine_rates_as_it_does():
    rng, notebook = np.random.default_rng(1), Notebook(2, 3)
    for levels in rng.integers(10, size=(500, 2, 2)):
        notebook.add([[one, 10 + two] for one, two in levels.tolist()], (levels[:, 0] / 10).tolist())
    learner = Learner(20, 16, differences, 0.1, seed=1)
    learner.learn(notebook.lessons(), 512 * 900, 0.01, rng)

    def rating(level):
        cues = Cues(Network(learner.fitted()))
        cues.note(level, 10)
        cues.note(4, 10)
        return cues.rating()

    assert rating(8) - rating(1) == pytest.approx(0.7, abs=0.05)
    assert rating(8) == pytest.approx(float(ratings_of(learner.progress.steady, np.array([[8, 14]]), 0.1)[0]), abs=0.01)


def test_training_goes_on_from_the_last_whole_generation(tmp_path, capsys):
    def train(generations):
        words = f"plague --rounds 8 --workers 1 --generations {generations}".split()
        self_play.main([*words, "--folder", str(tmp_path / "kept"), "--out", str(tmp_path / "out")])
        return [line.split()[0] for line in capsys.readouterr().out.splitlines()]

    course = COURSES["plague"]
    assert train(1) == ["1"]
    fresh, resumed = (self_play.Training(course, tmp_path / folder, 1) for folder in ("none", "kept"))
    assert resumed.learners["value"].fitted() != fresh.learners["value"].fitted()
    (tmp_path / "kept/0002").mkdir()  # as a kill would leave it
    assert train(2) == ["2"]
    assert (tmp_path / "out/policy.json").read_bytes() == (tmp_path / "kept/0002/policy.json").read_bytes()
    assert networks_in(course, tmp_path / "out")["policy"].levels == course.shapes["policy"].levels

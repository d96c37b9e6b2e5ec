import pickle
import subprocess
import sys

import pytest

import plaza
from tests.support.play import played
from tests.support.plugins import EXAMPLES


def test_plazas_own_games_come_first():
    assert plaza.game_names() == ["plague", "plato3000", "plethora", *sorted(EXAMPLES)]
    with pytest.raises(plaza.OptionError, match="Did you mean 'kuhn'"):
        plaza.load("kunh")
    with pytest.raises(plaza.OptionError, match="Kuhn poker is for 2 players"):
        plaza.load("kuhn", players=3)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import no_such_library", "No module named 'no_such_library' (broken_game.py, line 1)"),
        ("def oops(:", "SyntaxError"),
        ("raise SystemExit(1)", "SystemExit"),
        ("", "has no attribute 'Game'"),
    ],
)
def test_a_game_that_fails_to_import_is_named_and_stops_nothing_else(install, run, tmp_path, caplog, source, words):
    (tmp_path / "broken_game.py").write_text(source)
    sys.path.insert(0, str(tmp_path))  # `run` puts it back
    install(broken="broken_game:Game")
    try:
        assert "kuhn" in plaza.game_names() and "broken" not in plaza.game_names()
        [warning] = caplog.messages
        assert "'broken' (broken_game:Game in games_more" in warning and words in warning
        assert words in run("play broken", status=2)
        assert "Stopped" in run("play kuhn") and "Stopped" in run("play plague")
    finally:
        sys.modules.pop("broken_game", None)


def test_no_package_takes_another_games_name(install, caplog):
    install(plague=EXAMPLES["pig"], kuhn=EXAMPLES["pig"], Pig=EXAMPLES["pig"])
    assert plaza.game_names().count("plague") == 1 and not {"kuhn", "Pig"} & {*plaza.game_names()}
    assert plaza.load("plague").title == "Plague"
    for words in ("own games has that name", "More than one package", "small letter"):
        assert words in caplog.text


def test_a_pickle_opens_in_a_process_that_has_not_met_the_game():
    state = played(plaza.load("pig", players=3, target=9), 1).replay(5)
    script = "import pickle, sys; state = pickle.load(sys.stdin.buffer); print(state.view(0).as_dict())"
    done = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(state), capture_output=True, timeout=120)
    assert done.stdout.decode().strip() == str(state.view(0).as_dict())

import pytest

from plaza.contract import checking
from plaza.contract.checking import ENOUGH_MOVES
from plaza.games import game_class
from tests.plugins import faulty
from tests.support.play import played, short_game


@pytest.fixture
def check(run, monkeypatch):
    monkeypatch.setattr(checking, "ENOUGH_MOVES", 36)
    return lambda name, status=0: " ".join(run(f"check-game {name}", status).split())


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("kuhn", "Its secrets are in 'deal ?'."),
        ("throws", "Its secrets are in 'throw ?'."),
        ("tictactoe", "It has no secrets: everyone sees every move."),
        ("pig", "It has no secrets: everyone sees every move."),
        ("full_pig", "It has no secrets: everyone sees every move."),
    ],
)
def test_a_sound_game_passes(check, name, ending):
    said = check(name)
    assert said.endswith(f"keeps the contract. {ending}")
    assert ("ok The twin test" if "?" in ending else "n/a The twin test") in said


@pytest.mark.parametrize("kind", faulty.having("SAYS"))
def test_a_fault_is_put_in_words(check, install, monkeypatch, kind):
    if kind != "ListsASet":
        monkeypatch.setattr(checking, "other_processes_agree", lambda record: None)  # it takes a second to start
    if kind in ("LeaksLate", "LeaksOneOfManyCards"):  # these need the usual number of games
        monkeypatch.setattr(checking, "ENOUGH_MOVES", ENOUGH_MOVES)
    install(mine=f"tests.plugins.faulty:{kind}")
    assert getattr(faulty, kind).SAYS in check("mine", status=1)


@pytest.mark.parametrize("kind", faulty.having("REFUSAL"))
def test_what_plaza_assumes_is_enforced_on_loading(check, install, kind):
    install(mine=f"tests.plugins.faulty:{kind}")
    assert getattr(faulty, kind).REFUSAL in check("mine", status=2)


@pytest.mark.heavy
def test_one_of_plazas_own_games_passes(check, monkeypatch):
    monkeypatch.setattr(game_class("plague"), "player_counts", range(4, 5))  # tests/contract has the rest
    monkeypatch.setattr(game_class("plague"), "short_options", {"rounds_to_win": 1})
    assert check("plague").endswith("Plague keeps the contract. Its secrets are in 'deal ?'.")


def test_a_secret_counts_though_it_is_shown_later():
    assert checking.hidden_verbs([played(short_game("plethora"), 1)]) == ["top ?"]

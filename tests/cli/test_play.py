import subprocess
from pathlib import Path

import pytest

import plaza
from plaza.games import game_class
from tests.support.lab import start

PLAY = "play plague --bots easy --seed 1"


def moves_in(path):
    return plaza.Record.load(path).moves


class Impatient:
    def choose(self, view):
        raise KeyboardInterrupt


class Meddler:
    def choose(self, view):
        Path("game.json").write_text("another terminal's game")
        return view.legal_moves()[0]


@pytest.mark.parametrize("name", plaza.game_names())
def test_a_whole_game_by_numbers_is_saved(run, name):
    options = " ".join(f"--option={key}={value}" for key, value in game_class(name).short_options.items())
    assert "won the game" in run(f"play {name} --bots easy --seed 1 --save g.json {options}", typed="1\n" * 3000)
    assert plaza.Record.load("g.json").replay().winners


def test_bad_answers_are_explained(run):
    said = " ".join(run(PLAY, typed="99\nswap 1\nplay\n1\nq\n").split())
    for expected in ("Type a number from 1 to", "only as your Mercenary wins", "is not a move", "Stopped."):
        assert expected in said


def test_the_line_that_a_stopped_game_ends_with_goes_on_saving_it_from_the_same_seat(run):
    line = run(f"{PLAY} --seat 2 --save game.json", typed="1\nq\n").split("Go on with: plaza ")[1]
    assert line.split() == ["play", "plague", "--resume", "game.json", "--seat", "2", "--bots", "easy"]
    begun = moves_in("game.json")
    run(line, typed="1\nq\n")
    later = moves_in("game.json")
    assert later[: len(begun)] == begun != later


def test_a_game_goes_on_in_a_copy_or_through_a_link(run):
    run(f"{PLAY} --save game.json")
    begun = moves_in("game.json")
    run(f"{PLAY} --resume game.json --save copy.json", typed="1\n")
    assert moves_in("game.json") == begun != moves_in("copy.json")
    Path("link.json").symlink_to("game.json")
    run(f"{PLAY} --resume game.json --save link.json", typed="1\n")
    assert Path("link.json").is_symlink() and moves_in("game.json") == moves_in("copy.json")


def test_looking_at_a_record_leaves_its_file_as_it_was(run):
    run(f"{PLAY} --save game.json")
    Path("game.json").write_text(compact := Path("game.json").read_text().replace("\n", ""))
    run(f"{PLAY} --resume game.json")
    assert Path("game.json").read_text() == compact


def test_a_file_that_changes_during_the_game_is_left_alone(run):
    said = run(f"play plague --seed 1 --players 2 --bots {__name__}:Meddler --save game.json", typed="1\n")
    assert "--resume game-2.json" in said
    assert Path("game.json").read_text() == "another terminal's game"
    assert plaza.Record.load("game-2.json").replay().to_move == 0


def test_ctrl_c_while_a_bot_thinks_says_how_to_go_on(run):
    assert "--resume game.json" in run(f"play plague --bots {__name__}:Impatient --save game.json", typed="1\n")
    assert len(moves_in("game.json")) == 37


def test_the_example_bot_plays(run):
    line = "play plague --bots examples.lookahead:Lookahead --option=rounds_to_win=1"
    assert "won the game" in run(line, typed="1\n" * 30)


def test_a_broken_bot_in_the_current_folder_is_reported_with_the_record(tmp_path):
    (tmp_path / "mine.py").write_text("class Bot:\n    def choose(self, view):\n        return 1 / 0\n")
    with start("play", "plague", "--bots", "mine:Bot", cwd=tmp_path, stdin=subprocess.PIPE) as process:
        _, err = process.communicate("1\n", timeout=120)
    assert process.returncode == 2
    assert "mine:Bot in seat 1 raised ZeroDivisionError" in err
    assert len(moves_in(tmp_path / "plague-bot-fault.json")) == 37


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("plage", "Did you mean 'plague'?"),
        ("plague --players 9", "2 to 6 players"),
        ("plague --option rounds", "KEY=VALUE"),
        ("plague --option rounds_to_win=many", "must be a whole number"),
        ("plague --seat 4", "not a seat"),
        ("plague --save absent/game.json", "cannot be saved"),
        (f"plague --save {'long' * 100}", "cannot be saved"),
        ("plague --resume notes.md", "not a record"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_a_line_and_exit_code_2(run, line, message):
    Path("notes.md").write_text("# Notes")
    [said] = run(f"play {line}", status=2).splitlines()
    assert message in said


def test_help_hint_rules_undo_and_a_bare_card_are_understood(run):
    view = plaza.Match(plaza.load("plague"), 1).state.view(0)
    card, absent = (
        view.legal_moves()[0].split()[1],
        next(c for c in ("R4", "R5", "R6") if c not in view.as_dict()["hand"]),
    )
    typed = f"help\nundo\nhint\nrules\nrules cleric\n{absent}\n{card.lower()}\nundo\nq\n"
    said = " ".join(run(f"{PLAY} --save game.json", typed=typed).split())
    expected = ["take back your last move", "no move to take back", "You then win", "a topic: The cards; Setting up"]
    expected += ["The Cleric", "is not in your hand", "You led the", "Taken back."]
    assert [words for words in expected if words not in said] == []
    assert "is not a move" not in said and len(moves_in("game.json")) == 36


def test_the_rules_follow_the_games_own_options(run):
    def rules(*options):
        return " ".join(run(f"play plethora --seed 1 {' '.join(options)}", typed="rules runs for ever\n").split())

    assert "after 600 turns in all" in rules()
    assert "after 9 turns in all" in rules("--option turn_limit=9")


def test_two_people_share_the_keyboard_and_neither_is_told_the_others_hand(run):
    said = run("play plague --players 2 --bots human --seed 1 --option rounds_to_win=1", typed="\n1\n\nundo\nq\n")
    _, first, second = said.split("press Enter when only you can see the screen")
    hands = [part.split("Your hand: ")[1].split(",")[-1].split("[")[0].strip() for part in (first, second)]
    assert hands[0] != hands[1] and "Seat 0 led the" in second and "a move is final" in second


def test_plethora_offers_each_tile_once_and_walks_to_one_by_name(run):
    said = run("play plethora --seed 1 --bots easy --save game.json", typed="lake\nq\n")
    menu = said.split("Your turn")[1].split("Choose 1 to")[0]
    assert menu.count("Lake") == 1 and len(menu.splitlines()) < 14
    assert moves_in("game.json")[-1].startswith("move lake")

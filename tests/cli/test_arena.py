"""`plaza arena`, as a bot's author types it."""

import json
import os
import signal
from pathlib import Path

import pytest

import plaza
from tests.support.lab import start, wait_for

GAME = "plague --players 3 --option rounds_to_win=1"
QUICK = f"arena {GAME} --workers 1"
DUEL = f"{QUICK} easy --against random --ledger games.jsonl"
LEDGER = Path("games.jsonl")
SAMPLE = Path(__file__).with_name("saved") / "ledger-1.jsonl"


def figures(run, line, status=0):
    run(f"{line} --json a.json", status)
    return json.loads(Path("a.json").read_text())


def games_in(path=LEDGER):
    """Without their times."""
    games = map(json.loads, path.read_text().splitlines()[1:])
    return sorted((game["deal"], game["bots"], game["winners"], game["decisions"]) for game in games)


def deals_so_far():
    return [json.loads(line)["deal"] for line in LEDGER.read_text().split("\n")[1:-1]]


def test_a_challenger_plays_each_deal_from_each_seat(run):
    (pairing,) = figures(run, f"{DUEL} --games 5 --seed 1")["pairings"]
    games = games_in()
    assert [(deal, bots.index("easy"), bots.count("easy")) for deal, bots, *_ in games] == [
        (deal, seat, 1) for deal in range(2) for seat in range(3)
    ]
    wins = sum((bots.index("easy") in winners) / len(winners) for _, bots, winners, _ in games)
    assert (pairing["games"], pairing["share"]) == (6, pytest.approx(wins / 6))
    assert pairing["low"] < pairing["share"] <= pairing["high"]


def test_the_games_of_a_deal_have_the_same_cards(run):
    """Two names for one way of playing then win exactly as often."""
    line = f"{QUICK} tests.support.lab:First --against tests.support.lab:AlsoFirst --games 30 --seed 1"
    assert figures(run, line)["pairings"][0]["share"] == pytest.approx(1 / 3)


def test_a_bot_plays_for_a_whole_team(run):
    saved = figures(
        run, "arena plato3000 --players 4 --option round_limit=1 random easy --games 6 --seed 1 --workers 1"
    )
    assert (saved["fair"], [(each["bot"], each["deals"]) for each in saved["pairings"]]) == (0.5, [("easy", 3)])
    assert saved["pairings"][0]["share"] > 0.8


@pytest.mark.parametrize(("target", "verdict"), [("40%", "above"), ("0.99", "below")])
def test_it_stops_when_the_answer_is_clear(run, target, verdict):
    (pairing,) = figures(run, f"{DUEL} --seed 1 --target {target}")["pairings"]
    assert (pairing["verdict"], len(games_in())) == (verdict, pairing["games"])
    assert pairing["games"] < 400
    assert figures(run, f"{DUEL} --target {target}")["pairings"] == [pairing]


def test_it_gives_up_at_either_cap(run):
    assert "not clear" in run(f"{DUEL} --seed 1 --target 60% --most 6")
    assert len(games_in()) == 6
    saved = figures(run, f"{DUEL} --games 1000000 --minutes 0.001")
    assert (saved["stopped"], saved["pairings"][0]["games"]) == ("the time was up", len(games_in()))


@pytest.mark.parametrize(("flag", "pairings"), [("", 6), ("--ladder", 2)])
def test_a_tournament_rates_every_bot(run, flag, pairings):
    saved = figures(run, f"{QUICK} random tests.support.lab:First easy {flag} --games 60 --seed 1")
    best, *others = saved["bots"]
    assert (len(saved["pairings"]), best["bot"], best["rating"]) == (pairings, "easy", 1000)
    assert [bot["low"] < bot["rating"] < min(bot["high"], 1000) for bot in others] == [True, True]
    assert all(0 <= bot["cpu_ms"]["mean"] <= bot["cpu_ms"]["longest"] for bot in saved["bots"])


def test_a_bot_that_no_games_join_to_the_anchor_has_no_rating(run):
    run(f"{DUEL} --games 3")
    said = run(f"{QUICK} ismcts@1 --against ismcts@2 --games 3 --anchor random --ledger games.jsonl")
    assert "No rating for ismcts@1 or ismcts@2" in said


@pytest.mark.parametrize("kept", [0, 40, -300, -20, -1])
def test_a_ledger_cut_anywhere_goes_on_to_the_same_games(run, kept):
    run(f"{DUEL} --seed 1 --games 12")
    whole = games_in()
    LEDGER.write_bytes(LEDGER.read_bytes()[:kept])
    run(f"{DUEL} --seed 1 --games 12")
    assert games_in() == whole


def test_more_games_are_added_and_none_is_played_twice(run):
    run(f"{DUEL} --games 6")
    first = LEDGER.read_bytes()
    run(f"{DUEL} --games 12")
    assert LEDGER.read_bytes().startswith(first)
    assert len(games_in()) == 12


@pytest.mark.skipif(os.name != "posix", reason="signals a process group, as a terminal does")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_stopped_run_goes_on_to_the_games_of_an_unbroken_one(run, tmp_path, name, status):
    line = f"arena {GAME} easy --against random --seed 1"
    with start(*f"{line} --games 1000000 --workers 2 --ledger {LEDGER}".split(), start_new_session=True) as process:
        try:
            wait_for(lambda: LEDGER.exists() and sum(deal < 4 for deal in deals_so_far()) == 4 * 3)
        finally:
            os.killpg(process.pid, getattr(signal, name))
        out, err = process.communicate(timeout=60)
    assert (process.returncode, "Stopped early" in out, "Traceback" in err) == (status, status == 130, False)
    games = 3 * (max(deals_so_far()) + 2)
    run(f"{line} --games {games} --workers 1 --ledger {LEDGER}")
    run(f"{line} --games {games} --workers 1 --ledger unbroken.jsonl")
    assert games_in() == games_in(tmp_path / "unbroken.jsonl")


def test_a_failing_bot_is_named_and_the_games_so_far_are_kept(run):
    said = run(f"{QUICK} tests.support.lab:Flaky --against easy --seed 1 --games 900 --ledger {LEDGER} --json a", 2)
    assert "tests.support.lab:Flaky in seat" in said
    assert "ZeroDivisionError" in said
    deal = int(said.split("In game ")[1].split(":")[0]) - 1
    assert json.loads(Path("a").read_text())["pairings"][0]["deals"] == deal == len(games_in()) // 3 > 0
    assert not plaza.Record.load("plague-bot-fault.json").replay().winners


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"{GAME} --seed 2", "--seed 1, not 2"),
        (f"{GAME} --option princess=narrow", "--option princess=book, not narrow"),
        (f"{GAME} --edition mine", "another edition"),
        ("plague --option rounds_to_win=1", "--players 3, not 4"),
        ("plethora", "not plethora"),
    ],
)
def test_another_contest_is_refused(run, line, words):
    run(f"{DUEL} --games 3 --seed 1")
    before = LEDGER.read_bytes()
    Path("mine").mkdir()
    Path("mine/constants.csv").write_text("name,value\nhand_size,8\n")
    assert words in run(f"arena {line} easy --against random --ledger {LEDGER}", 2)
    assert LEDGER.read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"version":1', '"version":2', "Upgrade Plaza"),
        ('"release":"', '"release":"0.0.', "whose bots may differ"),
        ("plaza-ledger", "notes", "not a ledger"),
        ('"turns":', '"turns', "line 2"),
        ('"winners":[', '"winners":[7,', "line 2"),
        ('"cpu_ms":[', '"cpu_ms":[NaN,', "line 2"),
    ],
)
def test_a_file_that_cannot_be_added_to_is_left_as_it_is(run, old, new, words):
    run(f"{DUEL} --games 3")
    LEDGER.write_text(before := LEDGER.read_text().replace(old, new, 1))
    assert words in run(DUEL, 2)
    assert LEDGER.read_text() == before


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_ledger_of_version_1_opens_however_an_editor_saved_it(run, encoding, newline):
    LEDGER.write_text(SAMPLE.read_text(), encoding, newline=newline)
    (pairing,) = figures(run, f"{QUICK} --ledger {LEDGER}")["pairings"]
    assert (pairing["bot"], pairing["games"], pairing["share"]) == ("easy", 6, pytest.approx(4 / 6))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "Name a bot"),
        ("easy", "Name a bot"),
        ("easy --against easy", "Name a bot"),
        ("easy --against hrad", "hard"),
        ("easy random --ladder --against hard", "no --against"),
        ("easy random --games 0", "--games must"),
        ("easy random --games 5 --most 5", "Give one"),
        ("easy random --target 60", "such as 60%"),
        ("easy random --minutes 0", "more than 0"),
        ("easy random --anchor hard", "'hard'"),
        ("easy random --ledger a --json a", "file of their own"),
        ("easy random --ledger no/a", "no folder no"),
        (f"easy random --json {LEDGER}", "ledger"),
        ("--ledger missing.jsonl", "holds no deals"),
    ],
)
def test_a_slip_is_explained(run, line, words):
    LEDGER.write_bytes(SAMPLE.read_bytes())
    assert words in run(f"{QUICK} {line}", 2)


def test_a_whole_last_line_that_is_damaged_is_not_taken_for_a_torn_one(run):
    run(f"{DUEL} --games 3")
    LEDGER.write_text(before := LEDGER.read_text().removesuffix("}\n") + ",}\n")
    assert "is damaged at line" in run(DUEL, 2) and LEDGER.read_text() == before

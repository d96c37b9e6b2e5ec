"""A time for each turn, and resigning."""

import pytest

from tests.support.tables import ok, refusal

DAY = 86400


def left(table):
    return ok(table.call("table.away"))["turn_seconds_left"]


@pytest.fixture
def timed(host, name):
    return host.table(name, ["human"] * 3, settings={"turn_seconds": 60})


def test_an_open_tab_runs_out_of_time_and_a_bot_plays_on(host, timed):
    idle = timed.now()["to_move"]
    with timed.live(idle):
        host.advance(59)
        assert left(timed) == 1 and not timed.now()["seats"][idle]["forfeit"]
        host.advance(1)
    assert timed.now()["seats"][idle]["forfeit"] == "time"
    assert any("ran out of time" in entry["text"] for entry in timed.get()["log"])
    assert refusal(timed.call("seat.come_back", idle)) == (409, "forfeited")
    host.until(lambda: timed.now()["to_move"] != idle)
    assert left(timed) == 60


def test_a_turn_has_one_clock_that_no_move_or_undo_winds_back(host, timed):
    turns = 0
    for seed in range(60):
        before, table = timed.now(), host.hall.rooms[timed.id].table
        host.advance(1)
        remaining = left(timed)
        timed.play(1, seed)
        is_new = host.hall.rooms[timed.id].table.turn != table.turn
        turns += is_new
        assert left(timed) == (60 if is_new else remaining)
        if (now := timed.now(before["to_move"]))["undo"] and seed % 3 == 0:
            ok(timed.call("table.undo", now["seat"], version=now["version"], moves=1))
            assert not is_new and left(timed) == remaining
    assert turns > 3


def test_clocks_stand_still_while_the_server_is_down_and_need_no_visitor(host, any_game):
    table = host.table(any_game, ["human"] * 2, settings={"turn_seconds": DAY, "away_seconds": 3600})
    idle = table.now()["to_move"]
    host.advance(1000)
    host.restart(down=3 * DAY)
    host.advance(DAY - 1001)
    assert not host.hall.rooms
    assert '"forfeit":"time"' not in host.store.tables[table.id]["header"]
    host.advance(1)
    assert '"forfeit":"time"' in host.store.tables[table.id]["header"]
    assert table.now()["seats"][idle]["forfeit"] == "time"


def test_a_restart_does_not_reset_the_away_clock(host, table):
    host.advance(200)
    host.restart(down=DAY)
    assert ok(table.call("table.away"))["seconds_left"] == 100
    host.advance(200)
    host.restart()
    assert ok(table.call("table.away"))["seconds_left"] == 30  # for pages to find the server again


def test_a_clock_starts_with_play_and_outlasts_a_failing_store(host, any_game):
    table = host.table(any_game, ["human"] * 2, sit=False, settings={"turn_seconds": 60})
    host.advance(1000)
    assert left(table) is None
    table.sit(0), table.sit(1)
    host.store.is_failing = True
    host.advance(100)
    host.store.is_failing = False
    host.advance(5)
    assert [seat["forfeit"] for seat in table.now()["seats"]].count("time") == 1


def test_whoever_resigns_is_out_for_good_and_is_not_dealt_in_again(host, table):
    ok(table.call("seat.resign", 1))
    assert table.get(0)["log"][-1]["text"].startswith("Ben resigned")
    assert refusal(table.call("seat.come_back", 1)) == (409, "forfeited")
    del table.tokens[1]
    table.play()
    assert [seat["forfeit"] for seat in table.now()["seats"]] == [None, "resigned", None]
    table.id = ok(table.call("table.rematch", 0, waits_for_host=True))["id"]
    assert sorted((seat["taken"], seat["forfeit"]) for seat in table.now()["seats"])[0] == (False, None)

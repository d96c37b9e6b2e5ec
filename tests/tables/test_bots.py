"""Bots at the table: their moves, their pace and their limits."""

import functools

import pytest

import plaza
from plaza.tables import limits, pace, thinking
from plaza.tables.hosting import Work, WorkerLost
from tests.support.local import Local
from tests.support.play import played, short_game
from tests.support.tables import bot_moves, ok, refusal


class Raises:
    def choose(self, view):
        raise KeyError("my secret hand")


class Illegal:
    def choose(self, view):
        return "my secret hand"


def test_every_level_plays(host, name):
    for level in ok(host.call("games.list"))["bots"]:
        table = host.table(name, [level] * 2)
        host.until(functools.partial(bot_moves, table))
        assert not any(seat["stand_in"] for seat in table.now()["seats"])
        ok(table.call("table.delete", "host"))


@pytest.mark.parametrize(("kind", "words"), [("Raises", "KeyError"), ("Illegal", "not legal")])
def test_a_failing_bot_is_reported_and_the_game_goes_on(any_game, caplog, monkeypatch, kind, words):
    monkeypatch.setattr(thinking, "COMPILED", False)
    with Local(bots=(bot := f"{__name__}:{kind}",)) as host:
        table = host.table(any_game, [bot, "human"])
        table.play(2)
        seen = table.call("table.read", 1)
        assert bot_moves(table)
    (fault,) = [entry for entry in seen.json()["log"] if entry.get("kind") == "bot_fault"]
    assert bot in fault["text"] and "secret hand" not in seen.text and words in caplog.text
    assert [record.replay().to_move for record in host.store.faults.values()] == [0]


def test_a_built_in_bot_waits_for_a_thinker_that_is_lost(host, any_game, monkeypatch):
    async def lost(*_):
        raise WorkerLost("ended its process")

    table = host.table_from(plaza.Record(plaza.load(any_game, players=2)), ["easy"] * 2)
    with monkeypatch.context() as patch:
        patch.setattr(host.thinker, "run", lost)
        host.until(lambda: table.now()["trouble"])
    host.until(lambda: bot_moves(table))
    assert not any(seat["stand_in"] for seat in table.now()["seats"])


def test_bots_carry_on_after_a_restart_without_being_asked(host, any_game):
    record = played(short_game(any_game, 2), seed=1)
    table = host.table_from(plaza.Record(record.game, record.moves[:-20]), ["easy"] * 2)
    host.restart()
    host.until(lambda: not host.store.tables[table.id]["bot_to_move"])
    assert table.now()["over"]


@pytest.mark.parametrize(
    ("is_browser", "delay"), [(True, pace.WATCHED_SECONDS * pace.QUICKEST), (False, pace.LEAST_SECONDS)]
)
def test_a_watching_browser_gets_a_pace_that_people_can_follow(host, any_game, is_browser, delay):
    table = host.table(any_game, ["random", "human"], sit=False)
    with table.live(is_browser=is_browser):
        table.sit(1)
        began = host.clock.now
        host.until(lambda: bot_moves(table))
    assert host.clock.now - began == pytest.approx(delay, abs=0.001)


def test_a_quick_choice_waits_as_long_as_that_bots_slow_ones(any_game):
    state = plaza.Match(plaza.load(any_game)).state
    view, usual = state.view(state.to_move), pace.Pace(None)
    assert usual.delay("mine:Slow", view) == usual.delay("easy", view) == pace.LEAST_SECONDS
    for seconds in (0.9, 0.001, 0.002):
        usual.note("mine:Slow", view, seconds)
    assert (usual.delay("mine:Slow", view), usual.delay("easy", view)) == (0.9, pace.LEAST_SECONDS)
    assert pace.Pace(0).delay("hard", view) == pace.Pace(0).watched_delay(view, unattended=True) == 0


def test_tables_where_no_person_plays_are_limited_however_they_come_about(host, any_game, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_OF_BOTS", 3)
    asked = {"game": any_game, "seats": ["random"] * 2}
    made = host.run(*(host.respond("table.make", **asked) for _ in range(5)))
    assert [each.status_code for each in made] == [200] * 3 + [429] * 2
    mine, waiting = host.table(any_game, ["human", "random"]), host.table(any_game, ["human", "random"], sit=False)
    assert refusal(mine.call("seat.hand_over", 0, seat=0)) == (429, "too_many_bots")
    assert refusal(waiting.call("seat.reset", "host", seat=0, kind="easy")) == (429, "too_many_bots")
    ok(host.call("table.delete", made[0].json()["host_token"], id=made[0].json()["id"]))
    ok(mine.call("seat.hand_over", 0, seat=0))
    assert refusal(host.call("table.make", **asked)) == (429, "too_many_bots")
    ok(mine.call("seat.come_back", 0))
    ok(host.call("table.make", **asked))


def test_tables_of_bots_alone_share_a_rate_of_moves(host, any_game):
    tables = [host.table(any_game, ["random"] * 2) for _ in range(21)]
    host.advance(1)
    assert 80 <= sum(len(bot_moves(table)) for table in tables) <= 1.2 * limits.MOVES_OF_BOTS_A_SECOND


def test_a_bot_thinks_as_urgently_as_people_wait_and_in_its_senders_share(host, any_game):
    for sender, seats in (("a", ["easy", "human"]), ("b", ["medium", "human"]), ("c", ["easy", "easy"])):
        host.sender = sender
        host.table(any_game, seats)
    thought = [job for job in host.thinker.asked if job[0] != Work.CHORE]
    assert thought == [
        (Work.QUICK_MOVE, "a"),
        (Work.SEARCH, "b"),
        (Work.BACKGROUND, "c"),
    ]


def test_uncompiled_searches_get_fewer_iterations(monkeypatch, name):
    view = plaza.Match(plaza.load(name)).state.view(0)
    monkeypatch.setattr(thinking, "COMPILED", False)
    assert 0 < thinking.budget("hard", view)["iterations"] < view.game.iterations["hard"] / 10
    assert thinking.budget("easy", view) == {}
    monkeypatch.setattr(thinking, "COMPILED", True)
    assert thinking.budget("hard", view) == {}

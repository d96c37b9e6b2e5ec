"""The subscription to a table."""

import contextlib
import json

from plaza.tables import limits
from plaza.tables.operations import Caller, follow
from tests.support.tables import followed, heard, ok


def test_two_tabs_and_a_dropped_connection_end_at_the_same_table(host, name):
    table = host.table(name, ["human", "human"])
    with table.live(0) as steady:
        with table.live(0) as dropped:
            table.play(3)
            early = followed(dropped, table.now()["version"])["log"]
        table.play(5)
        with table.live(0, since=len(early)) as returned:
            table.play(3)
            truth = table.get(0)
            late = followed(returned, truth["version"])
            assert {**late, "log": early + late["log"]} == truth
            assert followed(steady, truth["version"]) == truth


def test_presence_is_shown_and_does_not_change_the_version(table):
    def connected(message):
        return [seat["connected"] for seat in message["seats"]]

    with table.live() as spectator:
        first = heard(spectator)
        assert connected(first) == [False, False, False]
        with table.live(0, also=[table.tokens[2], "not a token"]):
            arrived = heard(spectator)
        left = heard(spectator)
    assert (connected(arrived), connected(left)) == ([True, False, True], [False, False, False])
    assert [(message["version"], message["log"]) for message in (arrived, left)] == [(first["version"], [])] * 2


def test_a_reader_who_falls_behind_gets_the_latest_table_with_every_entry(host, table):
    answers = host.run(follow(host.hall, Caller(), "table.watch", {"id": table.id}))

    async def next_table():
        return json.loads((await anext(answers)).content)

    first = host.run(next_table())
    table.play(5)
    assert host.run(next_table()) == table.get(since=first["log_length"])
    host.run(answers.aclose())
    assert not host.hall.rooms[table.id].watchers


def test_spectators_cannot_crowd_out_the_players(table, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_A_SEAT", 2)
    with contextlib.ExitStack() as stack:
        firsts = [heard(stack.enter_context(table.live(who))) for who in (None, "host", None, 0)]
    assert [first.get("code") for first in firsts] == [None, None, "too_many_sockets", None]


def test_deleting_a_table_tells_those_who_watch_it(table):
    with table.live(1) as messages:
        heard(messages)
        ok(table.call("table.delete", "host"))
        assert heard(messages)["code"] == "no_such_table"

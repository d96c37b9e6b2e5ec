"""The WebSocket."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from plaza.server import limits
from tests.support.server import heard, ok


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        heard(socket, lambda _: False)
    return closed.value.rcvd.code


def followed(socket, version):
    """The last message up to that version, with all the entries that came on the way."""
    messages = [heard(socket)]
    while messages[-1]["version"] < version:
        messages.append(heard(socket))
    return {**messages[-1], "log": [entry for message in messages for entry in message["log"]]}


def test_two_tabs_and_a_dropped_connection_end_at_the_same_table(server, name):
    table = server.table(name, ["human", "human"])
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


@pytest.mark.parametrize(
    ("greeting", "code", "closing"),
    [
        ('{"token": "wrong", "since": 0}', "bad_token", 4401),
        ('{"since": -1}', "invalid_request", 4422),
        ("hello", "invalid_request", 4422),
        (b"\xff", "invalid_request", 4422),
    ],
)
def test_a_bad_greeting_is_told_why(table, greeting, code, closing):
    with connect(table.socket_url, proxy=None) as socket:
        socket.send(greeting)
        assert heard(socket)["code"] == code
        assert closing_code(socket) == closing


def test_socket_messages_are_limited_in_size_and_number(table):
    with table.live(0) as socket:
        socket.send("x" * (limits.SOCKET_MESSAGE_BYTES + 1))
        assert closing_code(socket) == 1009
    with table.live(0) as socket:
        for _ in range(limits.SOCKET_MESSAGES_A_MINUTE + 1):
            socket.send(json.dumps({}))
        assert closing_code(socket) == 4429


def test_deleting_a_table_tells_those_who_watch_it(table):
    with table.live(1) as socket:
        heard(socket)
        ok(table.ui("DELETE", "", "host"))
        assert heard(socket)["code"] == "no_such_table"
    with table.live(1) as socket:
        assert closing_code(socket) == 4404

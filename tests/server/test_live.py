"""The WebSocket."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from plaza.server.http import limits
from tests.support.tables import followed, heard, ok


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        heard(socket, lambda _: False)
    return closed.value.rcvd.code


def test_a_socket_follows_the_table_from_any_entry_and_shows_presence(table):
    with table.live() as spectator:
        first = heard(spectator)
        with table.live(0, since=2) as seated:
            assert heard(spectator)["seats"][0]["connected"] and not first["seats"][0]["connected"]
            table.play(3)
            truth = table.get(0, since=2)
            assert followed(seated, truth["version"]) == truth
        heard(spectator, lambda message: not message["seats"][0]["connected"])


@pytest.mark.parametrize(
    ("greeting", "code", "closing"),
    [
        ('{"token": "wrong", "since": 0}', "bad_token", 4401),
        ('{"since": -1}', "invalid_request", 4422),
        ('{"token": 5}', "invalid_request", 4422),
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
        ok(table.call("table.delete", "host"))
        assert heard(socket)["code"] == "no_such_table"
    with table.live(1) as socket:
        assert closing_code(socket) == 4404


def test_only_a_subscription_can_be_had_by_name(server, table):
    for operation, key, value in (("table.watch", "id", table.id), ("table.read", "code", "no_such_operation")):
        with connect(f"ws://127.0.0.1:{server.port}/ui/{operation}", proxy=None) as socket:
            socket.send(json.dumps({"id": table.id}))
            assert heard(socket)[key] == value

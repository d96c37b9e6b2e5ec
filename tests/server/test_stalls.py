"""Clients that stop sending, or stop reading, are dropped. The server here has limits of seconds and kilobytes."""

import contextlib
import select
import socket

import psutil
import pytest

from tests.support.server import Server, until
from tests.support.tables import PATIENCE

LIMITS = {"BODY_SECONDS": 1, "REPLY_SECONDS": 1, "QUIET_SECONDS": 1, "UNFINISHED_BODY_BYTES": 50_000}
POST = b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 30001\r\n\r\n" + b" " * 30_000


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("strict"), limits=LIMITS | {"REQUESTS_AHEAD": 1000}) as server:
        yield server


@contextlib.contextmanager
def sent(server, content):
    with socket.socket() as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        connection.settimeout(PATIENCE)
        connection.connect(("127.0.0.1", server.port))
        connection.sendall(content)
        yield connection


def is_held(server, connection):
    held = psutil.Process(server.process.pid).net_connections()
    return connection.getsockname() in [tuple(each.raddr) for each in held]


def test_a_body_that_stalls_is_refused_and_so_are_many_at_once(strict):
    for _ in range(2):  # the allowance comes back
        with sent(strict, POST) as one, sent(strict, POST) as other:
            assert sorted(each.recv(12) for each in (one, other)) == [b"HTTP/1.1 408", b"HTTP/1.1 429"]


def test_a_head_that_stalls_or_never_starts_is_dropped(strict):
    with sent(strict, b"GET / HTTP/1.1\r\nHost: loc") as one, sent(strict, b"") as other:
        until(lambda: len(select.select([one, other], [], [], 0.1)[0]) == 2)


def test_a_client_that_never_reads_is_dropped(strict):
    with sent(strict, b"GET /openapi.json HTTP/1.1\r\nHost: localhost\r\n\r\n" * 1000) as connection:
        until(lambda: is_held(strict, connection))
        until(lambda: not is_held(strict, connection))
        received = b""
        with contextlib.suppress(ConnectionError):
            while more := connection.recv(2**20):
                received += more
        assert 0 < received.count(b"HTTP/1.1 200") < 1000


def test_requests_cannot_be_piled_up_on_one_connection(server):
    with sent(server, b"GET /icon.svg HTTP/1.1\r\nHost: localhost\r\n\r\n" * 100) as connection:
        assert connection.recv(12) == b"HTTP/1.1 400"

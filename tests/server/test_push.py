"""Web Push, against a mock service on loopback."""

import base64
import contextlib
import json
import os
import queue
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import http_ece
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.people import Browser
from tests.support.server import Server, until
from tests.support.tables import PATIENCE, refusal

KEY, AUTH = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)


def spelled(content):
    return base64.urlsafe_b64encode(content).decode().rstrip("=")


def subscription(endpoint):
    point = KEY.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return {"endpoint": endpoint, "expirationTime": None, "keys": {"p256dh": spelled(point), "auth": spelled(AUTH)}}


@contextlib.contextmanager
def service():
    """It answers with the status that the path names."""
    posts = queue.Queue()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            posts.put((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(int(self.path[1:]))
            self.send_header("Location", "/201")
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as mock:
        threading.Thread(target=mock.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{mock.server_port}", posts
        mock.shutdown()


def pass_the_turn(server, browser):
    table = server.table("plague", ["human"] * 2)
    browser.hold(table, 1 - table.now()["to_move"])
    table.play(1)


def test_a_closed_phone_is_told_of_its_turn_and_of_nothing_else(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with service() as (url, posts), Server(tmp_path, limits={"PUSH_ADDRESS": f"{url}/.*"}) as server:
        ann = Browser(server, "Ann")
        key = bytes(ann("me.push")["key"])
        ann("me.subscribe", subscription=subscription(f"{url}/201"))
        server.restart()
        pass_the_turn(server, ann)
        headers, body = posts.get(timeout=PATIENCE)
        assert json.loads(http_ece.decrypt(body, private_key=KEY, auth_secret=AUTH)) == {"text": "Your turn in Plague."}
        assert f"k={spelled(key)}" in headers["Authorization"]

        ann("me.subscribe", subscription=subscription(f"{url}/307"))
        pass_the_turn(server, ann)
        until(lambda: "A push failed" in server.output)
        assert posts.qsize() == 1  # it was not followed elsewhere

        ann("me.subscribe", subscription=subscription(f"{url}/410"))
        pass_the_turn(server, ann)
        until(lambda: not ann("me.push")["is_on"])


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://web.push.apple.com/Qa", True),
        ("https://wns2-db5p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com.plaza.example/a", False),
        ("https://fcm.googleapis.com@plaza.example/a", False),
        ("https://plaza.example/.push.apple.com/a", False),
    ],
)
def test_only_the_browsers_own_services_are_taken(server, endpoint, is_known):
    """This person has no seat, so nothing is ever posted."""
    response = Browser(server, "Ann").call("me.subscribe", subscription=subscription(endpoint))
    assert response.is_success if is_known else refusal(response) == (422, "unknown_push_service")

"""Who may reach the server, and how much they may send. Everything here stays on loopback."""

import shutil
import socket
import subprocess
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from typer.testing import CliRunner
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

import plaza
from plaza.cli import app
from plaza.server import run
from plaza.server.http import limits
from plaza.server.http.address import Address, origin_of
from plaza.tables.limits import EDITIONS_A_MINUTE
from tests.support.server import Server, until
from tests.support.tables import PATIENCE, heard, ok, refusal

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"


def test_by_default_it_listens_on_loopback_only(server):
    listening = [each for each in psutil.Process(server.process.pid).net_connections() if each.status == "LISTEN"]
    assert [each.laddr.ip for each in listening] == ["127.0.0.1"]


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost", 200), ("[::1]:80", 200), ("other.example", 403), ("localhost.other.example", 403), ("[", 403)],
)
def test_only_its_own_names_are_answered(server, host, status):
    assert server.http.get("/icon.svg", headers={"Host": host}).status_code == status


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1", "http://localhost"])
def test_another_sites_page_is_refused(server, table, any_game, origin):
    body = {"game": any_game, "seats": ["human"] * 2}
    assert refusal(server.http.post("/api/tables", json=body, headers={"Origin": origin})) == (403, "wrong_origin")
    assert server.http.post("/api/tables", json=body, headers={"Origin": server.url}).status_code == 201
    with pytest.raises(InvalidStatus, match="403"), table.live(0, origin=origin):
        pass


def test_a_socket_to_anything_else_is_refused(server):
    for path in ("/", "/kit.js", "/api/tables"):
        with pytest.raises(InvalidStatus):
            connect(f"ws://127.0.0.1:{server.port}{path}", proxy=None)


def test_every_response_has_the_strict_policy(server, table):
    for path in ("/", "/table.html", "/kit.js", "/nowhere", f"/api/tables/{table.id}"):
        response = server.http.get(path)
        assert response.status_code == (404 if path == "/nowhere" else 200)
        policy = response.headers["content-security-policy"]
        assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert response.headers["cache-control"] == "no-store"


def test_tokens_are_in_no_file_and_no_log(server, table):
    table.play(2)
    kept = server.output.encode() + b"".join(file.read_bytes() for file in server.data.glob("plaza*"))
    assert table.id.encode() in kept
    assert not any(token.encode() in kept for token in [table.host_token, *table.tokens.values()])


def test_a_large_body_is_refused_declared_or_not(server):
    large = b" " * (limits.BODY_BYTES + 1)
    assert refusal(server.http.post("/api/tables", content=large)) == (413, "too_large")
    assert refusal(server.http.post("/api/tables", content=iter([large[:100], large[100:]]))) == (413, "too_large")


def test_headers_that_never_end_are_refused(server):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nLong: " + b"x" * limits.HEAD_BYTES)
        assert connection.recv(12) == b"HTTP/1.1 400"


def test_long_headers_are_refused_though_they_come_at_once(server):
    assert server.http.get("/icon.svg", headers={"Long": "x" * (limits.HEAD_BYTES - 1000)}).status_code == 200
    assert server.http.get("/icon.svg", headers={"Long": "x" * 100_000}).status_code == 400


def test_limits_go_by_the_address_that_a_local_proxy_gives(server):
    def attempt(sender):
        # It is only a header: nothing is sent there.
        body = {"game": "none", "seats": [], "edition": {}}
        return server.http.post("/api/tables", json=body, headers={"X-Forwarded-For": sender}).status_code

    assert 429 in (attempt("127.0.0.2") for _ in range(2 * EDITIONS_A_MINUTE + 1))
    assert attempt("127.0.0.3") == 422


def test_share_listens_everywhere_and_prints_the_address_for_phones(monkeypatch, tmp_path):
    """With made-up interfaces, and without starting the server."""
    interfaces = {"lo": "127.0.0.1", "containers": "172.17.0.1", "wifi": "192.168.1.23", "unplugged": "192.168.0.9"}
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in interfaces.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "unplugged") for name in entries}
    )
    configs = []
    monkeypatch.setattr(run, "run", lambda config, _: configs.append(config))
    CliRunner().invoke(app, ["serve", "--share", "--data", str(tmp_path)], catch_exceptions=False)
    (config,) = configs
    address = Address(config.host, config.port, config.public_url)
    assert (config.host, address.local) == ("0.0.0.0", "http://127.0.0.1:7529")
    assert address.nearby == ["http://192.168.1.23:7529", "http://172.17.0.1:7529"]
    assert "join at http://192.168.1.23:7529" in run.greeting(config, address) and address.is_shared
    assert address.answers_to("192.168.1.23:7529") and not address.answers_to("other.example:7529")
    assert not Address("127.0.0.1", 7529, None).answers_to("192.168.1.23:7529")
    entries.clear()
    assert "No local network" in run.greeting(config, Address(config.host, config.port, None))


def test_a_public_url_is_spelled_as_a_browser_would():
    assert origin_of("HTTPS://Plaza.Example:443/") == "https://plaza.example"
    for url in ("plaza.example", "https://plaza.example/games", "ftp://plaza.example", "http://x:port"):
        with pytest.raises(plaza.PlazaError, match="--public-url"):
            origin_of(url)


@pytest.mark.parametrize("host", ["$http_host", "$proxy_host"])
def test_a_game_through_nginx_as_the_docs_set_it_up(tmp_path, any_game, host):
    """Whether the proxy passes Host on or, as some tunnels do, rewrites it."""
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if nginx is None:
        pytest.skip("nginx is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    public = f"http://plaza.example:{port}"
    with Server(tmp_path, "--public-url", public) as server:
        location = HOSTING.read_text().partition("```nginx")[2].partition("```")[0]
        location = location.replace("7529", str(server.port)).replace("$http_host", host)
        folders = "".join(
            f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
            f"http {{ access_log off; {folders} server {{ listen 127.0.0.1:{port}; {location} }} }}"
        )
        with subprocess.Popen([nginx, "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as proxy:
            try:
                until((tmp_path / "pid").exists)
                server.http.base_url = f"http://127.0.0.1:{port}"
                server.http.headers = {"Host": f"plaza.example:{port}", "Origin": public}
                table = server.table(any_game, ["human"] * 2)
                link = ok(table.call("table.link"))
                assert (link["link"], link["shared"]) == (f"{public}/t/{table.id}", True)
                through = socket.create_connection(("127.0.0.1", port))
                with connect(
                    f"ws://plaza.example:{port}/api/tables/{table.id}/live", sock=through, origin=public
                ) as live:
                    live.send("{}")
                    version = heard(live)["version"]
                    table.play(1)
                    assert heard(live)["version"] > version
                assert server.http.get("/icon.svg", headers={"Origin": "http://other.example"}).status_code == 403
            finally:
                proxy.kill()

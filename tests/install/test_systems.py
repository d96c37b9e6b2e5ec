"""The server under other systems' conditions, which are made up here. Every socket is on loopback."""

import asyncio
import errno
import mimetypes
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from types import SimpleNamespace

import httpx
import psutil
import pytest
from starlette.applications import Starlette

from plaza.server.http import pages
from plaza.server.http.address import Address, listen
from plaza.server.runtime import windows

WIFI = "A4-C3-F0-12-34-56"
OTHER_ADAPTERS = {
    "VirtualBox": ("0A-00-27-00-00-0C", "192.168.56.1"),
    "VMware": ("00-50-56-C0-00-08", "192.168.132.1"),
    "Parallels": ("00:1c:42:00:00:08", "10.211.55.2"),
    "WSL": ("00-15-5D-AA-BB-CC", "172.28.16.1"),
    "libvirt": ("52:54:00:aa:bb:cc", "192.168.122.1"),
    "WireGuard": (None, "10.8.0.6"),
}


@pytest.fixture
def adapters(monkeypatch):
    """Takes each adapter's hardware address, and then its others."""

    def entry(address):
        return SimpleNamespace(family=socket.AF_INET6 if ":" in address else socket.AF_INET, address=address)

    def plug_in(*adapters):
        found = {
            f"Ethernet {number}": [*map(entry, addresses), SimpleNamespace(family=psutil.AF_LINK, address=hardware)]
            if hardware
            else [*map(entry, addresses)]
            for number, (hardware, *addresses) in enumerate(adapters)
        }
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(found, SimpleNamespace(isup=True)))

    return plug_in


@pytest.mark.parametrize("wifi", ["192.168.1.23", "10.0.0.7", "172.20.10.2"])
def test_the_wifi_comes_before_virtual_adapters_and_tunnels(adapters, wifi):
    adapters(*OTHER_ADAPTERS.values(), (WIFI, wifi))
    address = Address("0.0.0.0", 7529, None)
    assert address.public == f"http://{wifi}:7529"
    assert len(address.nearby) == len(OTHER_ADAPTERS) + 1


def test_ipv6_addresses_are_offered_only_where_the_server_listens_to_them(adapters):
    adapters((WIFI, "fe80::1234%en0", "fd00::23", "192.168.1.23"))
    assert Address("::", 7529, None).nearby == ["http://192.168.1.23:7529", "http://[fd00::23]:7529"]
    assert Address("0.0.0.0", 7529, None).nearby == ["http://192.168.1.23:7529"]


def test_listening_on_every_ipv6_address_takes_in_ipv4(monkeypatch):
    asked = []

    def on_loopback(address, family, backlog, create=socket.create_server):
        asked.append((*address, family))
        return create(("127.0.0.1", 0))

    monkeypatch.setattr(socket, "create_server", on_loopback)
    with listen("::", 0) as listeners:
        assert asked == [("::", 0, socket.AF_INET6), ("0.0.0.0", listeners[0].getsockname()[1], socket.AF_INET)]
    assert [listener.fileno() for listener in listeners] == [-1, -1]


def test_no_type_that_a_browser_needs_comes_from_the_registry(monkeypatch):
    async def type_of(path):
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as client:
            return (await client.get(path.relative_to(pages.WEB).as_posix())).headers["content-type"].partition(";")[0]

    files = {path.suffix: path for path in pages.WEB.rglob("*.*")}
    mimetypes.init()
    for suffix in files:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    pages.add_pages(app := Starlette())
    sent = {suffix: asyncio.run(type_of(path)) for suffix, path in files.items()}
    assert "text/plain" not in sent.values()
    assert sent.items() >= {".css": "text/css", ".svg": "image/svg+xml", ".js": "text/javascript"}.items()


def left_in_mid_handshake():
    error = OSError(errno.EINVAL, "The specified network name is no longer available")
    error.winerror = 64
    return error


@pytest.mark.parametrize("mended", [False, True])
def test_the_listener_outlives_failures_to_accept(mended):
    """In asyncio's own code for Windows, which alone closes it."""

    async def serve(listener):
        loop, served = asyncio.get_running_loop(), []
        outcomes = [left_in_mid_handshake(), OSError(errno.ENOBUFS, "No buffer space"), ("a phone", "its address")]

        async def accept(_):
            outcome = outcomes.pop(0) if outcomes else await loop.create_future()
            if isinstance(outcome, OSError):
                raise outcome
            return outcome

        def start(listener):
            return asyncio.ensure_future(windows.next_connection(accept, listener) if mended else accept(listener))

        proactor_loop = SimpleNamespace(
            _proactor=SimpleNamespace(accept=start),
            _accept_futures={},
            _debug=False,
            _make_socket_transport=lambda connection, *_, **__: served.append(connection),
            call_soon=loop.call_soon,
            call_exception_handler=lambda _: None,
            is_closed=loop.is_closed,
        )
        BaseProactorEventLoop._start_serving(proactor_loop, object, listener)
        async with asyncio.timeout(30):
            while not served and listener.fileno() != -1:
                await asyncio.sleep(0.01)
        return served

    with socket.socket() as listener:
        served = asyncio.run(serve(listener))
    if not mended and served:
        pytest.skip("this Python's own loop goes on accepting")
    assert served == (["a phone"] if mended else [])


def test_only_a_visitors_leaving_goes_unreported():
    reported = []
    loop = SimpleNamespace(default_exception_handler=reported.append)
    contexts = [{"exception": error} for error in (left_in_mid_handshake(), ConnectionResetError(), OSError())] + [{}]
    for context in contexts:
        windows.report(loop, context)
    assert reported == contexts[2:]

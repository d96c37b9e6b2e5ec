"""Where the server listens, and the names by which it may be reached."""

import contextlib
import errno
import ipaddress
import os
import socket
from collections.abc import Iterator
from urllib.parse import urlsplit

from plaza.core.errors import PlazaError, quoted
from plaza.server.http.networks import network_addresses

EVERYWHERE = ("0.0.0.0", "::")


@contextlib.contextmanager
def listen(host: str, port: int) -> Iterator[list[socket.socket]]:
    """`::` means IPv4 too. One socket for both would disguise those visitors, and a local proxy, as `::ffff:…`."""
    with contextlib.ExitStack() as stack:
        listeners = [stack.enter_context(_listener(host, port))]
        if host == "::":
            listeners.append(stack.enter_context(_listener("0.0.0.0", listeners[0].getsockname()[1])))
        yield listeners


def _listener(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=4096)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PlazaError(f"Port {port} is already in use. Choose another with --port.") from error
        raise PlazaError(f"The server cannot listen on {host}, port {port}: {error.strerror}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener


def origin_of(url: str) -> str:
    """A public URL as a browser spells it in an Origin header."""
    try:
        parts = urlsplit(url)
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise PlazaError(f"--public-url {quoted(url)} is not a URL: {error}.") from error
    if parts.scheme not in ("http", "https") or not name or parts.path.strip("/") or parts.query or parts.fragment:
        raise PlazaError(f"--public-url takes a site with no path, such as https://plaza.example, not {quoted(url)}.")
    return _url(parts.scheme, name, port)


class Address:
    """`local` opens on this machine. `public` goes into links and QR codes."""

    def __init__(self, host: str, port: int, public_url: str | None) -> None:
        self.local = _url("http", {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
        self._on_network = not _is_loopback(host)
        names = network_addresses(with_ipv6=host == "::") if host in EVERYWHERE else []
        self.nearby = [_url("http", name, port) for name in names]
        self.public = origin_of(public_url) if public_url else next(iter(self.nearby), self.local)
        self.is_shared = not _is_loopback(_name_in(self.public)) or public_url is not None
        self._names = {"localhost", host.lower(), _name_in(self.public)}
        if self._on_network:
            machine = socket.gethostname().lower()
            self._names |= {machine, f"{machine.partition('.')[0]}.local"}

    def answers_to(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but it cannot be a bare IP address."""
        name = _name_in(f"//{host}")
        return name in self._names or _is_loopback(name) or (self._on_network and _as_ip(name) is not None)

    def trusts(self, origin: str, host: str) -> bool:
        """Whether a page from `origin` is one of ours. A proxy may have rewritten `host`."""
        return origin in (self.public, f"http://{host}", f"https://{host}")


def allow_many_sockets() -> None:
    """Systems often start a process with room for 256 or 1,024."""
    if os.name == "posix":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if most == resource.RLIM_INFINITY else most  # macOS refuses more
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))


def _url(scheme: str, name: str, port: int | None) -> str:
    usual = port in (None, 443 if scheme == "https" else 80)
    return f"{scheme}://{f'[{name}]' if ':' in name else name}{'' if usual else f':{port}'}"


def _name_in(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _as_ip(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    address = _as_ip(name)
    return address.is_loopback if address else name == "localhost"

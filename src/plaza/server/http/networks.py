"""This machine's addresses on local networks, from its adapters alone: nothing is sent."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

import psutil  # type: ignore[import-untyped]

# How the hardware addresses begin of the adapters that VirtualBox, VMware, Parallels, Hyper-V and Docker add.
_VIRTUAL = ("0a:00:27", "08:00:27", "00:50:56:c0", "00:1c:42", "00:15:5d", "02:42")


def network_addresses(with_ipv6: bool) -> list[str]:
    """The likeliest to reach a phone comes first."""
    running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    families = (socket.AF_INET, socket.AF_INET6) if with_ipv6 else (socket.AF_INET,)
    doubts = {}
    for name, entries in psutil.net_if_addrs().items():
        hardware = next((entry.address for entry in entries if entry.family == psutil.AF_LINK), "")
        for address in (ip_address(entry.address) for entry in entries if entry.family in families):
            if name in running and not (address.is_loopback or address.is_link_local):
                doubts[str(address)] = _doubts(address, hardware.lower().replace("-", ":"))
    return sorted(doubts, key=doubts.__getitem__)


def _doubts(address: IPv4Address | IPv6Address, hardware: str) -> tuple[bool, ...]:
    """Reasons to think that no phone is on this network, the weightiest first. Names say nothing on Windows."""
    is_tunnel = not hardware
    # On a home's network the router has the first address. A machine has it on networks that it makes for itself.
    is_first = address.packed[-1] == 1
    return (
        is_tunnel or is_first or hardware.startswith(_VIRTUAL),
        address.version == 6,
        not str(address).startswith("192.168."),
        not str(address).startswith("10."),
    )

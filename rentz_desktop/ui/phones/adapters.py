"""The addresses at which phones might reach this computer."""

import os
import re
from collections.abc import Iterable, Iterator
from ipaddress import IPv4Address
from itertools import product
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from rentz_desktop.remote.pairing import Pairing

LOOPBACK = "127.0.0.1"
_ANY_PORT = 0
_TYPE = QNetworkInterface.InterfaceType
# Virtual machines, containers and VPNs often call their adapters Ethernet.
_VIRTUAL_NAMES = re.compile(
    r"^(br-|bridge|docker|lx[cd]|podman|tap|tun|utun|veth|virbr|vmnet|wg|zt)"
    r"|hamachi|hyper-v|tailscale|vbox|virtual|vmware|vpn|wireguard|wsl|zerotier",
    re.IGNORECASE,
)


class Adapter(NamedTuple):
    name: str
    address: str
    kind: QNetworkInterface.InterfaceType = _TYPE.Unknown


class Place(NamedTuple):
    """Where the user wants the server to listen. What is None is left to the program."""

    address: str | None = None
    port: int | None = None


def _told_place() -> Place:
    """What `RENTZ_LISTEN=ADDRESS[:PORT]` in the environment asks for."""
    address, _, port = os.environ.get("RENTZ_LISTEN", "").partition(":")
    return Place(address or None, int(port) if port.isdecimal() and int(port) < 2**16 else None)


def find() -> list[Adapter]:
    """The likeliest first."""
    if address := _told_place().address:
        return [Adapter("RENTZ_LISTEN", address)]
    return by_likelihood(_of_this_computer())


def places_to_try(wanted: Place, pairing: Pairing) -> list[tuple[str, int]]:
    """Unless it is told otherwise, a host listens where it did before, so its phones find it."""
    told = _told_place()
    address = wanted.address or told.address
    port = told.port if wanted.port is None else wanted.port
    addresses = [address] if address else [pairing.address, *(each.address for each in find())]
    ports = [pairing.port, _ANY_PORT]
    if port or (port == _ANY_PORT and not pairing.address):
        ports = [port]
    return list(product(filter(None, addresses), ports))


def by_likelihood(adapters: Iterable[Adapter]) -> list[Adapter]:
    def doubts(adapter: Adapter) -> tuple[bool, ...]:
        address = IPv4Address(adapter.address)
        is_physical = adapter.kind in (_TYPE.Wifi, _TYPE.Ethernet)
        return (
            address.is_link_local,  # The adapter has found no router.
            adapter.address.endswith(".1"),  # At home the router has it, so this is virtual.
            not is_physical or bool(_VIRTUAL_NAMES.search(adapter.name)),
            not address.is_private,
            adapter.kind is not _TYPE.Wifi,
            not adapter.address.startswith("192.168."),
        )

    return sorted(adapters, key=doubts)


def _of_this_computer() -> Iterator[Adapter]:
    for interface in QNetworkInterface.allInterfaces():
        is_running = QNetworkInterface.InterfaceFlag.IsRunning in interface.flags()
        for entry in interface.addressEntries() if is_running else ():
            address = entry.ip()
            is_ipv4 = address.protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
            if is_ipv4 and not address.isLoopback():
                yield Adapter(interface.humanReadableName(), address.toString(), interface.type())

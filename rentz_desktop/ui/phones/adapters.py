"""The addresses at which phones might reach this computer."""

import os
import re
from collections.abc import Iterable, Iterator
from ipaddress import IPv4Address
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from rentz_desktop.remote.pairing import USUAL_PORT

LOOPBACK = "127.0.0.1"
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


def find() -> list[Adapter]:
    """The likeliest first. `RENTZ_LISTEN=ADDRESS[:PORT]` in the environment replaces them all."""
    if address := _wanted()[0]:
        return [Adapter("RENTZ_LISTEN", address)]
    return by_likelihood(_of_this_computer())


def usual_port() -> int:
    port = _wanted()[1]
    return int(port) if port.isdecimal() and int(port) < 2**16 else USUAL_PORT


def by_likelihood(adapters: Iterable[Adapter]) -> list[Adapter]:
    def doubts(adapter: Adapter) -> tuple[bool, ...]:
        address = IPv4Address(adapter.address)
        is_physical = adapter.kind in (_TYPE.Wifi, _TYPE.Ethernet)
        return (
            address.is_link_local,  # The adapter has found no router.
            not is_physical or bool(_VIRTUAL_NAMES.search(adapter.name)),
            not address.is_private,
            adapter.kind is not _TYPE.Wifi,
            not adapter.address.startswith("192.168."),
        )

    return sorted(adapters, key=doubts)


def _wanted() -> tuple[str, str]:
    address, _, port = os.environ.get("RENTZ_LISTEN", "").partition(":")
    return address, port


def _of_this_computer() -> Iterator[Adapter]:
    for interface in QNetworkInterface.allInterfaces():
        is_running = QNetworkInterface.InterfaceFlag.IsRunning in interface.flags()
        for entry in interface.addressEntries() if is_running else ():
            address = entry.ip()
            is_ipv4 = address.protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
            if is_ipv4 and not address.isLoopback():
                yield Adapter(interface.humanReadableName(), address.toString(), interface.type())

"""Loads the networks and statistics that `python -m tools.opponents` writes to weights.zip."""

import json
import struct
import zipfile
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from importlib import resources

from rentz_desktop.engine.contracts import BUILT_IN, Contract
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.scoring import tariff

from .kernel.features import FEATURES_VERSION
from .kernel.policy import Network
from .kernel.primitives import REFINER_WEIGHTS, WEIGHTS
from .kernel.refiner import RefinerNetwork

FILE = resources.files("rentz_desktop.ai") / "weights.zip"
VERSION_ENTRY = "features-version"
PACKING = struct.Struct(f"<{WEIGHTS}h")
STEPS = 64  # A weight is multiplied by this and stored as a whole number.
REFINER_PACKING = struct.Struct(f"<{REFINER_WEIGHTS}e")
# A pick needs every contract's main network, and judging the opponents' styles needs the naive ones
# of the earlier deals. The others serve only rounds that are being played.
_ROUNDS_AT_ONCE = 3


class OwnKind(StrEnum):
    """The kinds of own contract that have networks, each trained on many random contracts."""

    LOSS = "own-loss"
    GAIN = "own-gain"
    LAST_TRICK_LOSS = "own-last-trick-loss"  # The last trick holds at least half of the points.
    LAST_TRICK_GAIN = "own-last-trick-gain"
    REVERSE_LAYOUT = "own-reverse-layout"  # Going out first is the worst result.


NetworkName = Contract | OwnKind
NETWORK_NAMES: tuple[NetworkName, ...] = (*BUILT_IN, *OwnKind)
# These contracts also have a guess at the hidden cards, and a refiner.
REFINED = (
    *(Contract.KING, Contract.QUEENS, Contract.DIAMONDS, Contract.TRICKS),
    *(Contract.TOTALS_MINUS, Contract.TOTALS_PLUS, Contract.RENTZ),
)


class WeightsError(Exception):
    """The archive lacks a network, or was trained on other features."""


@dataclass(frozen=True, slots=True)
class ContractStats:
    """How a contract tends to go at one table size, as shares of `ContractRules.scale`."""

    edges: list[float]  # These are the chooser's, for sample hands that all contracts share.
    spread: float  # This is the standard deviation of a seat's score.


def name_for(rules: Rules, contract: Contract) -> NetworkName:
    """The name of the networks that play a contract."""
    if contract in BUILT_IN:
        return contract
    if prizes := rules.prizes(contract):
        # Rentz's networks see only the gaps between prizes, so they suit any that fall.
        return Contract.RENTZ if prizes[0] > prizes[-1] else OwnKind.REVERSE_LAYOUT
    points = tariff(rules, contract)
    if 2 * abs(points.last_trick) >= abs(points.total):
        return OwnKind.LAST_TRICK_GAIN if points.total > 0 else OwnKind.LAST_TRICK_LOSS
    return OwnKind.GAIN if points.total > 0 else OwnKind.LOSS


def network_for(rules: Rules, contract: Contract) -> Network:
    return network(name_for(rules, contract))


@cache
def network(name: NetworkName) -> Network:
    return unpack(_read(name, "weights"))


@cache
def naive_network(name: NetworkName) -> Network:
    """The network that rates moves as if all later cards were played at random."""
    return unpack(_read(name, "naive"))


@lru_cache(maxsize=_ROUNDS_AT_ONCE)
def guess_network(contract: Contract) -> Network:
    return unpack(_read(contract, "guess"))


@lru_cache(maxsize=_ROUNDS_AT_ONCE)
def refiner_network(contract: Contract) -> RefinerNetwork:
    return RefinerNetwork(REFINER_PACKING.unpack(_read(contract, "refiner")))


@cache
def stats(contract: Contract, seats: int) -> ContractStats:
    """The figures that training measured for a built-in contract."""
    return ContractStats(**json.loads(_read(contract, "json"))[str(seats)])


def check_version(archive: zipfile.ZipFile) -> None:
    found = archive.read(VERSION_ENTRY).decode() if VERSION_ENTRY in archive.namelist() else "none"
    if found != str(FEATURES_VERSION):
        raise WeightsError(
            f"The weights have features version {found}, but the code has {FEATURES_VERSION}. "
            "Train all contracts again with: python -m tools.opponents"
        )


def unpack(packed: bytes) -> Network:
    return Network([step / STEPS for step in PACKING.unpack(packed)])


def _read(name: NetworkName, suffix: str) -> bytes:
    with FILE.open("rb") as file, zipfile.ZipFile(file) as archive:
        check_version(archive)
        if f"{name}.{suffix}" not in archive.namelist():
            raise WeightsError(
                f'The opponents have no weights for "{name}". Train them with: '
                f"python -m tools.opponents --contract {name} (add --quick for a short run)"
            )
        return archive.read(f"{name}.{suffix}")

"""Loads the networks and statistics that `python -m tools.opponents` writes to weights.zip."""

import json
import struct
import zipfile
from dataclasses import dataclass
from functools import cache
from importlib import resources

from rentz_desktop.engine.contracts import Contract

from .kernel.features import FEATURES_VERSION
from .kernel.policy import Network
from .kernel.primitives import WEIGHTS

FILE = resources.files("rentz_desktop.ai") / "weights.zip"
VERSION_ENTRY = "features-version"
PACKING = struct.Struct(f"<{WEIGHTS}h")
STEPS = 64  # A weight is multiplied by this and stored as a whole number.


class WeightsError(Exception):
    """The archive lacks a contract, or was trained on other features."""


@dataclass(frozen=True, slots=True)
class ContractStats:
    """How a contract tends to go at one table size, as shares of `ContractRules.scale`."""

    edges: list[float]  # These are the chooser's, for sample hands that all contracts share.
    spread: float  # This is the standard deviation of a seat's score.


@cache
def network(contract: Contract) -> Network:
    return _unpack(_read(contract, "weights"))


@cache
def naive_network(contract: Contract) -> Network:
    """The network that rates moves as if all later cards were played at random."""
    return _unpack(_read(contract, "naive"))


@cache
def stats(contract: Contract, seats: int) -> ContractStats:
    return ContractStats(**json.loads(_read(contract, "json"))[str(seats)])


def check_version(archive: zipfile.ZipFile) -> None:
    found = archive.read(VERSION_ENTRY).decode() if VERSION_ENTRY in archive.namelist() else "none"
    if found != str(FEATURES_VERSION):
        raise WeightsError(
            f"The weights have features version {found}, but the code has {FEATURES_VERSION}. "
            "Train all contracts again with: python -m tools.opponents"
        )


def _unpack(packed: bytes) -> Network:
    # Equal weights share one float. A float for each would leave megabytes of holes in the heap.
    steps = PACKING.unpack(packed)
    weights = {step: step / STEPS for step in set(steps)}
    return Network([weights[step] for step in steps])


def _read(contract: Contract, suffix: str) -> bytes:
    with FILE.open("rb") as file, zipfile.ZipFile(file) as archive:
        check_version(archive)
        if f"{contract}.{suffix}" not in archive.namelist():
            raise WeightsError(
                f'The opponents have no weights for "{contract}". Train them with: '
                f"python -m tools.opponents --contract {contract} (add --quick for a short run)"
            )
        return archive.read(f"{contract}.{suffix}")

"""What was learned, as `python -m tools.opponents` leaves it in weights.zip."""

import json
import struct
import zipfile
from dataclasses import dataclass
from functools import cache
from importlib import resources

from rentz_desktop.engine.contracts import Contract

from .kernel.policy import Network
from .kernel.primitives import WEIGHTS

FILE = resources.files("rentz_desktop.ai") / "weights.zip"
PACKING = struct.Struct(f"<{WEIGHTS}h")
STEPS = 64  # A weight is stored as a whole number of these parts of 1.


@dataclass(frozen=True, slots=True)
class ContractStats:
    """How a contract tends to go at one table size, in parts of what is at stake."""

    edges: list[float]  # What sample hands promise the chooser. Every contract has the same hands.
    spread: float  # The standard deviation of a seat's score.


@cache
def network(contract: Contract) -> Network:
    return _unpack(f"{contract}.weights")


@cache
def naive_network(contract: Contract) -> Network:
    """How moves look to one who expects all later cards to fall at random."""
    return _unpack(f"{contract}.naive")


@cache
def stats(contract: Contract, seats: int) -> ContractStats:
    return ContractStats(**json.loads(_read(f"{contract}.json"))[str(seats)])


def _unpack(name: str) -> Network:
    # Most steps recur, and a float for each weight would leave megabytes of holes in the heap.
    steps = PACKING.unpack(_read(name))
    weights = {step: step / STEPS for step in set(steps)}
    return Network([weights[step] for step in steps])


def _read(name: str) -> bytes:
    with FILE.open("rb") as file, zipfile.ZipFile(file) as archive:
        return archive.read(name)

"""The types of house rule. Each knows a rule's default and range, and how to read and write it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from . import fields
from .contracts import OWN, SIMPLE, Contract
from .errors import Cause, RecordError

HIGHEST_POINTS = 10_000

# What a rule may depend on: "seats", "cards_each", and the rules declared before it.
Earlier = Mapping[str, Any]
# An amount is a fixed number, or a function that computes one from those values.
Amount = int | Callable[[Earlier], int]


class RuleType:
    def default(self, earlier: Earlier) -> Any:
        """The value of a rule that a record leaves out."""
        raise NotImplementedError

    def read(self, key: str, value: object, earlier: Earlier) -> Any:
        """Check a value from a record. Raises RecordError."""
        raise NotImplementedError

    def write(self, value: Any) -> object:
        """The value in the form that a record stores."""
        return value


@dataclass(frozen=True)
class Flag(RuleType):
    default_value: bool

    def default(self, earlier: Earlier) -> bool:
        return self.default_value

    def read(self, key: str, value: object, earlier: Earlier) -> bool:
        return fields.flag(key, value)


@dataclass(frozen=True)
class Number(RuleType):
    default_value: Amount
    low: int
    high: Amount

    def default(self, earlier: Earlier) -> int:
        return self.default_value(earlier) if callable(self.default_value) else self.default_value

    def highest(self, earlier: Earlier) -> int:
        return self.high(earlier) if callable(self.high) else self.high

    def read(self, key: str, value: object, earlier: Earlier) -> int:
        return fields.integer(key, value, self.low, self.highest(earlier))


@dataclass(frozen=True)
class Choice(RuleType):
    """One member of the enum that the default belongs to."""

    default_value: StrEnum

    def default(self, earlier: Earlier) -> StrEnum:
        return self.default_value

    def read(self, key: str, value: object, earlier: Earlier) -> StrEnum:
        return fields.choice(key, value, type(self.default_value))

    def write(self, value: StrEnum) -> str:
        return str(value)


@dataclass(frozen=True)
class ContractList(RuleType):
    """One or more of the allowed contracts, each once. An own contract must have been defined."""

    default_value: str  # The ids, with spaces between them.
    allowed: tuple[Contract, ...]

    def default(self, earlier: Earlier) -> tuple[Contract, ...]:
        return tuple(map(Contract, self.default_value.split()))

    def read(self, key: str, value: object, earlier: Earlier) -> tuple[Contract, ...]:
        items = fields.sequence(key, value)
        contracts = tuple(fields.choice(key, item, self.allowed) for item in items)
        if not contracts:
            raise RecordError(Cause.EMPTY_LIST, key=key)
        fields.check_distinct(key, contracts)
        if undefined := [c for c in OWN[len(earlier["own"]) :] if c in contracts]:
            raise RecordError(Cause.OWN_UNDEFINED, value=undefined[0])
        return contracts

    def write(self, value: tuple[Contract, ...]) -> list[str]:
        return [*map(str, value)]


class Points(RuleType):
    """The points of each simple contract, without their sign, as pairs of a key and an amount."""

    def default(self, earlier: Earlier) -> tuple[tuple[str, int], ...]:
        return tuple((simple.points_key, abs(simple.points)) for simple in SIMPLE.values())

    def read(self, key: str, value: object, earlier: Earlier) -> tuple[tuple[str, int], ...]:
        given, defaults = fields.mapping(key, value), dict(self.default(earlier))
        fields.check_known(key, given, defaults)
        return tuple(
            (name, fields.integer(f"{key}.{name}", points, 1, HIGHEST_POINTS))
            for name, points in {**defaults, **given}.items()
        )

    def write(self, value: tuple[tuple[str, int], ...]) -> dict[str, int]:
        return dict(value)


class Prizes(RuleType):
    """The Rentz prize for each place, from first to last."""

    def default(self, earlier: Earlier) -> tuple[int, ...]:
        return tuple(100 * behind for behind in reversed(range(earlier["seats"])))

    def read(self, key: str, value: object, earlier: Earlier) -> tuple[int, ...]:
        items = fields.sequence(key, value)
        prizes = [fields.integer(key, item, 0, HIGHEST_POINTS) for item in items]
        if len(prizes) != earlier["seats"]:
            raise RecordError(Cause.PRIZE_COUNT, seats=earlier["seats"])
        if prizes != sorted(prizes, reverse=True):
            raise RecordError(Cause.PRIZES_RISE)
        return tuple(prizes)

    def write(self, value: tuple[int, ...]) -> list[int]:
        return list(value)

"""The contracts that a family makes up, and the names that it gives to the built-in ones."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from . import fields, parts
from .cards import HAND_SIZE
from .contracts import BUILT_IN, OWN, Contract
from .errors import Cause, RecordError, quote
from .parts import LAST_TRICK, TRICK, Part
from .players import is_valid_name
from .rule_types import HIGHEST_POINTS, Earlier, RuleType

LONGEST_CONTRACT_NAME = 24


@dataclass(frozen=True, slots=True)
class OwnContract:
    """A trick contract, which has `amounts`, or one that is played as Rentz is, for `prizes`."""

    name: str
    amounts: tuple[tuple[Part, int], ...] = ()  # Signed points for each of a part.
    prizes: tuple[int, ...] = ()  # The first player out comes first.

    @classmethod
    def read(cls, value: object, seats: int, cards_each: int = HAND_SIZE) -> "OwnContract":
        """Check an entry of a record's "own". Raises RecordError."""
        entry = fields.mapping("own[]", value)
        name = _name("own[].name", fields.required(entry, "name"))
        fields.check_known("own[]", entry, ("name", "prizes", "cards", TRICK, LAST_TRICK))
        if "prizes" not in entry:
            return cls(name, amounts=_amounts(name, entry, seats, cards_each))
        if entry.keys() != {"name", "prizes"}:
            raise RecordError(Cause.OWN_TWO_KINDS, name=name)
        return cls(name, prizes=read_prizes(name, entry["prizes"], seats))

    def write(self) -> dict[str, Any]:
        if self.prizes:
            return {"name": self.name, "prizes": list(self.prizes)}
        cards = {part: amount for part, amount in self.amounts if parts.counts_cards(part)}
        tricks = {part: amount for part, amount in self.amounts if part not in cards}
        return {"name": self.name, **({"cards": cards} if cards else {}), **tricks}

    def parts(self, seats: int, cards_each: int = HAND_SIZE) -> dict[Part, int]:
        """The amounts that can score with the deck for this many players."""
        return {part: n for part, n in self.amounts if n and parts.supply(part, seats, cards_each)}


def _name(key: str, value: object) -> str:
    name = fields.string(key, value)
    if not is_valid_name(name) or len(name) > LONGEST_CONTRACT_NAME:
        raise RecordError(Cause.BAD_CONTRACT_NAME, value=quote(name))
    return name


def _amount(key: str, value: object) -> int:
    return fields.integer(key, value, -HIGHEST_POINTS, HIGHEST_POINTS)


def _amounts(
    name: str, entry: Mapping[str, object], seats: int, cards_each: int
) -> tuple[tuple[Part, int], ...]:
    amounts = []
    for key, value in fields.mapping("own[].cards", entry.get("cards", {})).items():
        if not parts.counts_cards(part := str(key).strip().upper()):
            raise RecordError(Cause.OWN_BAD_KEY, name=name, value=quote(key))
        amounts.append((part, _amount(f"own[].cards.{part}", value)))
    fields.check_distinct("own[].cards", (part for part, _ in amounts))
    amounts += [(p, _amount(f"own[].{p}", entry[p])) for p in (TRICK, LAST_TRICK) if p in entry]
    if len({amount > 0 for _, amount in amounts if amount}) > 1:
        raise RecordError(Cause.OWN_TWO_SIGNS, name=name)
    if not OwnContract(name, tuple(amounts)).parts(seats, cards_each):
        raise RecordError(Cause.OWN_NO_SCORE, name=name, seats=seats)
    return tuple(amounts)


def read_prizes(name: str, value: object, seats: int) -> tuple[int, ...]:
    """Check the prizes of the own contract that has this name. Raises RecordError."""
    prizes = [_amount("own[].prizes", item) for item in fields.sequence("own[].prizes", value)]
    if len(prizes) != seats:
        raise RecordError(Cause.OWN_PRIZE_COUNT, name=name, seats=seats)
    if prizes[0] == prizes[-1] or prizes != sorted(prizes, reverse=prizes[0] > prizes[-1]):
        raise RecordError(Cause.OWN_PRIZE_ORDER, name=name)
    return tuple(prizes)


class OwnContracts(RuleType):
    """The family's contracts. The first has the id own-1, and so on."""

    def default(self, earlier: Earlier) -> tuple[OwnContract, ...]:
        return ()

    def read(self, key: str, value: object, earlier: Earlier) -> tuple[OwnContract, ...]:
        entries = fields.sequence(key, value)
        if len(entries) > len(OWN):
            raise RecordError(Cause.OWN_COUNT, most=len(OWN))
        seats, cards_each = earlier["seats"], earlier["cards_each"]
        return tuple(OwnContract.read(entry, seats, cards_each) for entry in entries)

    def write(self, value: tuple[OwnContract, ...]) -> list[dict[str, Any]]:
        return [contract.write() for contract in value]


class Names(RuleType):
    """The family's names for built-in contracts, as pairs of a contract and a name."""

    def default(self, earlier: Earlier) -> tuple[tuple[Contract, str], ...]:
        return ()

    def read(self, key: str, value: object, earlier: Earlier) -> tuple[tuple[Contract, str], ...]:
        given = fields.mapping(key, value)
        fields.check_known(key, given, BUILT_IN)
        return tuple((c, _name(f"{key}.{c}", given[c])) for c in BUILT_IN if c in given)

    def write(self, value: tuple[tuple[Contract, str], ...]) -> dict[str, str]:
        return {str(contract): name for contract, name in value}

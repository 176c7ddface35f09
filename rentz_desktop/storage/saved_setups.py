"""What the setup dialog remembers of the last choices."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from rentz_desktop.engine import fields
from rentz_desktop.engine.cards import HAND_SIZE, deal_sizes
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.errors import Cause, RecordError, quote
from rentz_desktop.engine.fields import OnFault
from rentz_desktop.engine.players import Kind, Player, read_players, write_players
from rentz_desktop.engine.rules import HIGHEST_STAKE, NeveForced, Preset, Rules

from .rule_sets import RuleSet, read_rule_set, write_rule_set


class SavedSetup(NamedTuple):
    """The choices in the setup dialog from which a match was started."""

    players: tuple[Player, ...]
    house: Preset | RuleSet = Preset.STANDARD
    picks: int | None = None  # None means that everyone picks every contract.
    stake: int = 10
    neve: bool = False
    open_hands: bool = False
    cards_each: int = HAND_SIZE  # Only a table with real cards can have another number.

    def with_rules_from(self, rule_sets: Sequence[RuleSet]) -> "SavedSetup":
        """The setup with its set of rules as that is now, or the standard ones if it is gone."""
        if not isinstance(house := self.house, RuleSet):
            return self
        current = (rule_set for rule_set in rule_sets if rule_set.name == house.name)
        return self._replace(house=next(current, Preset.STANDARD))

    @property
    def house_rules(self) -> Rules:
        """The house rules at this table, before the length, the stake and neve are applied."""
        house, seats, each = self.house, len(self.players), self.cards_each
        if isinstance(house, Preset):
            return Rules.parse(seats, house.settings(seats), each)
        return Rules.parse(seats, house.settings(seats, each), each)

    @property
    def rules(self) -> Rules:
        full = self.house_rules
        picks = min(self.picks or len(full.contracts), len(full.contracts))
        neve = self.neve or full.neve_forced is not NeveForced.NEVER
        return replace(full, picks=picks, stake=self.stake, neve=neve)


def write_setup(setup: SavedSetup) -> dict[str, Any]:
    house = setup.house
    return {
        "players": write_players(setup.players),
        "house": house if isinstance(house, Preset) else write_rule_set(house),
        "picks": setup.picks,
        "stake": setup.stake,
        "neve": setup.neve,
        "open_hands": setup.open_hands,
        **({} if setup.cards_each == HAND_SIZE else {"cards_each": setup.cards_each}),
    }


def read_setup(data: Mapping[str, object], on_fault: OnFault) -> SavedSetup:
    """Read a setup, using the default for each bad value. Bad player names raise RecordError."""
    entries = fields.sequence("players", fields.required(data, "players"))
    defaults = SavedSetup(read_players([_repaired_player(entry, on_fault) for entry in entries]))
    readers: dict[str, Callable[[str, object], Any]] = {
        "house": _read_house,
        "picks": partial(fields.integer, low=1, high=len(Contract)),
        "stake": partial(fields.integer, low=0, high=HIGHEST_STAKE),
        "neve": fields.flag,
        "open_hands": fields.flag,
        "cards_each": partial(_read_cards_each, seats=len(entries)),
    }
    values = {
        key: fields.or_else(getattr(defaults, key), partial(read, key, data[key]), on_fault)
        for key, read in readers.items()
        if data.get(key) is not None
    }
    return defaults._replace(**values)


def _read_house(key: str, value: object) -> Preset | RuleSet:
    return read_rule_set(value) if isinstance(value, dict) else fields.choice(key, value, Preset)


def _read_cards_each(key: str, value: object, seats: int) -> int:
    if type(value) is int and value in deal_sizes(seats):
        return value
    choices = ", ".join(map(str, deal_sizes(seats)))
    raise RecordError(Cause.NOT_A_CHOICE, key=key, choices=choices, value=quote(value))


def _repaired_player(value: object, on_fault: OnFault) -> dict[str, object]:
    entry = fields.mapping("players[]", value)
    kind = partial(fields.choice, "kind", entry.get("kind"), Kind)
    hints = partial(fields.flag, "hints", entry.get("hints", True))
    return {
        **entry,
        "kind": fields.or_else(Kind.NORMAL, kind, on_fault),
        "hints": fields.or_else(True, hints, on_fault),
    }

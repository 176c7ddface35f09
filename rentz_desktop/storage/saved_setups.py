"""What the setup dialog remembers: the last choices, and the user's named sets of house rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from rentz_desktop.engine import fields
from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.contracts import OWN, Contract
from rentz_desktop.engine.fields import OnFault
from rentz_desktop.engine.own_contracts import OwnContract
from rentz_desktop.engine.players import Kind, Player, read_players, write_players
from rentz_desktop.engine.rule_types import Number, Prizes
from rentz_desktop.engine.rules import HIGHEST_STAKE, HOUSE_RULES, NeveForced, Preset, Rules


class RuleSet(NamedTuple):
    """A named set of house rules. It is saved for one number of players, and adapts to others."""

    name: str
    rules: Rules

    def settings(self, seats: int) -> dict[str, Any]:
        """These rules as a record would store them, adapted to this number of players."""
        saved = self.rules
        settings, at_size = saved.to_record(), saved.values | {"seats": seats}
        for key, rule in HOUSE_RULES.items():
            value = saved.values[key]
            if saved.is_default(key):  # Omit it, so the new size's default applies.
                settings.pop(key, None)
            elif isinstance(rule, Number):
                settings[key] = min(value, rule.highest(at_size))
            elif isinstance(rule, Prizes):
                settings[key] = list(_for_places(value, seats))
        return settings | self._own_settings(seats)

    def unplayable(self, seats: int) -> list[OwnContract]:
        """The own contracts that score only cards which the deck for this many players lacks."""
        return [own for own in self.rules.own if not (own.prizes or own.parts(seats))]

    def _own_settings(self, seats: int) -> dict[str, Any]:
        """The own contracts for this many players. Those after an unplayable one move up."""
        saved, unplayable = self.rules, self.unplayable(seats)
        if not saved.own:
            return {}
        kept = {c: own for c, own in zip(OWN, saved.own, strict=False) if own not in unplayable}
        ids = dict(zip(kept, OWN, strict=False))
        played = [str(ids.get(c, c)) for c in saved.contracts if c in ids or c not in OWN]
        contracts = played or [Contract.RENTZ.value]  # A match needs at least one contract.
        resized = (replace(own, prizes=_for_places(own.prizes, seats)) for own in kept.values())
        return {
            "own": [own.write() for own in resized],
            "contracts": contracts,
            "picks": min(saved.picks, len(contracts)),
        }


def _for_places(prizes: tuple[int, ...], seats: int) -> tuple[int, ...]:
    """The first prizes and the last stay. Any further places get the last prize too."""
    return (*prizes[:-1], *prizes[-1:] * seats)[: seats - 1] + prizes[-1:]


class SavedSetup(NamedTuple):
    """The choices in the setup dialog from which a match was started."""

    players: tuple[Player, ...]
    house: Preset | RuleSet = Preset.STANDARD
    picks: int | None = None  # None means that everyone picks every contract.
    stake: int = 10
    neve: bool = False
    open_hands: bool = False

    def with_rules_from(self, rule_sets: Sequence[RuleSet]) -> "SavedSetup":
        """The setup with its set of rules as that is now, or the standard ones if it is gone."""
        if not isinstance(house := self.house, RuleSet):
            return self
        current = (rule_set for rule_set in rule_sets if rule_set.name == house.name)
        return self._replace(house=next(current, Preset.STANDARD))

    @property
    def house_rules(self) -> Rules:
        """The house rules at this table, before the length, the stake and neve are applied."""
        return Rules.parse(len(self.players), self.house.settings(len(self.players)))

    @property
    def rules(self) -> Rules:
        full = self.house_rules
        picks = min(self.picks or len(full.contracts), len(full.contracts))
        neve = self.neve or full.neve_forced is not NeveForced.NEVER
        return replace(full, picks=picks, stake=self.stake, neve=neve)


def write_rule_set(rule_set: RuleSet) -> dict[str, Any]:
    rules = rule_set.rules
    return {"name": rule_set.name, "seats": rules.seats, "rules": rules.to_record()}


def read_rule_set(value: object) -> RuleSet:
    data = fields.mapping("rule_sets[]", value)
    seats = fields.required(data, "seats")
    return RuleSet(
        fields.string("name", fields.required(data, "name")),
        Rules.parse(
            fields.integer("seats", seats, min(TABLE_SIZES), max(TABLE_SIZES)),
            fields.mapping("rules", fields.required(data, "rules")),
        ),
    )


def write_setup(setup: SavedSetup) -> dict[str, Any]:
    house = setup.house
    return {
        "players": write_players(setup.players),
        "house": house if isinstance(house, Preset) else write_rule_set(house),
        "picks": setup.picks,
        "stake": setup.stake,
        "neve": setup.neve,
        "open_hands": setup.open_hands,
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
    }
    values = {
        key: fields.or_else(getattr(defaults, key), partial(read, key, data[key]), on_fault)
        for key, read in readers.items()
        if data.get(key) is not None
    }
    return defaults._replace(**values)


def _read_house(key: str, value: object) -> Preset | RuleSet:
    return read_rule_set(value) if isinstance(value, dict) else fields.choice(key, value, Preset)


def _repaired_player(value: object, on_fault: OnFault) -> dict[str, object]:
    entry = fields.mapping("players[]", value)
    kind = partial(fields.choice, "kind", entry.get("kind"), Kind)
    hints = partial(fields.flag, "hints", entry.get("hints", True))
    return {
        **entry,
        "kind": fields.or_else(Kind.NORMAL, kind, on_fault),
        "hints": fields.or_else(True, hints, on_fault),
    }

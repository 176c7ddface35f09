"""What the setup dialog remembers: a table, and a family's own rules."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ..engine import fields
from ..engine.actions import Contract
from ..engine.cards import TABLE_SIZES
from ..engine.record import read_players, write_players
from ..engine.rules import HIGHEST_STAKE, Preset, Rules
from ..engine.setup import Player


class RuleSet(NamedTuple):
    """House rules under a name. They were made at one table size, and stretch to the others."""

    name: str
    rules: Rules

    def settings(self, seats: int) -> dict[str, Any]:
        made, usual = self.rules, Rules.parse(self.rules.seats, {})
        settings = made.to_record()
        *places, last = made.rentz_prizes
        settings["rentz_prizes"] = [*[*places, *[last] * seats][: seats - 1], last]
        settings["refusals"] = min(made.refusals, seats)
        # What follows the number of players by default goes on doing so.
        for key in ("rentz_prizes", "refusals"):
            if getattr(made, key) == getattr(usual, key):
                del settings[key]
        return settings


class TableChoice(NamedTuple):
    players: tuple[Player, ...]
    house: Preset | RuleSet = Preset.STANDARD
    picks: int | None = None  # None for every contract.
    stake: int = 10
    neve: bool = False
    open_hands: bool = False

    @property
    def rules(self) -> Rules:
        full = Rules.parse(len(self.players), self.house.settings(len(self.players)))
        picks = min(self.picks or len(full.contracts), len(full.contracts))
        return replace(full, picks=picks, stake=self.stake, neve=self.neve)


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


def write_table(table: TableChoice) -> dict[str, Any]:
    house = table.house
    return {
        "players": write_players(table.players),
        "house": house if isinstance(house, Preset) else write_rule_set(house),
        "picks": table.picks,
        "stake": table.stake,
        "neve": table.neve,
        "open_hands": table.open_hands,
    }


def read_table(data: Mapping[str, object]) -> TableChoice:
    house, picks = fields.required(data, "house"), data.get("picks")
    return TableChoice(
        read_players(fields.required(data, "players")),
        read_rule_set(house) if isinstance(house, dict) else fields.choice("house", house, Preset),
        None if picks is None else fields.integer("picks", picks, 1, len(Contract)),
        fields.integer("stake", fields.required(data, "stake"), 1, HIGHEST_STAKE),
        fields.flag("neve", fields.required(data, "neve")),
        fields.flag("open_hands", fields.required(data, "open_hands")),
    )

"""The user's named sets of house rules, and how they adapt to each number of players."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rentz_desktop.engine import RecordError, fields
from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.contracts import OWN, Contract
from rentz_desktop.engine.errors import Cause
from rentz_desktop.engine.own_contracts import OwnContract
from rentz_desktop.engine.rule_types import HIGHEST_POINTS, Number
from rentz_desktop.engine.rules import HOUSE_RULES, NeveForced, Rules

Prizes = tuple[int, ...]  # One for each place, so their number says for which table they are.
OtherPrizes = tuple[tuple[Contract, Prizes], ...]


class RuleSet(NamedTuple):
    """A named set of house rules. It is written for one number of players, and adapts to others."""

    name: str
    rules: Rules
    other_prizes: OtherPrizes = ()  # Those that the family has given for other numbers of players.

    def settings(self, seats: int) -> dict[str, Any]:
        """The rules as a record would store them, adapted to this number of players."""
        saved = self.rules
        settings, at_size = saved.to_record(), saved.values | {"seats": seats}
        for key, rule in HOUSE_RULES.items():
            if saved.is_default(key):  # Omit it, so the new size's default applies.
                del settings[key]
            elif isinstance(rule, Number):
                settings[key] = min(saved.values[key], rule.highest(at_size))
        settings["rentz_prizes"] = list(self.prizes(Contract.RENTZ, seats))
        return settings | self._own_settings(seats)

    def given_prizes(self, contract: Contract) -> dict[int, Prizes]:
        """The prizes of a layout contract that the set holds, by the number of players."""
        given = [self.rules.prizes(contract), *(p for c, p in self.other_prizes if c is contract)]
        return {len(prizes): prizes for prizes in given if prizes}

    def prizes(self, contract: Contract, seats: int) -> Prizes:
        """A contract's prizes at this table. They follow from those for the nearest size."""
        given = self.given_prizes(contract)
        if not given:
            return ()
        nearest = given[min(given, key=lambda size: (abs(size - seats), -size))]
        if contract is Contract.RENTZ and nearest == Rules.parse(len(nearest), {}).rentz_prizes:
            return Rules.parse(seats, {}).rentz_prizes
        return _for_places(nearest, seats)

    def unplayable(self, seats: int) -> list[OwnContract]:
        """The own contracts that score only cards which the deck for this many players lacks."""
        return [own for own in self.rules.own if not (own.prizes or own.parts(seats))]

    def edited(self, name: str, shown: Rules, origins: Sequence[Contract | None]) -> "RuleSet":
        """The set after an editor for one table has made `shown` of it. All the rest stays.

        `origins` gives the id that each own contract had before, or None for a new one.
        """
        before, kept = self.rules, self._with_unshown(shown)
        prizes = {Contract.RENTZ: self._edited_prizes(Contract.RENTZ, shown.rentz_prizes)}
        for contract, own, origin in zip(OWN, kept.own, origins, strict=False):
            prizes[contract] = self._edited_prizes(origin, own.prizes)
        at_table = RuleSet(name, kept, _apart_from(kept.seats, prizes))
        # The set stays written for its own size, unless the changes cannot be put that way.
        with contextlib.suppress(RecordError):
            rules = Rules.parse(before.seats, at_table.settings(before.seats))
            if kept.refusals == self._at(kept.seats).refusals:
                rules = replace(rules, refusals=before.refusals)
            rewritten = RuleSet(name, rules, _apart_from(before.seats, prizes))
            if rewritten._at(kept.seats) == kept and not at_table.unplayable(before.seats):
                return rewritten
        return at_table

    def _at(self, seats: int) -> Rules:
        return Rules.parse(seats, self.settings(seats))

    def _with_unshown(self, shown: Rules) -> Rules:
        """The shown rules with the set's stake, length and neve, and its order of the contracts."""
        old = self._at(shown.seats)
        lists = ("contracts", "totals_minus", "totals_plus")
        orders = {k: old.values[k] for k in lists if {*old.values[k]} == {*shown.values[k]}}
        return replace(
            shown,
            stake=old.stake,
            picks=shown.picks if old.is_default("picks") else min(old.picks, shown.picks),
            neve=shown.neve or (old.neve and old.neve_forced is NeveForced.NEVER),
            **orders,
        )

    def _edited_prizes(self, origin: Contract | None, entered: Prizes) -> dict[int, Prizes]:
        if not (origin and entered):
            return {len(entered): entered} if entered else {}
        is_unchanged = entered == self.prizes(origin, len(entered))
        return self.given_prizes(origin) | ({} if is_unchanged else {len(entered): entered})

    def _own_settings(self, seats: int) -> dict[str, Any]:
        """The own contracts for this many players. Those after an unplayable one move up."""
        saved, unplayable = self.rules, self.unplayable(seats)
        if not saved.own:
            return {}
        kept = {c: own for c, own in zip(OWN, saved.own, strict=False) if own not in unplayable}
        ids = dict(zip(kept, OWN, strict=False))
        played = [str(ids.get(c, c)) for c in saved.contracts if c in ids or c not in OWN]
        contracts = played or [Contract.RENTZ.value]  # A match needs at least one contract.
        resized = (replace(own, prizes=self.prizes(c, seats)) for c, own in kept.items())
        return {
            "own": [own.write() for own in resized],
            "contracts": contracts,
            "picks": min(saved.picks, len(contracts)),
        }


def _for_places(prizes: Prizes, seats: int) -> Prizes:
    """The first prizes and the last stay. Any further places get the last prize too."""
    return (*prizes[:-1], *prizes[-1:] * seats)[: seats - 1] + prizes[-1:]


def _apart_from(seats: int, prizes: Mapping[Contract, Mapping[int, Prizes]]) -> OtherPrizes:
    return tuple(
        (contract, given[size])
        for contract, given in prizes.items()
        for size in sorted(given.keys() - {seats})
    )


def write_rule_set(rule_set: RuleSet) -> dict[str, Any]:
    rules, others = rule_set.rules, dict[str, list[list[int]]]()
    for contract, prizes in rule_set.other_prizes:
        others.setdefault(str(contract), []).append(list(prizes))
    data = {"name": rule_set.name, "seats": rules.seats, "rules": rules.to_record()}
    return data | ({"other_prizes": others} if others else {})


def read_rule_set(value: object) -> RuleSet:
    """Raises RecordError."""
    data = fields.mapping("rule_sets[]", value)
    rules = Rules.parse(
        _table_size("seats", fields.required(data, "seats")),
        fields.mapping("rules", fields.required(data, "rules")),
    )
    layouts = [c for c in (Contract.RENTZ, *OWN[: len(rules.own)]) if rules.prizes(c)]
    others = tuple(
        (fields.choice("other_prizes", contract, layouts), _read_prizes(prizes))
        for contract, lists in fields.mapping("other_prizes", data.get("other_prizes", {})).items()
        for prizes in fields.sequence("other_prizes", lists)
    )
    sizes = [(contract, rules.seats) for contract in layouts] + [(c, len(p)) for c, p in others]
    if len({*sizes}) < len(sizes):
        raise RecordError(Cause.REPEATED, key="other_prizes", value=max(sizes, key=sizes.count)[1])
    rule_set = RuleSet(fields.string("name", fields.required(data, "name")), rules, others)
    for _, prizes in others:  # The rules know which prizes a contract may have.
        Rules.parse(len(prizes), rule_set.settings(len(prizes)))
    return rule_set


def _table_size(key: str, value: object) -> int:
    return fields.integer(key, value, min(TABLE_SIZES), max(TABLE_SIZES))


def _read_prizes(value: object) -> Prizes:
    prizes = fields.sequence("other_prizes[]", value)
    _table_size("other_prizes[].length", len(prizes))
    return tuple(
        fields.integer("other_prizes[][]", n, -HIGHEST_POINTS, HIGHEST_POINTS) for n in prizes
    )

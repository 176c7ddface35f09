"""The user's named sets of house rules, and how they adapt to each number of players."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rentz_desktop.engine import RecordError, fields
from rentz_desktop.engine.cards import HAND_SIZE, TABLE_SIZES
from rentz_desktop.engine.contracts import OWN, Contract
from rentz_desktop.engine.errors import Cause
from rentz_desktop.engine.own_contracts import OwnContract
from rentz_desktop.engine.prizes import Prizes, certain_prizes, likely_prizes
from rentz_desktop.engine.rule_types import HIGHEST_POINTS, Number
from rentz_desktop.engine.rules import HOUSE_RULES, NeveForced, Rules

OtherPrizes = tuple[tuple[Contract, Prizes], ...]


class RuleSet(NamedTuple):
    """A named set of house rules. It is written for one number of players, and adapts to others."""

    name: str
    rules: Rules
    other_prizes: OtherPrizes = ()  # Those that the family has given for other numbers of players.
    derived_prizes: tuple[Contract, ...] = ()  # Those whose prizes in `rules` nobody has given.

    def settings(self, seats: int, cards_each: int = HAND_SIZE) -> dict[str, Any]:
        """The rules as a record would store them, adapted to this table. Prizes may be guessed."""
        saved = self.rules
        settings, at_size = saved.to_record(), saved.values | {"seats": seats}
        for key, rule in HOUSE_RULES.items():
            if saved.is_default(key):  # Omit it, so the new size's default applies.
                del settings[key]
            elif isinstance(rule, Number):
                settings[key] = min(saved.values[key], rule.highest(at_size))
        settings["rentz_prizes"] = list(self.prizes(Contract.RENTZ, seats))
        return settings | self._own_settings(seats, cards_each)

    def given_prizes(self, contract: Contract) -> dict[int, Prizes]:
        """The prizes that the family has given for a layout contract, by the number of players."""
        written = () if contract in self.derived_prizes else self.rules.prizes(contract)
        given = [written, *(p for c, p in self.other_prizes if c is contract)]
        return {len(prizes): prizes for prizes in given if prizes}

    def prizes(self, contract: Contract, seats: int) -> Prizes:
        """A contract's prizes at this table: given, continued evenly, or else guessed."""
        given = self.given_prizes(contract).values()
        return likely_prizes(given, seats) if given else ()

    def guessed_in(self, played: Rules) -> list[Contract]:
        """The set's contracts that a match with rules made from it would play for a guess."""
        ids, seats = self._own_ids(played.seats, played.cards_each), played.seats
        return [
            contract
            for contract in _layouts(self.rules)
            if ids.get(contract, contract) in played.contracts
            and not certain_prizes(self.given_prizes(contract).values(), seats)
        ]

    def with_prizes(self, answers: Mapping[Contract, Prizes]) -> "RuleSet":
        """The set with these prizes too, each for the table that has so many places."""
        prizes = {contract: self.given_prizes(contract) for contract in _layouts(self.rules)}
        for contract, answer in answers.items():
            prizes[contract][len(answer)] = answer
        return _with_given(self.name, self.rules, prizes)

    def unplayable(self, seats: int, cards_each: int = HAND_SIZE) -> list[OwnContract]:
        """The own contracts that score only cards which the deck for this table lacks."""
        return [own for own in self.rules.own if not (own.prizes or own.parts(seats, cards_each))]

    def edited(self, name: str, shown: Rules, origins: Sequence[Contract | None]) -> "RuleSet":
        """The set after an editor for one table has made `shown` of it. All the rest stays.

        `origins` gives the id that each own contract had before, or None for a new one.
        """
        before, kept = self.rules, self._with_unshown(shown)
        prizes = {Contract.RENTZ: self._edited_prizes(Contract.RENTZ, shown.rentz_prizes)}
        for contract, own, origin in zip(OWN, kept.own, origins, strict=False):
            prizes[contract] = self._edited_prizes(origin, own.prizes)
        at_table = _with_given(name, kept, prizes)
        # The set stays written for its own size, unless the changes cannot be put that way.
        with contextlib.suppress(RecordError):
            rules = Rules.parse(before.seats, at_table.settings(before.seats))
            if kept.refusals == self._at(kept.seats).refusals:
                rules = replace(rules, refusals=before.refusals)
            if not at_table.unplayable(before.seats):
                rewritten = _with_given(name, rules, prizes)
                if rewritten._at(kept.seats) == kept:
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

    def _own_ids(self, seats: int, cards_each: int) -> dict[Contract, Contract]:
        """The own contracts' ids at this table. Those after an unplayable one move up."""
        unplayable = self.unplayable(seats, cards_each)
        kept = (c for c, own in zip(OWN, self.rules.own, strict=False) if own not in unplayable)
        return dict(zip(kept, OWN, strict=False))

    def _own_settings(self, seats: int, cards_each: int) -> dict[str, Any]:
        saved, ids = self.rules, self._own_ids(seats, cards_each)
        if not saved.own:
            return {}
        played = [str(ids.get(c, c)) for c in saved.contracts if c in ids or c not in OWN]
        contracts = played or [Contract.RENTZ.value]  # A match needs at least one contract.
        resized = (replace(saved.own[OWN.index(c)], prizes=self.prizes(c, seats)) for c in ids)
        return {
            "own": [own.write() for own in resized],
            "contracts": contracts,
            "picks": min(saved.picks, len(contracts)),
        }


def _layouts(rules: Rules) -> list[Contract]:
    """The contracts that have prizes, whether or not they are played."""
    return [c for c in (Contract.RENTZ, *OWN[: len(rules.own)]) if rules.prizes(c)]


def _with_given(
    name: str, rules: Rules, prizes: Mapping[Contract, Mapping[int, Prizes]]
) -> RuleSet:
    """A set of these rules, in which only `prizes` count as given by the family."""
    written = {c: likely_prizes(prizes[c].values(), rules.seats) for c in _layouts(rules)}
    own = (replace(o, prizes=written.get(c, ())) for c, o in zip(OWN, rules.own, strict=False))
    return RuleSet(
        name,
        replace(rules, rentz_prizes=written[Contract.RENTZ], own=tuple(own)),
        tuple((c, prizes[c][n]) for c in written for n in sorted(prizes[c]) if n != rules.seats),
        tuple(c for c in written if rules.seats not in prizes[c]),
    )


def write_rule_set(rule_set: RuleSet) -> dict[str, Any]:
    rules, others = rule_set.rules, dict[str, list[list[int]]]()
    for contract, prizes in rule_set.other_prizes:
        others.setdefault(str(contract), []).append(list(prizes))
    data = {"name": rule_set.name, "seats": rules.seats, "rules": rules.to_record()}
    optional = {"other_prizes": others, "derived_prizes": [*map(str, rule_set.derived_prizes)]}
    return data | {key: value for key, value in optional.items() if value}


def read_rule_set(value: object) -> RuleSet:
    """Raises RecordError."""
    data = fields.mapping("rule_sets[]", value)
    rules = Rules.parse(
        _table_size("seats", fields.required(data, "seats")),
        fields.mapping("rules", fields.required(data, "rules")),
    )
    layouts = _layouts(rules)
    others = tuple(
        (fields.choice("other_prizes", contract, layouts), _read_prizes(prizes))
        for contract, lists in fields.mapping("other_prizes", data.get("other_prizes", {})).items()
        for prizes in fields.sequence("other_prizes", lists)
    )
    sizes = [(contract, rules.seats) for contract in layouts] + [(c, len(p)) for c, p in others]
    if len({*sizes}) < len(sizes):
        raise RecordError(Cause.REPEATED, key="other_prizes", value=max(sizes, key=sizes.count)[1])
    derived = tuple(
        fields.choice("derived_prizes", contract, dict(others))
        for contract in fields.sequence("derived_prizes", data.get("derived_prizes", ()))
    )
    rule_set = RuleSet(fields.string("name", fields.required(data, "name")), rules, others, derived)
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

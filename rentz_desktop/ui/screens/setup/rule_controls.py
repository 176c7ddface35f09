"""The editor's control for each type of house rule, and the words for each rule."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from rentz_desktop.engine import rule_types
from rentz_desktop.engine.contracts import BUILT_IN, SIMPLE, Contract
from rentz_desktop.engine.rule_types import HIGHEST_POINTS
from rentz_desktop.engine.rules import HOUSE_RULES, AceRule, Opening, Rules
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.contracts import describe_built_in
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.inputs import Chip, Segments, Switch, explained
from rentz_desktop.ui.widgets.labels import Caption, Label
from rentz_desktop.ui.widgets.layouts import Box, across, down
from rentz_desktop.ui.widgets.stepper import Stepper


class Wording(NamedTuple):
    title: str
    note: str = ""  # A line of explanation under the title of a flag or a number.
    choices: Mapping[StrEnum, str] = {}


class Control(NamedTuple):
    layout: Box
    value: Callable[[], Any]  # What is chosen now, as a record would hold it.
    inputs: Mapping[Any, Any]  # The widgets, by the contract, key or place that each one sets.


def wordings() -> dict[str, Wording]:
    """The rules in the editor's order. Neve, the stake and the length are set with each match."""
    openings: dict[StrEnum, str] = {
        Opening.MIDDLE: tr("The middle card"),
        Opening.JACK: tr("Always the jack"),
    }
    aces: dict[StrEnum, str] = {
        AceRule.MUST: tr("Must play again"),
        AceRule.MAY: tr("May play again"),
        AceRule.NONE: tr("No extra move"),
    }
    return {
        "contracts": Wording(tr("Contracts that are played")),
        "totals_minus": Wording(tr("Totals Minus adds up")),
        "totals_plus": Wording(tr("Totals Plus adds up")),
        "opening": Wording(tr("A Rentz column opens with"), choices=openings),
        "ace": Wording(tr("After an ace in Rentz"), choices=aces),
        "skip": Wording(tr("Lowest card skips"), tr("In Rentz, the next player misses a turn")),
        "refusals": Wording(tr("Refusals of Rentz"), tr("For the whole table, in one round")),
        "neve_last": Wording(
            tr("Last contract blind"), tr("With neve, even if it is the only one left")
        ),
        "points": Wording(tr("Points for each")),
        "rentz_prizes": Wording(tr("Rentz prizes, for {seats} players")),
    }


def control_for(key: str, wording: Wording, rules: Rules) -> Control:
    """A control that starts at the rule's value in `rules`."""
    title, value = wording.title.format(seats=rules.seats), rules.values[key]
    match HOUSE_RULES[key]:
        case rule_types.Flag():
            switch = Switch(value)
            return Control(switch.explained(title, wording.note), switch.isChecked, {key: switch})
        case rule_types.Number() as rule:
            stepper = Stepper(title, rule.low, rule.highest(rules.values), value)
            row = explained(title, wording.note, stepper)
            return Control(row, stepper.spin.value, {key: stepper})
        case rule_types.Choice():
            choice = Segments(title, wording.choices, value)
            return Control(down(Caption(title), choice, gap=5), choice.value, choice.buttons)
        case rule_types.ContractList() as rule:
            return _contracts(title, [c for c in rule.allowed if c in BUILT_IN], value)
        case rule_types.Points():
            return _points(title, dict(value))
        case rule_types.Prizes():
            return _prizes(title, value)
    raise NotImplementedError(f"the editor has no control for the type of {key!r}")


def _contracts(title: str, offered: Sequence[Contract], ticked: Sequence[Contract]) -> Control:
    chips = {
        contract: Chip(describe_built_in(contract).name, contract in ticked) for contract in offered
    }
    column = down(Caption(title), gap=5)
    for first in range(0, len(offered), 3):
        in_row = [chips[contract] for contract in offered[first : first + 3]]
        column.add(across(gap=5).add(*in_row, *[None] * (3 - len(in_row)), stretch=1))
    for chip in chips.values():
        chip.setAccessibleDescription(title)
    return Control(column, lambda: [c for c in offered if chips[c].isChecked()], chips)


def _points(title: str, points: Mapping[str, int]) -> Control:
    names = {
        simple.points_key: describe_built_in(part).part_name for part, simple in SIMPLE.items()
    }
    steppers = {key: Stepper(names[key], 1, HIGHEST_POINTS, points[key], step=5) for key in names}
    column = _amounts(title, steppers)
    return Control(column, lambda: {k: s.spin.value() for k, s in steppers.items()}, steppers)


def _prizes(title: str, prizes: Sequence[int]) -> Control:
    label = tr("Out {place}")
    steppers = {
        place: Stepper(label.format(place=terms.place(place)), 0, HIGHEST_POINTS, prize, step=50)
        for place, prize in enumerate(prizes, 1)
    }
    column = _amounts(title, steppers)
    return Control(column, lambda: [s.spin.value() for s in steppers.values()], steppers)


def _amounts(title: str, steppers: Mapping[Any, Stepper]) -> Box:
    column = down(Caption(title), gap=4)
    for stepper in steppers.values():
        column.add(across().add(Label(stepper.spin.accessibleName()), stretch=1).add(stepper))
    return column

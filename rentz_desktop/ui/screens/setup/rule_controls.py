"""The editor's control for each type of house rule."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from rentz_desktop.engine import rule_types
from rentz_desktop.engine.contracts import BUILT_IN, SIMPLE, Contract
from rentz_desktop.engine.own_contracts import LONGEST_CONTRACT_NAME, Names
from rentz_desktop.engine.rule_types import HIGHEST_POINTS
from rentz_desktop.engine.rules import HOUSE_RULES, Rules
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.contracts import describe_built_in
from rentz_desktop.ui.text.names import appearance, tidy
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.inputs import Chip, Field, Segments, Switch, explained
from rentz_desktop.ui.widgets.labels import Caption, Label
from rentz_desktop.ui.widgets.layouts import Box, across, down
from rentz_desktop.ui.widgets.stepper import Stepper

from .wordings import Wording


class Control(NamedTuple):
    layout: Box
    value: Callable[[], Any]  # What is chosen now, as a record would hold it.
    inputs: Mapping[Any, Any]  # The widgets, by the contract, key or place that each one sets.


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
            return Control(
                down(Caption(title, wraps=True), choice, gap=5), choice.value, choice.buttons
            )
        case rule_types.ContractList() as rule:
            return _contracts(title, [c for c in rule.allowed if c in BUILT_IN], value)
        case rule_types.Points():
            return _points(title, dict(value))
        case rule_types.Prizes():
            control = prizes_control(title, value, lowest=0)
            for stepper in control.inputs.values():
                stepper.if_negative = tr(
                    "Rentz prizes cannot be negative. For a Rentz that costs points, choose “Make "
                    "a contract of your own”."
                )
            return control
        case Names():
            return _names(title, dict(value))
    raise NotImplementedError(f"the editor has no control for the type of {key!r}")


def _contracts(title: str, offered: Sequence[Contract], ticked: Sequence[Contract]) -> Control:
    chips = {
        contract: Chip(describe_built_in(contract).name, contract in ticked) for contract in offered
    }
    column = down(Caption(title, wraps=True), gap=5)
    for first in range(0, len(offered), 3):
        in_row = [chips[contract] for contract in offered[first : first + 3]]
        column.add(across(gap=5).add(*in_row, *[None] * (3 - len(in_row)), stretch=1))
    for chip in chips.values():
        chip.setAccessibleDescription(title)
    return Control(column, lambda: [c for c in offered if chips[c].isChecked()], chips)


def _points(title: str, points: Mapping[str, int]) -> Control:
    """The record holds these amounts without their sign, which the contract gives."""
    steppers = {}
    for contract, (key, default, _) in SIMPLE.items():
        name = describe_built_in(contract).part_name
        steppers[key] = Stepper(name, 1, HIGHEST_POINTS, points[key], step=5, signed=True)
        if default < 0:
            steppers[key].negate()
    column = _amounts(title, steppers)
    return Control(column, lambda: {k: abs(s.spin.value()) for k, s in steppers.items()}, steppers)


def prizes_control(title: str, prizes: Sequence[int], lowest: int) -> Control:
    label = tr("Out {place}")
    steppers = {
        place: Stepper(
            label.format(place=terms.place(place)), lowest, HIGHEST_POINTS, prize, 50, signed=True
        )
        for place, prize in enumerate(prizes, 1)
    }
    column = _amounts(title, steppers)
    return Control(column, lambda: [s.spin.value() for s in steppers.values()], steppers)


def _amounts(title: str, steppers: Mapping[Any, Stepper]) -> Box:
    column = down(Caption(title, wraps=True), gap=3)
    for stepper in steppers.values():
        column.add(across().add(Label(stepper.spin.accessibleName()), stretch=1).add(stepper))
    return column


def _names(note: str, given: Mapping[Contract, str]) -> Control:
    column, fields = down(Label(note, 13, colour=theme.MUTED), gap=4), {}
    for contract in BUILT_IN:
        usual, field = describe_built_in(contract).name, Field()
        field.setAccessibleName(tr("Your name for {contract}").format(contract=usual))
        field.setMaxLength(LONGEST_CONTRACT_NAME)
        field.setText(given.get(contract, ""))
        column.add(across().add(Label(usual), stretch=2).add(field, stretch=3))
        fields[contract] = field

    def value() -> dict[Contract, str]:
        return {c: tidy(field.text()) for c, field in fields.items() if appearance(field.text())}

    return Control(column, value, fields)

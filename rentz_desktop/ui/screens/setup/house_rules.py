"""The editor for a family's own rules. Neve, the stake and the length are set with each match."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.actions import Contract
from rentz_desktop.engine.rules import HIGHEST_POINTS, POINTS_KEYS, AceRule, Opening, Preset, Rules
from rentz_desktop.engine.setup import LONGEST_NAME, is_valid_name
from rentz_desktop.storage.saved_setups import RuleSet
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.names import appearance, tidy
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.inputs import Chip, Field, Segments, Switch, explained
from rentz_desktop.ui.widgets.labels import Caption, Label, Objection
from rentz_desktop.ui.widgets.layouts import Box, Sized, across, down
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.stepper import Stepper


class _Contracts:
    """Some of these contracts, three to a row."""

    def __init__(self, title: str, offered: Iterable[Contract], on: Sequence[Contract]) -> None:
        self.chips = {c: Chip(terms.contract_name(c), c in on) for c in offered}
        chips = list(self.chips.values())
        for chip in chips:
            chip.setAccessibleDescription(title)
        rows = (across(gap=5).add(*chips[i : i + 3], stretch=1) for i in range(0, len(chips), 3))
        self.layout = down(Caption(title), *rows, gap=5)

    def value(self) -> list[Contract]:
        return [contract for contract, chip in self.chips.items() if chip.isChecked()]


def _amounts(title: str, steppers: Iterable[Stepper]) -> Box:
    rows = (across().add(Label(s.spin.accessibleName()), stretch=1).add(s) for s in steppers)
    return down(Caption(title), *rows, gap=4)


class HouseRulesDialog(Dialog):
    saved = Signal(object)
    deleted = Signal()

    def __init__(
        self, window: QWidget, start: Preset | RuleSet, seats: int, taken: Sequence[str]
    ) -> None:
        """`taken` are the names that this set may not have."""
        title = tr("House rules, from “{name}”").format(name=terms.house_name(start))
        super().__init__(window, title, 1080)
        self._seats, self._taken = seats, [*map(appearance, taken)]
        rules = Rules.parse(seats, start.settings(seats))
        self.name = Field()
        self.name.setAccessibleName(tr("Save under the name"))
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setText(start.name if isinstance(start, RuleSet) else tr("Our rules"))
        self._objection = Objection(14)
        save = Button(tr("Save"), self._save, Look.GOLD, name="save", key=tr("Enter"))
        footer = (
            across().add(self.name, stretch=2).add(down(self._objection, Sized(), gap=0), stretch=3)
        )
        if isinstance(start, RuleSet):
            footer.add(Button(tr("Delete"), self.deleted.emit, name="delete"))
        columns = across(gap=32, margins=(0, 0, 10, 0)).add(self._contracts(rules), stretch=6)
        columns.add(self._scoring(rules), stretch=4)
        cancel = Button(tr("Cancel"), self.reject, name="cancel")
        naming = down(Caption(tr("Save under the name")), footer.add(cancel, save), gap=4)
        self.fill(columns, naming, default=save)
        self._steppers = [*self.points.values(), *self.prizes, self.refusals]
        for stepper in self._steppers:
            stepper.edited.connect(lambda: self._objection.object_to(self._objection_to_numbers()))

    def _contracts(self, rules: Rules) -> Box:
        self.contracts = _Contracts(tr("Contracts that are played"), Contract, rules.contracts)
        self.minus = _Contracts(tr("Totals Minus adds up"), POINTS_KEYS, rules.totals_minus)
        self.plus = _Contracts(tr("Totals Plus adds up"), POINTS_KEYS, rules.totals_plus)
        openings = {Opening.MIDDLE: tr("The middle card"), Opening.JACK: tr("Always the jack")}
        self.opening = Segments(tr("A Rentz column opens with"), openings, rules.opening)
        aces = {
            AceRule.MUST: tr("Must play again"),
            AceRule.MAY: tr("May play again"),
            AceRule.NONE: tr("No extra move"),
        }
        self.ace = Segments(tr("After an ace in Rentz"), aces, rules.ace)
        self.skip, self.neve_last = Switch(rules.skip), Switch(rules.neve_last)
        self.refusals = Stepper(tr("Refusals of Rentz"), 0, rules.seats, rules.refusals)
        return down(
            self.contracts.layout,
            self.minus.layout,
            self.plus.layout,
            *(down(Caption(s.accessibleName()), s, gap=5) for s in (self.opening, self.ace)),
            self.skip.explained(
                tr("Lowest card skips"), tr("In Rentz, the next player misses a turn")
            ),
            explained(
                tr("Refusals of Rentz"), tr("For the whole table, in one round"), self.refusals
            ),
            self.neve_last.explained(
                tr("Last contract blind"), tr("With neve, even if it is the only one left")
            ),
            None,
            gap=14,
        )

    def _scoring(self, rules: Rules) -> Box:
        self.points = {
            key: Stepper(terms.part_name(part), 1, HIGHEST_POINTS, dict(rules.points)[key], step=5)
            for part, key in POINTS_KEYS.items()
        }
        place = tr("Out {place}")
        self.prizes = [
            Stepper(place.format(place=terms.place(i)), 0, HIGHEST_POINTS, prize, step=50)
            for i, prize in enumerate(rules.rentz_prizes, 1)
        ]
        prizes = tr("Rentz prizes, for {seats} players").format(seats=rules.seats)
        points = _amounts(tr("Points for each"), self.points.values())
        return down(points, _amounts(prizes, self.prizes), None, gap=14)

    def _objection_to_numbers(self) -> str:
        return next(filter(None, (stepper.objection for stepper in self._steppers)), "")

    def _objection_to(self, name: str) -> str:
        prizes = [stepper.spin.value() for stepper in self.prizes]
        if not self.contracts.value():
            return tr("Tick at least one contract.")
        if not (self.minus.value() and self.plus.value()):
            return tr("Each Totals must add up at least one contract.")
        if prizes != sorted(prizes, reverse=True):
            return tr("A later place in Rentz cannot win more than an earlier one.")
        if not (is_valid_name(name) and appearance(name)):
            return tr("Give these rules a name.")
        return tr("Other rules have this name.") if appearance(name) in self._taken else ""

    def _save(self) -> None:
        name = tidy(self.name.text())
        self._objection.object_to(self._objection_to_numbers() or self._objection_to(name))
        if self._objection.text():
            return
        settings = {
            "contracts": self.contracts.value(),
            "totals_minus": self.minus.value(),
            "totals_plus": self.plus.value(),
            "points": {key: stepper.spin.value() for key, stepper in self.points.items()},
            "rentz_prizes": [stepper.spin.value() for stepper in self.prizes],
            "opening": self.opening.value(),
            "ace": self.ace.value(),
            "skip": self.skip.isChecked(),
            "refusals": self.refusals.spin.value(),
            "neve_last": self.neve_last.isChecked(),
        }
        self.accept()
        self.saved.emit(RuleSet(name, Rules.parse(self._seats, settings)))

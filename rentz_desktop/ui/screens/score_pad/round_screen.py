"""Entering the next round of a score pad, or correcting an earlier one."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from rentz_desktop.engine import RecordError
from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.parts import Part
from rentz_desktop.match.pad_entry import RoundEntry
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import score_pad, terms
from rentz_desktop.ui.text.contracts import describe
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Page
from rentz_desktop.ui.widgets.buttons import ENTER_KEYS, Button, Look
from rentz_desktop.ui.widgets.inputs import Dropdown, Switch, field_height
from rentz_desktop.ui.widgets.labels import Label, announce
from rentz_desktop.ui.widgets.layouts import across, down, holder
from rentz_desktop.ui.widgets.panels import Panel
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from . import dialogs
from .forms import form_for
from .line import Line
from .part_tabs import PartTabs

_PAGE_KEYS = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class _ContractChoice(Dropdown):
    def sizeHint(self) -> QSize:
        return THEME.size(280, field_height())


class RoundScreen(Page):
    saved = Signal(object)  # The pad with this round entered, corrected or removed.

    def __init__(self, stack: ScreenStack, pad: Pad, number: int, entry: RoundEntry) -> None:
        """`entry` is what is known of round `number` already."""
        super().__init__(stack)
        self._stack, self._pad, self._number = stack, pad, number
        self._before, self._first_entry = pad.sheet_before(number), entry
        self._entry, self._part = entry, next(iter(entry.parts), None)
        self._question, self._tabs, self._status = Line(44), PartTabs(), Line(26)
        self._status.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._tabs.chosen.connect(self._ask)
        self._form = form_for(pad.setup.players, entry, self._part)
        self._contracts = self._before.remaining(self._before.next_chooser)
        self.contract = _ContractChoice()
        self.contract.addItems([describe(each, entry.rules).name for each in self._contracts])
        self.contract.setCurrentIndex(self._contracts.index(entry.pick.contract))
        self.contract.activated.connect(self._change_contract)
        self._neve, self._neve_label = Switch(entry.pick.blind), Label("", 16, 700, wraps=False)
        self._neve.setObjectName("neve")
        self._neve.setEnabled(self._before.may_pick_blind and not self._before.must_pick_blind)
        self._neve.clicked.connect(self._change_neve)
        self._way = Button(act=self._change_way, name="typed")
        self._remove = Button(act=self._ask_to_remove, name="remove")
        self._go_on = Button(act=self._save_or_go_on, look=Look.GOLD, name="save", height=52)
        neve = holder(across(self._neve, self._neve_label, gap=8))
        self._column = down(
            across().add(self._question, stretch=1).add(self._tabs), gap=6, margins=14
        )
        self._column.add(self._form, stretch=1)
        self._column.add(self._status, across(neve, self._way, self._remove, None, self._go_on))
        self.body.add(Panel(self._column))
        self.tools.add(self.contract)
        neve.setVisible(self._before.may_pick_blind)
        self._remove.setVisible(number <= len(pad.rounds))
        self.back.look = Look.PLAIN
        self.back.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.back.clicked.disconnect()
        self.back.on_click(self._leave)
        self.retranslate()

    @property
    def has_unsaved_work(self) -> bool:
        return self._entry != self._first_entry

    def retranslate(self) -> None:
        super().retranslate()
        rules = self._entry.rules
        self.title.setText(terms.round_of(self._number, rules.rounds))
        name = terms.short(self._pad.setup.players[self._before.next_chooser])
        self.subtitle.setText(tr("Chosen by {name}").format(name=name))
        self.contract.setAccessibleName(tr("Contract"))
        self._neve_label.setText(tr("Blind ×{factor}").format(factor=rules.neve_factor))
        self._neve.setAccessibleName(self._neve_label.text())
        self._remove.set_label(tr("Remove the round"))
        self._go_on.key = tr("Enter")
        self._ask(self._part)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, parts = Qt.Key(event.key()), self._entry.parts
        buttons = dict.fromkeys(ENTER_KEYS, self._go_on) | {
            Qt.Key.Key_Escape: self.back,
            Qt.Key.Key_N: self._neve,
            Qt.Key.Key_P: self._way,
        }
        if key in buttons and not event.isAutoRepeat():
            buttons[key].click()
        elif key in _PAGE_KEYS and self._part:
            self._ask(parts[(parts.index(self._part) + _PAGE_KEYS[key]) % len(parts)])
        else:
            self._form.take_key(event)

    def _ask(self, part: Part | None) -> None:
        """Show the form for a part, or the only form that the entry has."""
        old, self._part = self._form, part
        self._form = form_for(self._pad.setup.players, self._entry, part)
        self._form.typed.connect(self._show)
        self._form.tapped.connect(self._on_tapped)
        self._column.replaceWidget(old, self._form)
        old.hide()
        old.deleteLater()
        self._form.show()
        self.setFocusProxy(self._form)
        self.setFocus()
        self._question.show_spans([Span(self._form.question, 28, 700)])
        self._show(self._entry)
        announce(self, self._form.question)

    def _show(self, entry: RoundEntry, *, insists: bool = False) -> None:
        """Show an entry. With `insists`, the user has tried to go on, so even a hint turns red."""
        self._entry = entry
        self._form.show_entry(entry, self._before.totals)
        self._tabs.show_entry(entry, self._part)
        problem = self._problem()
        is_wrong = bool(problem or self._form.is_wrong or insists)
        said = problem or self._form.missing or self._reminder()
        if is_wrong and (insists or said != self._status.accessibleName()):
            announce(self, said)
        self._go_on.setAccessibleDescription(said)
        self._status.show_spans([Span(said, 18, 600, theme.LOSS if is_wrong else theme.MUTED)])
        self._way.set_label(tr("Type the points") if entry.typed is None else tr("Work them out"))
        self._go_on.set_label(tr("Next") if self._later_parts() else tr("Write it down"))

    def _later_parts(self) -> list[Part]:
        """The parts that are still to be asked about, apart from the one that is shown."""
        open_parts = self._entry.open_parts if self._entry.typed is None else []
        return [part for part in open_parts if part != self._part]

    def _problem(self) -> str:
        if conflict := self._entry.conflict:
            return score_pad.why_impossible(conflict, self._pad.setup.players)
        try:
            self._pad.with_round(self._number, self._entry.as_points)
        except RecordError as error:
            return score_pad.why_refused(error, self._entry.rules)
        return ""

    def _reminder(self) -> str:
        if self._entry.typed is None:
            return ""
        if self._entry.pick.blind:
            return tr("Type a loss with a minus. The pad multiplies for the blind pick.")
        return tr("Type a loss with a minus.")

    def _on_tapped(self, entry: RoundEntry) -> None:
        was_open = bool(self._form.missing)
        self._show(entry)
        if was_open and not self._form.missing and (later := self._later_parts()):
            self._ask(later[0])

    def _save_or_go_on(self) -> None:
        if self._form.missing or self._problem():
            self._show(self._entry, insists=True)
        elif played := self._entry.finished:
            self._finish(self._pad.with_round(self._number, played))
        else:
            self._ask(self._later_parts()[0])

    def _finish(self, pad: Pad) -> None:
        self.saved.emit(pad)
        self.closed.emit()

    def _change_contract(self, index: int) -> None:
        """Counts that the new contract also needs stay as they were entered."""
        self._entry = replace(
            self._entry, pick=Pick(self._contracts[index], self._neve.isChecked())
        )
        self._ask(next(iter(self._entry.parts), None))

    def _change_neve(self, blind: bool) -> None:
        self._show(replace(self._entry, pick=Pick(self._entry.pick.contract, blind)))

    def _change_way(self) -> None:
        entry = self._entry
        self._entry = replace(entry, typed=entry.points if entry.typed is None else None)
        self._ask(self._part)

    def _ask_to_remove(self) -> None:
        dialogs.ask_to_remove(self._stack, self._pad, self._number, self._finish)

    def _leave(self) -> None:
        if self.has_unsaved_work:
            dialogs.ask_to_discard(self._stack, self.closed.emit)
        else:
            self.closed.emit()

"""Entering a round of a score pad, or correcting one."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.pad_draft import Draft
from rentz_desktop.match import pad_races
from rentz_desktop.ui.graphics import text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.open_match.pad import OpenPad
from rentz_desktop.ui.screens.help.keys import open_pad_keys
from rentz_desktop.ui.text import score_pad, terms
from rentz_desktop.ui.text.contracts import describe
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Page
from rentz_desktop.ui.widgets.buttons import ENTER_KEYS, Button, Look
from rentz_desktop.ui.widgets.commands import Command
from rentz_desktop.ui.widgets.inputs import Switch
from rentz_desktop.ui.widgets.labels import Label, announce
from rentz_desktop.ui.widgets.layouts import across, down, holder
from rentz_desktop.ui.widgets.panels import Panel, discard_question
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .forms import CountForm, Form, OrderForm, PointsForm, TakerForm
from .grid_form import GridForm
from .line import Line
from .round_dialog import RoundDialog


class RoundScreen(Page):
    """One page for one round. Each answer is saved with the pad, so a crash loses none."""

    def __init__(self, stack: ScreenStack, open_pad: OpenPad, draft: Draft) -> None:
        super().__init__(stack)
        self._stack, self._open_pad, self._pad, self.draft = stack, open_pad, open_pad.match, draft
        self.offer(lambda: {Command.KEYS: lambda: open_pad_keys(stack)})
        self._question, self._status = Line(44), Line(26)
        self._chooser, self._remark = Line(22, text.RIGHT), Line(22, text.RIGHT)
        for line in (self._chooser, self._remark, self._status):
            line.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._form: Form = Form(draft, "")
        self._neve, self._neve_label = Switch(draft.pick.blind), Label("", 16, 700, wraps=False)
        self._neve.setObjectName("neve")
        self._neve.clicked.connect(self._change_neve)
        self._neve_row = holder(across(self._neve, self._neve_label, gap=8))
        self._more = Button(act=self._show_more, name="more", icon="menu")
        self._write = Button(act=self._write_down, look=Look.GOLD, name="save", height=52)
        head = (
            across()
            .add(self._question, stretch=3)
            .add(down(self._chooser, self._remark, gap=0), stretch=2)
        )
        self._column = down(head, gap=6, margins=14).add(self._form, stretch=1)
        self._column.add(self._status, across(self._more, self._neve_row, None, self._write))
        self.body.add(Panel(self._column))
        self.back.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.back.clicked.disconnect()
        self.back.on_click(self._leave)
        open_pad.changed_on_phone.connect(self._follow_phone)
        self.closed.connect(lambda: open_pad.changed_on_phone.disconnect(self._follow_phone))
        self.retranslate()

    def retranslate(self) -> None:
        super().retranslate()
        self._neve_label.setText(tr("Blind ×{factor}").format(factor=self.draft.rules.neve_factor))
        self._neve.setAccessibleName(self._neve_label.text())
        self._more.set_label(tr("More…"))
        self._write.key = tr("Enter")
        self._begin(self.draft)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        actions = dict.fromkeys(ENTER_KEYS, self._write.click) | {
            Qt.Key.Key_Escape: self.back.click,
            Qt.Key.Key_N: lambda: self._change_neve(not self.draft.pick.blind),
            Qt.Key.Key_P: lambda: self._begin(self.draft.typing_points(not self.draft.uses_typed)),
        }
        if (act := actions.get(Qt.Key(event.key()))) is None:
            self._form.take_key(event)
        elif not event.isAutoRepeat():
            act()

    def _begin(self, draft: Draft) -> None:
        """Show a draft that may have another place, chooser, contract or way of entering."""
        pad, old = self._pad, self._form
        names = zip(pad.setup.players, pad.names_at(draft.index), strict=True)
        self._players = [replace(player, name=name) for player, name in names]
        self._picks, lines = pad.picks_before(draft.index), pad.sheet.lines[: draft.index]
        self._totals = lines[-1].totals if lines else (0,) * len(self._players)
        number, contract = (
            pad.rounds_before(draft.index) + 1,
            describe(draft.pick.contract, draft.rules),
        )
        self.title.setText(
            tr("Round {round}: {contract}").format(round=number, contract=contract.name)
        )
        chosen = Span(tr("Chosen by {name}"), 16, 600, theme.MUTED)
        self._chooser.show_spans(text.naming(chosen, self._players[draft.chooser].name))
        self._neve_row.setVisible(draft.rules.neve or draft.pick.blind)
        self._form = self._form_for(draft)
        self._form.changed.connect(self._show)
        self._column.replaceWidget(old, self._form)
        old.hide()
        old.deleteLater()
        self._form.show()
        self.setFocusProxy(self._form)
        self.setFocus()
        self._question.show_spans([Span(self._form.question, 28, 700)])
        self.setAccessibleName(f"{self.title.text()}. {self._form.question}")
        self._show(draft)
        announce(self, self._form.question)

    def _form_for(self, draft: Draft) -> Form:
        parts, players = draft.parts, self._players
        if draft.uses_typed:
            return PointsForm(players, draft)
        if len(parts) != 1:
            return GridForm(players, draft) if parts else OrderForm(players, draft)
        is_single = draft.rules.supply(parts[0]) == 1
        return (TakerForm if is_single else CountForm)(players, draft, parts[0])

    def _show(self, draft: Draft, *, insists: bool = False) -> None:
        """Show a draft. With `insists`, the user has tried to go on, so even a hint turns red."""
        self.draft, form, conflict = draft, self._form, draft.conflict
        self._open_pad.keep_draft(draft if self._pad.has_news(self.draft) else None)
        form.show_draft(draft, self._totals)
        self._neve.setChecked(draft.pick.blind)
        found = self._picks.irregularities(draft.chooser, draft.pick, self._pad.was_in_turn(draft))
        remark = score_pad.remark(found)
        self._remark.show_spans([Span(remark, 16, 600, theme.LOSS, is_name=True)])
        doubt = score_pad.why_impossible(conflict, self._players) if conflict else ""
        said = form.missing if insists else doubt or form.guidance
        is_wrong = doubt or form.is_wrong or insists
        if is_wrong and (insists or said != self._status.accessibleName()):
            announce(self, said)
        self._write.setAccessibleDescription(terms.dotted(said, remark))
        self._status.show_spans([Span(said, 18, 600, theme.LOSS if is_wrong else theme.MUTED)])
        self._write.set_label(tr("Write it anyway") if doubt else tr("Write it down"))

    def _follow_phone(self, before: Pad) -> None:
        """Keep the draft in its place on the changed pad, or leave if it has none any more."""
        self._pad = self._open_pad.match
        self._stack.close_dialogs()
        if draft := pad_races.draft_after(self.draft, before, self._pad):
            self._begin(draft)
            return
        self.closed.emit()
        is_same_round = len(self._pad.rounds) > len(before.rounds)
        self._stack.tell(tr("Not written"), score_pad.overtaken(is_same_round=is_same_round))

    def _write_down(self) -> None:
        if self._form.missing:
            self._show(self.draft, insists=True)
        else:
            self._open_pad.write(self.draft)
            self.closed.emit()

    def _change_neve(self, blind: bool) -> None:
        if self._neve_row.isVisible():
            self._show(replace(self.draft, pick=Pick(self.draft.pick.contract, blind)))

    def _show_more(self) -> None:
        dialog = RoundDialog(self._stack, self._pad, self.draft)
        dialog.chosen.connect(self._begin)
        dialog.removal_wanted.connect(self._remove)
        self._stack.open_dialog(dialog)

    def _remove(self) -> None:
        self._open_pad.remove(self.draft.index)
        self.closed.emit()

    def _leave(self) -> None:
        def discard() -> None:
            self._open_pad.keep_draft(None)
            self.closed.emit()

        if not self._pad.has_news(self.draft):
            discard()
            return
        said = score_pad.not_written_yet()
        self._stack.open_dialog(
            discard_question(self._stack, tr("Leave this round?"), said, discard)
        )

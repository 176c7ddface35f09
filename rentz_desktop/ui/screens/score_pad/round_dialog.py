"""The rare things about one round: its place, its chooser, its contract, and typed points."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.pad_draft import Draft
from rentz_desktop.ui.text import score_pad
from rentz_desktop.ui.text.contracts import describe
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, default_button
from rentz_desktop.ui.widgets.inputs import Dropdown, Switch, captioned
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.panels import Dialog


class RoundDialog(Dialog):
    """The one menu of a round. It also begins a round that was forgotten."""

    chosen = Signal(object)  # The draft with these changes.
    removal_wanted = Signal()

    def __init__(self, window: QWidget, pad: Pad, draft: Draft, title: str = "") -> None:
        super().__init__(window, title or tr("This round"), 760)
        self._pad, self._draft, rules = pad, draft, draft.rules
        self._contracts = list(dict.fromkeys((*rules.contracts, draft.pick.contract)))
        self.place, self.chooser, self.contract = Dropdown(), Dropdown(), Dropdown()
        self._list_places()
        self.chooser.addItems(pad.names_at(draft.index))
        self.chooser.setCurrentIndex(draft.chooser)
        self.contract.addItems([describe(each, rules).name for each in self._contracts])
        self.contract.setCurrentIndex(self._contracts.index(draft.pick.contract))
        self.blind = Switch(draft.pick.blind)
        self.place.currentIndexChanged.connect(self._follow_place)
        choices = across(gap=12).add(
            captioned(tr("Chosen by"), self.chooser),
            captioned(tr("Contract"), self.contract),
            stretch=1,
        )
        blind = tr("Blind ×{factor}").format(factor=rules.neve_factor)
        body = down(gap=14)
        if not draft.is_correction:
            body.add(captioned(tr("Place on the sheet"), self.place))
        body.add(choices, self.blind.explained(blind, ""))
        way = tr("Work them out") if draft.uses_typed else tr("Type the points")
        footer = [Button(way, lambda: self._choose(switches_way=True), name="typed")]
        if draft.is_correction:
            footer.append(Button(tr("Remove the round"), self.accept, name="remove"))
            footer[-1].on_click(self.removal_wanted.emit)
        done = default_button(tr("Done"), self._choose, "done")
        self.fill(body, *footer, None, done, default=done)

    def _list_places(self) -> None:
        pad = self._pad
        for name, index in zip(score_pad.round_places(pad), pad.round_places, strict=True):
            self.place.addItem(name, index)
        self.place.setCurrentIndex(pad.rounds_before(self._draft.index))

    def _follow_place(self) -> None:
        """The chooser is most likely whoever's turn it was there."""
        index = self.place.currentData()
        self.chooser.clear()
        self.chooser.addItems(self._pad.names_at(index))
        self.chooser.setCurrentIndex(self._pad.picks_before(index).next_chooser)

    def _choose(self, *, switches_way: bool = False) -> None:
        """Counts that another contract also needs stay as they were entered."""
        draft = replace(
            self._draft,
            index=self._draft.index if self._draft.is_correction else self.place.currentData(),
            chooser=self.chooser.currentIndex(),
            pick=Pick(self._contracts[self.contract.currentIndex()], self.blind.isChecked()),
        )
        self.accept()
        self.chosen.emit(draft.typing_points(not draft.uses_typed) if switches_way else draft)

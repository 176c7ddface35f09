"""Writing a penalty or a bonus on the sheet, or correcting one."""

from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.pad_rounds import HIGHEST_TYPED, LONGEST_NOTE
from rentz_desktop.engine.sheet import Adjustment
from rentz_desktop.match import pad_races
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.open_match.pad import OpenPad
from rentz_desktop.ui.text import score_pad
from rentz_desktop.ui.text.names import tidy
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, default_button
from rentz_desktop.ui.widgets.inputs import Field, captioned
from rentz_desktop.ui.widgets.labels import Emblem, Label, NameLabel
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.screen_stack import ScreenStack
from rentz_desktop.ui.widgets.stepper import Stepper

from .checked_dialog import CheckedDialog


class AdjustmentDialog(CheckedDialog):
    """A note, and points for each player."""

    def __init__(self, stack: ScreenStack, open_pad: OpenPad, index: int | None = None) -> None:
        """`index` is the place of the entry to correct. Without it, one is added at the end."""
        super().__init__(stack, tr("Penalty or bonus"), 820)
        self._open_pad, self._index, players = open_pad, index, open_pad.players
        written = None if index is None else open_pad.match.entries[index]
        start = written if isinstance(written, Adjustment) else Adjustment("", (0,) * len(players))
        self.note = Field()
        self.note.setMaxLength(LONGEST_NOTE)
        self.note.setText(start.note)
        self.points = [
            Stepper(player.name, -HIGHEST_TYPED, HIGHEST_TYPED, points, step=10, signed=True)
            for player, points in zip(players, start.scores, strict=True)
        ]
        columns = down(gap=6), down(gap=6)
        for seat, stepper in enumerate(self.points):
            name = across(Emblem(seat, 30)).add(NameLabel(players[seat].name, 16, 700), stretch=1)
            columns[2 * seat // len(players)].add(name.add(stepper))
            stepper.edited.connect(self.follow_problem)
        self.note.textChanged.connect(self.follow_problem)
        how = Label(tr("A penalty has a minus. It is nobody’s pick."), 14, colour=theme.MUTED)
        rows = across(gap=24).add(*(column.add(None) for column in columns), stretch=1)
        body = down(captioned(tr("What for"), self.note), how, rows, self.problem, gap=10)
        write = default_button(tr("Write it down"), self._write, "save")
        remove = [] if written is None else [Button(tr("Remove it"), self._remove, name="remove")]
        self.fill(body, *remove, None, self.cancel_button(), write, default=write)
        open_pad.changed_on_phone.connect(self._follow_phone)

    def present(self) -> None:
        super().present()
        self.note.setFocus()

    def content(self) -> Adjustment:
        return Adjustment(tidy(self.note.text()), tuple(each.spin.value() for each in self.points))

    def find_problem(self) -> str:
        problems = (stepper.problem for stepper in self.points)
        return next(filter(None, problems), score_pad.adjustment_problem(self.content()))

    def _write(self) -> None:
        if self.accept_if_right():
            self._open_pad.write_adjustment(self.content(), self._index)

    def _remove(self) -> None:
        assert self._index is not None
        self.accept()
        self._open_pad.remove(self._index)

    def _follow_phone(self, before: Pad) -> None:
        """Keep to the same line on the changed pad, or close if nothing can be written."""
        pad = self._open_pad.match
        if self._index is None and not pad.is_full:
            return
        if self._index is not None:
            self._index = pad_races.line_after(self._index, before, pad)
        if self._index is None and self.isVisible():
            self.accept()
            self._stack.tell(tr("Not written"), score_pad.overtaken(is_same_round=False))

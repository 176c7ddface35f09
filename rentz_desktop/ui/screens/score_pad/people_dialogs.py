"""Changing who sits at a score pad's table."""

from PySide6.QtCore import Signal

from rentz_desktop.engine import pad_edits
from rentz_desktop.match.pad_changes import Change, ChangeKind
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.open_match.pad import OpenPad
from rentz_desktop.ui.text.names import tidy
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import default_button
from rentz_desktop.ui.widgets.inputs import Dropdown, captioned
from rentz_desktop.ui.widgets.labels import Caption, Label
from rentz_desktop.ui.widgets.layouts import Box, across, down
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .checked_dialog import CheckedDialog
from .seating_form import SeatingForm, name_field, problem_with_names


class _PeopleDialog(CheckedDialog):
    def __init__(self, stack: ScreenStack, open_pad: OpenPad, title: str) -> None:
        super().__init__(stack, title, 760)
        self._open_pad, self._names = open_pad, [player.name for player in open_pad.players]

    def _fill(self, said: str, body: Box) -> None:
        self.setAccessibleDescription(said)
        done = default_button(tr("Done"), self._finish, "done")
        column = down(Label(said, 14, colour=theme.MUTED), body, self.problem, gap=8)
        self.fill(column, None, self.cancel_button(), done, default=done)

    def _finish(self) -> None:
        if self.accept_if_right():
            self._apply()

    def _apply(self) -> None:
        raise NotImplementedError


class NamesDialog(_PeopleDialog):
    """Corrects the names and the seating."""

    def __init__(self, stack: ScreenStack, open_pad: OpenPad) -> None:
        super().__init__(stack, open_pad, tr("Names and seats"))
        self.seating = SeatingForm(self._names, can_resize=False)
        self.seating.changed.connect(self.follow_problem)
        earlier = pad_edits.everyone(open_pad.match)[len(self._names) :]
        self.earlier = {name: name_field(name, tr("Played earlier")) for name in earlier}
        body = down(self.seating, gap=5)
        if earlier:
            body.add(Caption(tr("Played earlier")), *self.earlier.values())
        for field in self.earlier.values():
            field.textChanged.connect(self.follow_problem)
        self._fill(tr("Everyone keeps their own scores, wherever they move."), body)

    def content(self) -> tuple[list[str], list[int | None]]:
        earlier = (tidy(field.text()) for field in self.earlier.values())
        return [*self.seating.names(), *earlier], [*self.seating.origins]

    def find_problem(self) -> str:
        return problem_with_names(self.content()[0])

    def _apply(self) -> None:
        names, origins = self.content()
        order = [seat for seat in origins if seat is not None]
        before = [*(self._names[seat] for seat in order), *self.earlier]
        self._open_pad.correct_people(dict(zip(before, names, strict=True)), order)


class TakeoverDialog(_PeopleDialog):
    """Gives a seat, with its score, to someone else."""

    def __init__(self, stack: ScreenStack, open_pad: OpenPad) -> None:
        super().__init__(stack, open_pad, tr("Someone takes over"))
        self.seat, self.first_round, self.name = Dropdown(), Dropdown(), name_field("", "")
        self.seat.addItems(self._names)
        rounds = min(len(open_pad.sheet.results) + 1, max(1, open_pad.sheet.rounds))
        self.first_round.addItems([str(number) for number in range(1, rounds + 1)])
        self.first_round.setCurrentIndex(rounds - 1)
        self.name.textChanged.connect(self.follow_problem)
        row = across(gap=12).add(captioned(tr("Who gets up"), self.seat), stretch=3)
        row.add(captioned(tr("Who sits down"), self.name), stretch=3)
        row.add(captioned(tr("From round"), self.first_round), stretch=2)
        said = tr(
            "The seat keeps its score and its picks. In the statistics each round counts for "
            "whoever played it, and the final place for whoever played more."
        )
        self._fill(said, row)

    def present(self) -> None:
        super().present()
        self.seat.setFocus()

    def content(self) -> tuple[int, str, int]:
        return self.seat.currentIndex(), tidy(self.name.text()), self.first_round.currentIndex() + 1

    def find_problem(self) -> str:
        seat, name, first_round = self.content()
        others = [other for other in self._names if other != self._names[seat]]
        for result in self._open_pad.sheet.results[first_round - 1 :]:
            others += [other for s, other in result.played_by if s != seat and other not in others]
        return problem_with_names([*others, name])

    def _apply(self) -> None:
        pad = pad_edits.taken_over(self._open_pad.match, *self.content())
        self._open_pad.change(pad, Change(ChangeKind.TAKEOVER))


class NewTableDialog(_PeopleDialog):
    """Asks who plays on after a guest has come or gone."""

    chosen = Signal(object, int)  # The names at the new table, and the seat that picks first.

    def __init__(self, stack: ScreenStack, open_pad: OpenPad) -> None:
        super().__init__(stack, open_pad, tr("A guest joins or leaves"))
        self.seating = SeatingForm(self._names, can_resize=True)
        self.seating.changed.connect(self.follow_problem)
        said = tr(
            "This sheet ends and its stake is settled. A new one begins, and the evening adds "
            "them up."
        )
        self._fill(said, down(self.seating))

    def content(self) -> list[str]:
        return self.seating.names()

    def find_problem(self) -> str:
        unchanged = tr("Add whoever joins, or press “Leaves” beside whoever goes.")
        return unchanged if self.content() == self._names else problem_with_names(self.content())

    def _apply(self) -> None:
        """The turn stays with whoever was to pick, or goes to the next who is still there."""
        origins, sheet = self.seating.origins, self._open_pad.sheet
        staying = (
            origins.index(s) for s in sheet.rules.seats_from(sheet.next_chooser) if s in origins
        )
        self.chosen.emit(self.content(), next(staying, 0))

"""The dialog that makes or changes a group: its name, its members and its points by place."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.championship import FEWEST_MEMBERS, person_of
from rentz_desktop.coach.profiles import Profiles
from rentz_desktop.engine.players import LONGEST_NAME
from rentz_desktop.storage.groups import MOST_MEMBERS, MOST_POINTS, Group
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.championship import group_name
from rentz_desktop.ui.text.names import name_problem, tidy
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import default_button
from rentz_desktop.ui.widgets.inputs import Chip, Field, Segments
from rentz_desktop.ui.widgets.labels import Caption, Label, ProblemLabel
from rentz_desktop.ui.widgets.layouts import Box, across, down, holder
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.stepper import Stepper

_CHIPS_IN_A_ROW = 4


class GroupDialog(Dialog):
    """Edits a group, or makes one if it is given none."""

    saved = Signal(object)  # The group.

    def __init__(
        self, window: QWidget, group: Group | None, profiles: Profiles, taken: Sequence[str]
    ) -> None:
        """`taken` are the names of the other groups."""
        super().__init__(window, tr("Change the group") if group else tr("New group"), 900)
        self._group, self._profiles, self._taken = group or Group(), profiles, taken
        self.name, self._problem = Field(), ProblemLabel(14)
        self.name.setAccessibleName(tr("The group’s name"))
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setText(group_name(group) if group else "")
        self.name.textChanged.connect(self._forget_problem)
        body = down(Caption(tr("The group’s name")), self.name, gap=8)
        body.add(self._members_part(is_chosen=not group or bool(group.members)))
        body.add(self._scale_part())
        save = default_button(tr("Save"), self._save, "save")
        problem = across().add(self._problem, stretch=100).add(None)
        self.fill(body, problem, self.cancel_button(), save, default=save)

    def present(self) -> None:
        super().present()
        self.name.setFocus()
        self.name.selectAll()

    def _members_part(self, is_chosen: bool) -> Box:
        labels = {False: tr("Everyone who plays"), True: tr("Only these people")}
        self.is_chosen = Segments(tr("Members"), labels, is_chosen)
        members = [person_of(member, self._profiles) for member in self._group.members]
        self.people = {
            name: Chip("", name in members)
            for name in dict.fromkeys(self._profiles.names + members)
        }
        for name, chip in self.people.items():
            chip.set_label(name, is_name=True)
            chip.toggled.connect(self._forget_problem)
        chips, rows = list(self.people.values()), down(gap=6)
        for first in range(0, len(chips), _CHIPS_IN_A_ROW):
            row = chips[first : first + _CHIPS_IN_A_ROW]
            rows.add(across(gap=6).add(*row, *[None] * (_CHIPS_IN_A_ROW - len(row)), stretch=1))
        note = tr("An evening counts when at least two of them play.")
        chosen = holder(rows.add(Label(note, 13, colour=theme.MUTED)))
        if not is_chosen:
            chosen.hide()
        self.is_chosen.changed.connect(lambda: chosen.setVisible(self.is_chosen.value()))
        self.is_chosen.changed.connect(self._forget_problem)
        choice = across(self.is_chosen, None)
        return down(Caption(tr("Members")), choice, chosen, gap=8, margins=(0, 6, 0, 6))

    def _scale_part(self) -> Box:
        self.scale: list[Stepper] = []
        row = across(gap=8)
        for place, points in enumerate(self._group.scale, 1):
            name = tr("Points for place {place}").format(place=place)
            stepper = Stepper(name, -MOST_POINTS, MOST_POINTS, points)
            stepper.edited.connect(self._forget_problem)
            self.scale.append(stepper)
            row.add(down(Label(terms.place(place), 13, 600, centred=True), stepper, gap=2))
        return down(Caption(tr("Points by place")), row.add(None), gap=4)

    def _members(self) -> tuple[str, ...]:
        """The ticked people. Stored names are kept, so that undoing a merge loses no member."""
        if not self.is_chosen.value():
            return ()
        ticked = [name for name, chip in self.people.items() if chip.isChecked()]
        known = {member: person_of(member, self._profiles) for member in self._group.members}
        kept = (member for member, person in known.items() if person in ticked)
        return (*kept, *(name for name in ticked if name not in known.values()))

    def _problem_with(self, group: Group) -> tuple[str, QWidget] | None:
        """The first thing that is wrong, and where to put it right."""
        blank, taken = tr("Give the group a name."), tr("Another group has this name.")
        if problem := name_problem(group.name, self._taken, if_blank=blank, if_taken=taken):
            return problem, self.name
        ticked = sum(chip.isChecked() for chip in self.people.values())
        if self.is_chosen.value() and ticked < FEWEST_MEMBERS:
            return tr("Tick at least two people."), self.is_chosen.buttons[True]
        if len(group.members) > MOST_MEMBERS:
            said = tr("A group can have at most %n member(s).", "", MOST_MEMBERS)
            return said, self.is_chosen.buttons[True]
        for stepper in self.scale:
            if stepper.problem:
                return stepper.problem, stepper.spin
        for higher, lower in pairwise(self.scale):
            if lower.spin.value() > higher.spin.value():
                return tr("A place cannot get more points than the one before it."), lower.spin
        return None

    def _save(self) -> None:
        group = self._group._replace(
            name=tidy(self.name.text()),
            members=self._members(),
            scale=tuple(stepper.spin.value() for stepper in self.scale),
        )
        if found := self._problem_with(group):
            problem, field = found
            self._problem.show_problem(problem)
            self.name.mark(problem if field is self.name else "")
            field.setFocus()
            self.scroll_to(field)
        else:
            self.accept()
            self.saved.emit(group)

    def _forget_problem(self) -> None:
        self._problem.show_problem("")
        self.name.mark("")

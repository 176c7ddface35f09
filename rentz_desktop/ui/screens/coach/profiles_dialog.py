"""Renames a player, merges two, or parts a name from a player again."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.profiles import Profiles
from rentz_desktop.engine.players import LONGEST_NAME
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text.names import name_problem, tidy
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, default_button
from rentz_desktop.ui.widgets.inputs import Dropdown, Field
from rentz_desktop.ui.widgets.labels import Caption, Label, ProblemLabel
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.panels import Dialog


class ProfilesDialog(Dialog):
    changed = Signal(object, str)  # The new links from names to profiles, and this player's name.

    def __init__(
        self, window: QWidget, profiles: Profiles, person: str, mergeable: Sequence[str]
    ) -> None:
        super().__init__(window, tr("Rename or merge this player"), 640)
        self._profiles, self._person = profiles, person
        self.name, self._problem = Field(), ProblemLabel(13)
        self.name.setAccessibleName(tr("Name"))
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setText(person)
        self.name.textChanged.connect(lambda: self._show_problem(""))
        self.same = Dropdown()
        self.same.setAccessibleName(tr("The same person as"))
        self.same.addItems([tr("Nobody else"), *mergeable])
        body = down(Caption(tr("Name")), self.name, self._problem, gap=8)
        if mergeable:
            body.add(Caption(tr("The same person as")), self.same)
        if spellings := profiles.spellings(person):
            body.add(Caption(tr("Has also played as")))
        for spelling in spellings:
            part = Button(tr("Someone else"), partial(self._part, spelling), name="part", height=36)
            part.setAccessibleDescription(spelling)
            body.add(across().add(Label(spelling, 16, 600), stretch=1).add(part))
        said = tr(
            "Statistics, the rating and puzzles follow the player. Saved matches do not change."
        )
        body.add(Label(said, 13, colour=theme.MUTED))
        save = default_button(tr("Save"), self._save, "save")
        self.fill(body, None, self.cancel_button(), save, default=save)

    def present(self) -> None:
        super().present()
        self.name.setFocus()
        self.name.selectAll()

    def _save(self) -> None:
        name, people = tidy(self.name.text()), [self._person]
        if self.same.currentIndex():
            people.append(self.same.currentText())
        problem = name_problem(name, (), if_blank=tr("Give this player a name."), if_taken="")
        if not problem and self._profiles.owner_of(name) not in (None, *people):
            problem = tr("Another player has this name.")
        self._show_problem(problem)
        if not problem:
            self.accept()
            self.changed.emit(self._profiles.joined(people, name), name)

    def _part(self, spelling: str) -> None:
        self.accept()
        self.changed.emit(self._profiles.parted(spelling), self._person)

    def _show_problem(self, problem: str) -> None:
        self._problem.show_problem(problem)
        self.name.mark(problem)

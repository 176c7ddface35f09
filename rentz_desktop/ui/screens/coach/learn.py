"""The list of lessons."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.curriculum import LESSONS
from rentz_desktop.ui.screens.home.screen import LargeButton
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Page
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.panels import Panel


class LearnScreen(Page):
    lesson_wanted = Signal(object)
    match_wanted = Signal()

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        preferences.changed.connect(self.retranslate)
        self._buttons = [LargeButton(lesson.key, "book") for lesson in LESSONS]
        columns = down(gap=10), down(gap=10)
        for index, (lesson, button) in enumerate(zip(LESSONS, self._buttons, strict=True)):
            button.on_click(lambda lesson=lesson: self.lesson_wanted.emit(lesson))  # type: ignore[misc]
            columns[2 * index // len(LESSONS)].add(button)
        self._match = Button(act=self.match_wanted.emit, name="short-match", height=36)
        self.tools.add(self._match)
        grid = across(gap=12, margins=16).add(*columns, stretch=1)
        self.body.add(down(None, Panel(grid), None))
        self.retranslate()

    def retranslate(self) -> None:
        super().retranslate()
        passed = self._preferences.settings.lessons.split()
        done = [lesson.key in passed for lesson in LESSONS]
        self.title.setText(tr("Learn"))
        self.subtitle.setText(tr("{done} of {count} done").format(done=sum(done), count=len(done)))
        self._match.set_label(tr("Play a short match"))
        for lesson, button, is_done in zip(LESSONS, self._buttons, done, strict=True):
            button.icon_name = "check" if is_done else "book"
            button.set_words(tr(lesson.title), tr(lesson.summary))
        self.setFocusProxy(self._match if all(done) else self._buttons[done.index(False)])

"""The place to practise: what is new each day, and the lessons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.curriculum import LESSONS
from rentz_desktop.ui.screens.home.screen import LargeButton
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Page
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.labels import Caption
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.new_day import NewDayWatcher
from rentz_desktop.ui.widgets.panels import Panel


class PracticeState(NamedTuple):
    title: str
    detail: str
    is_due: bool


class Practice(NamedTuple):
    """An entry in the top row. Its state is read again whenever the screen comes to the front."""

    name: str
    icon: str
    state: Callable[[], PracticeState]
    start: Callable[[], object]


class LearnScreen(Page):
    ideas_wanted = Signal()
    lesson_wanted = Signal(object)
    match_wanted = Signal()
    past_deals_wanted = Signal()
    real_hand_wanted = Signal()

    def __init__(
        self, parent: QWidget, preferences: Preferences, practices: Sequence[Practice]
    ) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._practices = {LargeButton(each.name, each.icon): each for each in practices}
        self._lessons = {LargeButton(lesson.key, "book"): lesson for lesson in LESSONS}
        self._today, self._progress = Caption(), Caption()
        self._match = Button(act=self.match_wanted.emit, name="short-match", height=36)
        self._past_deals = Button(act=self.past_deals_wanted.emit, name="past-deals", height=36)
        self._real_hand = Button(act=self.real_hand_wanted.emit, name="real-hand", height=36)
        NewDayWatcher(self)
        self.tools.add(self._match)
        for button, practice in self._practices.items():
            button.on_click(practice.start)
        columns = down(gap=6), down(gap=6)
        for index, (button, lesson) in enumerate(self._lessons.items()):
            button.on_click(partial(self.lesson_wanted.emit, lesson))
            columns[2 * index // len(LESSONS)].add(button)
        head = across(self._today, None, self._past_deals, self._real_hand, gap=6)
        today = down(head, across(gap=12).add(*self._practices, stretch=1), gap=6)
        self._ideas = Button(act=self.ideas_wanted.emit, name="ideas", icon="bulb", height=36)
        head = across(self._progress, None, self._ideas)
        lessons = down(head, across(gap=12).add(*columns, stretch=1), gap=6)
        self.body.add(down(None, Panel(down(today, lessons, gap=12, margins=14)), None, gap=0))
        self.retranslate()

    def set_in_front(self, in_front: bool) -> None:
        if in_front:
            self.retranslate()
            self.setFocus()

    def retranslate(self) -> None:
        super().retranslate()
        self.title.setText(tr("Learn"))
        self._match.set_label(tr("Play a short match"))
        self._past_deals.set_label(tr("Earlier deals"))
        self._real_hand.set_label(tr("Ask about a real hand"))
        due, unlearnt = self._show_practices(), self._show_lessons()
        # Someone who has begun the lessons goes on with them. Anyone else starts with what is due.
        has_begun = len(unlearnt) < len(LESSONS)
        first = [*(unlearnt if has_begun else ()), *due, *unlearnt, self._match][0]
        self.setFocusProxy(first)
        for button in (*self._practices, *self._lessons):
            button.look = Look.GOLD if button is first else Look.PLAIN

    def _show_practices(self) -> list[LargeButton]:
        """Returns the buttons of those that are due."""
        self._today.setText(tr("Today"))
        states = {button: practice.state() for button, practice in self._practices.items()}
        for button, state in states.items():
            button.icon_name = self._practices[button].icon if state.is_due else "check"
            button.set_words(state.title, state.detail)
        return [button for button, state in states.items() if state.is_due]

    def _show_lessons(self) -> list[LargeButton]:
        """Returns the buttons of those that are not done."""
        passed = self._preferences.settings.lessons.split()
        unlearnt = [button for button, lesson in self._lessons.items() if lesson.key not in passed]
        said = tr("Lessons: {done} of {count} done")
        self._ideas.set_label(tr("The ideas of strong players"))
        self._progress.setText(said.format(done=len(LESSONS) - len(unlearnt), count=len(LESSONS)))
        for button, lesson in self._lessons.items():
            button.icon_name = "book" if button in unlearnt else "check"
            button.set_words(tr(lesson.title), tr(lesson.summary))
        return unlearnt

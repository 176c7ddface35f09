"""A player's rating and results, and the championship."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QCloseEvent, QFocusEvent
from PySide6.QtWidgets import QSizePolicy

from rentz_desktop.coach.overview import Library, Overview, Shared, Topic, first_overview, overview
from rentz_desktop.coach.rating import standing_of
from rentz_desktop.coach.statistics import (
    OwnName,
    Play,
)
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.players import Kind
from rentz_desktop.storage.summaries import Summary
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.screens.championship.view import ChampionshipView
from rentz_desktop.ui.services.analyses import Analyses
from rentz_desktop.ui.services.match_index import MatchIndex
from rentz_desktop.ui.services.missed_ideas import MissedIdeas
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.rated_matches import RatedMatches
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Page
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.inputs import Dropdown, Segments
from rentz_desktop.ui.widgets.labels import Backing, Label
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from . import own_table
from .profiles_dialog import ProfilesDialog
from .rating_view import RatingView
from .results_view import ResultsView

RATING = None  # As a `Topic`.


class StatisticsScreen(Page):
    """Shows an `Overview`, which is worked out in the background after each change."""

    match_wanted = Signal(object)  # A new game or pad.
    dialog_wanted = Signal(object)
    idea_wanted = Signal(object, str)  # An idea, and the player who missed it.

    def __init__(
        self, parent: ScreenStack, user_data: UserData, analyses: Analyses, preferences: Preferences
    ) -> None:
        super().__init__(parent)
        self._user_data, self._preferences = user_data, preferences
        self.match_index = MatchIndex(self, user_data.matches)
        self.match_index.changed.connect(self._on_matches_changed)
        self.match_index.progressed.connect(self._show_note)
        self.rated = RatedMatches(self, analyses)
        self.rated.changed.connect(self._show_rating)
        self._missed = MissedIdeas(self, analyses)
        self._missed.changed.connect(self._show_ideas)
        self.overview: Overview | None = None
        self._library = Library((), {})
        self._has_choice = False  # Until then, the first view that has figures is shown.
        self._task = Task(self, Priority.HINT)
        self._task.done.connect(self._show)
        self.who = Dropdown()
        self.who.currentIndexChanged.connect(self._choose)
        self._edit = Button(act=self._edit_profile, name="profile", icon="people", height=36)
        self.play = Segments[Topic]("", dict.fromkeys((*Shared, RATING, *Play), ""), RATING)
        self.play.changed.connect(self._choose)
        self._note = Label(colour=theme.SOFT)
        self._note_backing = Backing(self._note)
        self.rating = RatingView(list(own_table.practice_rules(preferences.settings)))
        self.rating.practice_wanted.connect(self._practise)
        self.rating.match_wanted.connect(self._play_against)
        self.rating.ideas.idea_wanted.connect(
            lambda idea: self.idea_wanted.emit(idea, self.who.currentText())
        )
        self._results = ResultsView()
        self.championship = ChampionshipView(parent, user_data)
        self.championship.pad_wanted.connect(self.match_wanted)
        self.tools.add(self.who, self._edit, self.play)
        views = self.championship, self.rating, self._results
        self._under_bar = across(gap=8).add(self._note_backing, stretch=1)
        self.body.add(down(self._under_bar).add(*views, stretch=100).add(None))
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self.retranslate()

    @property
    def is_loading(self) -> bool:
        is_working = (
            self._task.is_running or self.championship.is_loading or self._missed.is_loading
        )
        return is_working or not self.match_index.is_complete

    def retranslate(self) -> None:
        super().retranslate()
        shown, buttons = self.overview, self.play.buttons
        self.title.setText(tr("Statistics"))
        self.who.setAccessibleName(tr("Player"))
        self._edit.set_label(tr("Rename or merge this player"), shown=False)
        self.play.setAccessibleName(tr("What to show"))
        buttons[Shared.CHAMPIONSHIP].setText(tr("Championship"))
        buttons[Shared.CHAMPIONSHIP].setVisible(shown is not None and shown.has_championship)
        buttons[RATING].setText(tr("Rating"))
        buttons[Play.UNAIDED].setText(tr("Unaided"))
        buttons[Play.HELPED].setText(tr("With help"))
        buttons[Play.HELPED].setToolTip(
            tr("With hints, undo, open hands, or the computer standing in")
        )
        buttons[Play.REAL_CARDS].setText(tr("Real cards"))
        buttons[Play.REAL_CARDS].setVisible(shown is not None and shown.has_pads)
        is_shared = shown is not None and shown.topic is Shared.CHAMPIONSHIP
        self.who.setHidden(is_shared)
        self._edit.setHidden(is_shared)
        self.championship.setHidden(not is_shared)
        self.championship.retranslate()
        self.rating.setHidden(shown is None or shown.topic is not RATING)
        has_results = shown and isinstance(shown.topic, Play) and shown.figures.contracts
        self._results.setHidden(not has_results)
        if shown:
            self._results.show_figures(shown.figures)
        self._show_ideas()
        self._show_rating()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._task.cancel()
        self.championship.stop()
        self.rated.stop()
        self._missed.stop()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Pass the focus on. Changing a focus proxy instead would take Back out of Tab's way."""
        (self.play.buttons[self.play.value()] if self.who.isHidden() else self.who).setFocus()

    def _make_room_for_championship(self) -> None:
        """Move the choice of a player under the bar, which cannot hold it beside a fifth tab."""
        for index, widget in enumerate((self.who, self._edit)):
            self.tools.removeWidget(widget)
            self._under_bar.insertWidget(index, widget)
        self._under_bar.addStretch(0)
        self.who.design_width = 320
        self.back.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setTabOrder(self.back, self.who)
        self.setTabOrder(self.who, self._edit)

    def _on_matches_changed(self, chosen: str = "") -> None:
        playing, finished, _ = self.match_index.listing
        kept = [entry for entry in (*playing, *finished) if isinstance(entry, Summary)]
        self._library = Library(kept, self._user_data.profiles.entries)
        self._work_out(chosen or self.who.currentText())

    def _choose(self) -> None:
        self._has_choice = True
        self._work_out(self.who.currentText())

    def _work_out(self, name: str) -> None:
        library, topic = self._library, self.play.value()
        solo = own_table.solo_player(self._preferences.settings)
        if self._has_choice:
            self._task.start(lambda cancelled: overview(library, topic, name, solo))
        else:
            self._task.start(lambda cancelled: first_overview(library, solo))

    def _show(self, shown: Overview) -> None:
        # Names that turn up later join the end, so that the list does not move under the mouse.
        listed = [self.who.itemText(index) for index in range(self.who.count())]
        with QSignalBlocker(self.who):
            if not set(listed) <= set(shown.players):
                self.who.clear()
            self.who.addItems([name for name in shown.players if self.who.findText(name) < 0])
            self.who.setCurrentText(shown.name)
        self.play.set_value(shown.topic)
        self.overview, had_focus = shown, self.who.hasFocus()
        if shown.has_championship and self._under_bar.indexOf(self.who) < 0:
            self._make_room_for_championship()
        self._has_choice |= bool(shown.figures.contracts or shown.evenings)
        if shown.topic is Shared.CHAMPIONSHIP:
            self.championship.show_evenings(shown.evenings, shown.profiles)
        if shown.topic is RATING and self.match_index.is_complete:
            self.rated.follow(shown.rated, shown.name)
            self._missed.follow(shown.played, shown.name)
        self.retranslate()
        if had_focus and not self.who.hasFocus():
            self.setFocus()

    def _show_ideas(self) -> None:
        self.rating.ideas.show_costs(self._missed.costs)

    def _show_rating(self) -> None:
        self.rating.show_standing(standing_of(self.rated.matches))
        self._show_note()

    def _show_note(self) -> None:
        shown, own = self.overview, ""
        if shown and shown.topic is RATING:
            own = self.rated.progress
        elif shown and isinstance(shown.topic, Play) and not shown.figures.contracts:
            own = tr("No rounds of this kind have been played yet.")
        self._note.setText(self.match_index.progress or own)
        self._note_backing.setHidden(not self._note.text())

    def _edit_profile(self) -> None:
        def change(links: dict[str, str], chosen: str) -> None:
            self._user_data.profiles.change(links)
            self._preferences.change(**own_table.renamed(self._preferences.settings, links))
            self._has_choice = True
            self._on_matches_changed(chosen)

        if shown := self.overview:
            dialog = ProfilesDialog(self.window(), shown.profiles, shown.name, shown.mergeable)
            dialog.changed.connect(change)
            self.dialog_wanted.emit(dialog)

    def _practise(self, contract: Contract | OwnName) -> None:
        settings = self._preferences.settings
        self.match_wanted.emit(own_table.practice_match(settings, self.who.currentText(), contract))

    def _play_against(self, level: Kind) -> None:
        settings = self._preferences.settings
        self.match_wanted.emit(own_table.match_against(settings, self.who.currentText(), level))

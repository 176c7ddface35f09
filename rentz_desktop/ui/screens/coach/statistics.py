"""A player's rating and results, and the family's."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.profiles import Profiles
from rentz_desktop.coach.rating import standing_of
from rentz_desktop.coach.statistics import (
    OwnName,
    Play,
    PlayerStatistics,
    family_table,
    names,
    never_met,
    statistics_of,
    typed_names,
    with_profiles,
)
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.players import Kind
from rentz_desktop.storage.summaries import Summary
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.services.match_index import MatchIndex
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.rated_matches import RatedMatches
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Page
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.inputs import Dropdown, Segments
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import down

from . import own_table
from .profiles_dialog import ProfilesDialog
from .rating_view import RatingView
from .results_view import ResultsView

RATING = None  # It stands beside the ways of playing, as the first thing that can be shown.


class StatisticsScreen(Page):
    match_wanted = Signal(object)  # A new game.
    dialog_wanted = Signal(object)

    def __init__(self, parent: QWidget, user_data: UserData, preferences: Preferences) -> None:
        super().__init__(parent)
        self._user_data, self._preferences = user_data, preferences
        self.match_index = MatchIndex(self, user_data.matches)
        self.match_index.changed.connect(self._on_matches_changed)
        self.rated = RatedMatches(self, user_data.analyses)
        self.rated.changed.connect(self._show_rating)
        self.figures: PlayerStatistics
        self.who = Dropdown()
        self.who.currentIndexChanged.connect(self.retranslate)
        self._edit = Button(act=self._edit_profile, name="profile", icon="people", height=36)
        self.play = Segments[Play | None]("", dict.fromkeys((RATING, *Play), ""), RATING)
        self.play.changed.connect(lambda: self._list_players(self.who.currentText()))
        self._note = Label(colour=theme.ON_FELT)
        self.rating = RatingView(list(own_table.practice_rules(preferences.settings)))
        self.rating.practice_wanted.connect(self._practise)
        self.rating.match_wanted.connect(self._play_against)
        self._results = ResultsView()
        self.tools.add(self.who, self._edit, self.play)
        self.body.add(down(self._note).add(self.rating, self._results, stretch=100).add(None))
        self.setFocusProxy(self.who)
        self._gather()
        self._show_first_with_figures()

    def retranslate(self) -> None:
        super().retranslate()
        play, buttons = self.play.value(), self.play.buttons
        is_real = play is Play.REAL_CARDS
        self._add_names(self._players)
        name = self.who.currentText()
        self.title.setText(tr("Statistics"))
        self.who.setAccessibleName(tr("Player"))
        self._edit.set_label(tr("Rename or merge this player"), shown=False)
        self.play.setAccessibleName(tr("What to show"))
        buttons[RATING].setText(tr("Rating"))
        buttons[Play.UNAIDED].setText(tr("Unaided"))
        buttons[Play.HELPED].setText(tr("With help"))
        buttons[Play.HELPED].setToolTip(
            tr("With hints, undo, open hands, or the computer standing in")
        )
        buttons[Play.REAL_CARDS].setText(tr("Real cards"))
        buttons[Play.REAL_CARDS].setVisible(any(match.is_pad for match in self._matches))
        self.figures = statistics_of(self._matches, name, play or Play.UNAIDED)
        self.rating.setHidden(play is not RATING)
        self._results.setHidden(play is RATING or not self.figures.contracts)
        self._results.show_figures(self.figures, family_table(self._matches) if is_real else None)
        if play is RATING and not self.match_index.progress:
            self.rated.follow(self._matches, name)
        self._show_rating()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.rated.stop()

    def _gather(self) -> None:
        """Find the matches that count, with each person under the name of their profile."""
        stored = (entry for entry in self.match_index.entries if isinstance(entry, Summary))
        matches = [m for m in stored if not self._user_data.matches.is_deleted(m.path)]
        self._profiles = Profiles(self._user_data.profiles.entries, typed_names(matches))
        self._matches = [with_profiles(match, self._profiles) for match in matches]

    def _on_matches_changed(self) -> None:
        self._gather()
        if any(self._profiles.of(name) != name for name in self._listed):
            self._list_players(self._profiles.of(self.who.currentText()))
        else:
            self.retranslate()

    def _show_rating(self) -> None:
        self.rating.show_standing(standing_of(self.rated.matches))
        empty = "" if self.figures.contracts else tr("No rounds of this kind have been played yet.")
        own = self.rated.progress if self.play.value() is RATING else empty
        self._note.setText(self.match_index.progress or own)
        self._note.setHidden(not self._note.text())

    def _show_first_with_figures(self) -> None:
        for play in (RATING, Play.HELPED, Play.REAL_CARDS, RATING):
            self.play.set_value(play)
            self._list_players("")
            if self.figures.contracts:
                break

    @property
    def _listed(self) -> list[str]:
        return [self.who.itemText(index) for index in range(self.who.count())]

    def _list_players(self, chosen: str) -> None:
        """Real cards have other players than the screen. The chosen one stays if he is in both."""
        with QSignalBlocker(self.who):
            self.who.clear()
            self._add_names(self._players)
            self.who.setCurrentText(chosen)
        self.retranslate()

    @property
    def _players(self) -> list[str]:
        is_real = self.play.value() is Play.REAL_CARDS
        found = names(m for m in self._matches if m.is_pad == is_real) or names(self._matches)
        return found or [self._profiles.of(own_table.solo_player(self._preferences.settings))]

    def _add_names(self, players: list[str]) -> None:
        """Names that turn up later join the end, so that the list does not move under the mouse."""
        known = set(self._listed)
        with QSignalBlocker(self.who):
            self.who.addItems([name for name in players if name not in known])

    def _edit_profile(self) -> None:
        def change(links: dict[str, str], chosen: str) -> None:
            self._user_data.profiles.change(links)
            self._preferences.change(**own_table.renamed(self._preferences.settings, links))
            self._gather()
            self._list_players(chosen)

        person = self._profiles.of(self.who.currentText())
        others = never_met(self._matches, person)
        dialog = ProfilesDialog(self.window(), self._profiles, person, others)
        dialog.changed.connect(change)
        self.dialog_wanted.emit(dialog)

    def _practise(self, contract: Contract | OwnName) -> None:
        settings = self._preferences.settings
        self.match_wanted.emit(own_table.practice_match(settings, self.who.currentText(), contract))

    def _play_against(self, level: Kind) -> None:
        settings = self._preferences.settings
        self.match_wanted.emit(own_table.match_against(settings, self.who.currentText(), level))

"""A player's statistics, and the family's."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.statistics import (
    FamilyRow,
    OwnName,
    Play,
    PlayerStatistics,
    family_table,
    names,
    statistics_of,
)
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.players import Kind
from rentz_desktop.storage.summaries import Summary
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.services.match_index import MatchIndex
from rentz_desktop.ui.services.saved_matches import SavedMatches
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.contracts import describe_built_in
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Page
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.inputs import Dropdown, Segments
from rentz_desktop.ui.widgets.labels import Caption, Label
from rentz_desktop.ui.widgets.layouts import Item, across, down, holder
from rentz_desktop.ui.widgets.panels import Panel, scrolling

from .charts import Bar, Bars, Timeline
from .family_table import FamilyTable


def _panel(*items: Item) -> Panel:
    return Panel(down(*items, gap=4, margins=(14, 12, 14, 10)))


class StatisticsScreen(Page):
    practice_wanted = Signal(str, object)  # A player's name, and a contract.

    def __init__(self, parent: QWidget, matches: SavedMatches) -> None:
        super().__init__(parent)
        self._matches, self.match_index = matches, MatchIndex(self, matches)
        self.match_index.changed.connect(self.retranslate)
        self.figures: PlayerStatistics
        self.who = Dropdown()
        self.who.currentIndexChanged.connect(self.retranslate)
        self.play = Segments("", dict.fromkeys(Play, ""), Play.UNAIDED)
        self.play.changed.connect(self._on_play_changed)
        self._note, self._weakest = Label(colour=theme.ON_FELT), Label()
        self._practise = Button(act=self._start_practice, name="practise", height=36)
        self._captions = [Caption() for _ in range(5)]
        self._places, self._levels, self._contracts = Bars(0.25), Bars(0.55), Bars(0.5)
        self._timeline, self._legend = Timeline(), Label("", 13, colour=theme.MUTED)
        self._family = FamilyTable()
        places, timeline, levels, contracts, family = self._captions
        pair = across(gap=12).add(_panel(places, self._places), stretch=2)
        pair.add(_panel(levels, self._levels), stretch=3)
        self._results = holder(down(gap=12).add(_panel(timeline, self._timeline), pair, stretch=1))
        self._family_panel = _panel(family, scrolling(self._family))
        right = _panel(contracts, self._legend, self._contracts, self._weakest, self._practise)
        charts = across(gap=12).add(self._results, self._family_panel, stretch=4)
        self._charts = holder(charts.add(right, stretch=3))
        self.tools.add(self.who, self.play)
        column = down(self._note).add(self._charts, stretch=100).add(None)
        self.body.add(column)
        self.setFocusProxy(self.who)
        self._show_first_play_with_figures()

    def retranslate(self) -> None:
        super().retranslate()
        stored = (entry for entry in self.match_index.entries if isinstance(entry, Summary))
        matches = [match for match in stored if not self._matches.is_deleted(match.path)]
        play, buttons = self.play.value(), self.play.buttons
        is_real = play is Play.REAL_CARDS
        self._add_names(names(match for match in matches if match.is_pad == is_real))
        figures = self.figures = statistics_of(matches, self.who.currentText(), play)
        self.title.setText(tr("Statistics"))
        self.who.setAccessibleName(tr("Player"))
        self.play.setAccessibleName(tr("Which matches"))
        buttons[Play.UNAIDED].setText(tr("Unaided"))
        buttons[Play.HELPED].setText(tr("With help"))
        buttons[Play.HELPED].setToolTip(
            tr("With hints, undo, open hands, or the computer standing in")
        )
        buttons[Play.REAL_CARDS].setText(tr("Real cards"))
        buttons[Play.REAL_CARDS].setVisible(any(match.is_pad for match in matches))
        empty = "" if figures.contracts else tr("No rounds of this kind have been played yet.")
        self._note.setText(self.match_index.progress or empty)
        self._note.setHidden(not self._note.text())
        self._charts.setHidden(not figures.contracts)
        self._results.setHidden(is_real)
        self._family_panel.setHidden(not is_real)
        self._draw(figures, family_table(matches))

    def _show_first_play_with_figures(self) -> None:
        for play in (*Play, Play.UNAIDED):
            self.play.set_value(play)
            self._on_play_changed()
            if self.figures.contracts:
                break

    def _on_play_changed(self) -> None:
        """Real cards have other players than the screen. The chosen one stays if he is in both."""
        name = self.who.currentText()
        with QSignalBlocker(self.who):
            self.who.clear()
        self.retranslate()
        self.who.setCurrentText(name)

    def _add_names(self, players: list[str]) -> None:
        """Names that turn up later join the end, so that the list does not move under the mouse."""
        known = {self.who.itemText(index) for index in range(self.who.count())}
        with QSignalBlocker(self.who):
            self.who.addItems([name for name in players if name not in known])

    def _draw(self, figures: PlayerStatistics, family: list[FamilyRow]) -> None:
        titles = (
            tr("Places"),
            tr("Final points in %n match(es)", "", len(figures.finals)),
            tr("Final points by opponents"),
            tr("By contract"),
            tr("The family table"),
        )
        for caption, title in zip(self._captions, titles, strict=True):
            caption.setText(title)
        places = enumerate(figures.places, 1)
        self._places.show_bars(
            titles[0], [Bar(terms.place(place), n, str(n), theme.GOLD) for place, n in places]
        )
        self._timeline.show_points(titles[1], figures.finals)
        self._levels.show_bars(
            titles[2],
            [
                _signed(_opponents(kind), level.average, f"×{level.matches}")
                for kind, level in figures.levels.items()
            ],
        )
        self._family.show_rows(titles[4], family)
        self._legend.setText(tr("Your average a round, and how far that is from the table’s."))
        self._contracts.show_bars(
            titles[3],
            [
                _signed(_name(contract), each.lead, terms.signed(round(each.average)))
                for contract, each in figures.contracts.items()
            ],
        )
        if weakest := figures.weakest:
            said = tr("Your weakest contract is {contract}.")
            self._weakest.setText(said.format(contract=_name(weakest)))
            self._practise.set_label(tr("Practise it"))
        # Only its name is known of a family's own contract, so it cannot be dealt from here.
        self._practise.setVisible(isinstance(weakest, Contract))

    def _start_practice(self) -> None:
        self.practice_wanted.emit(self.who.currentText(), self.figures.weakest)


def _name(contract: Contract | OwnName) -> str:
    return contract.name if isinstance(contract, OwnName) else describe_built_in(contract).name


def _opponents(kind: Kind) -> str:
    return tr("People") if kind is Kind.HUMAN else terms.kind_name(kind)


def _signed(label: str, value: float, aside: str) -> Bar:
    whole = round(value)
    return Bar(label, whole, terms.signed(whole), theme.points_colour(whole), aside)

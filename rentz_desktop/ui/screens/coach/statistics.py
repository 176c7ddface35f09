"""A player's statistics."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.statistics import PlayerStatistics, names, statistics_of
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
from rentz_desktop.ui.widgets.panels import Panel

from .charts import Bar, Bars, Timeline


def _panel(*items: Item) -> Panel:
    return Panel(down(*items, gap=4, margins=(14, 12, 14, 10)))


class StatisticsScreen(Page):
    practice_wanted = Signal(str, object)  # A player's name, and a contract.

    def __init__(self, parent: QWidget, matches: SavedMatches) -> None:
        super().__init__(parent)
        self._store, self.match_index = matches.store, MatchIndex(self, matches)
        self.match_index.changed.connect(self.retranslate)
        self.figures: PlayerStatistics
        self.who = Dropdown()
        self.who.currentIndexChanged.connect(self.retranslate)
        self.helped = Segments("", {False: "", True: ""}, False)
        self.helped.changed.connect(self.retranslate)
        self._note, self._weakest = Label(colour=theme.ON_FELT), Label()
        self._practise = Button(act=self._start_practice, name="practise", height=36)
        self._captions = [Caption() for _ in range(4)]
        self._places, self._levels, self._contracts = Bars(0.25), Bars(0.55), Bars(0.5)
        self._timeline, self._legend = Timeline(), Label("", 13, colour=theme.MUTED)
        places, timeline, levels, contracts = self._captions
        pair = across(gap=12).add(_panel(places, self._places), stretch=2)
        pair.add(_panel(levels, self._levels), stretch=3)
        left = down(gap=12).add(_panel(timeline, self._timeline), pair, stretch=1)
        right = _panel(contracts, self._legend, self._contracts, self._weakest, self._practise)
        self._charts = holder(across(gap=12).add(left, stretch=4).add(right, stretch=3))
        self.tools.add(self.who, self.helped)
        column = down(self._note).add(self._charts, stretch=100).add(None)
        self.body.add(column)
        self.setFocusProxy(self.who)
        self.retranslate()
        if not self.figures.contracts and self.who.count():
            self.helped.set_value(True)
            self.retranslate()

    def retranslate(self) -> None:
        super().retranslate()
        stored = (entry for entry in self.match_index.entries if isinstance(entry, Summary))
        matches = [match for match in stored if not self._store.is_deleted(match.path)]
        self._add_names(names(matches))
        figures = self.figures = statistics_of(matches, self.who.currentText(), self.helped.value())
        self.title.setText(tr("Statistics"))
        self.who.setAccessibleName(tr("Player"))
        self.helped.setAccessibleName(tr("Which matches"))
        self.helped.buttons[False].setText(tr("Unaided"))
        self.helped.buttons[True].setText(tr("With help"))
        self.helped.buttons[True].setToolTip(
            tr("With hints, undo, open hands, or the computer standing in")
        )
        empty = "" if figures.contracts else tr("No rounds of this kind have been played yet.")
        self._note.setText(self.match_index.progress or empty)
        self._note.setHidden(not self._note.text())
        self._charts.setHidden(not figures.contracts)
        self._draw(figures)

    def _add_names(self, players: list[str]) -> None:
        """Names that turn up later join the end, so that the list does not move under the mouse."""
        known = {self.who.itemText(index) for index in range(self.who.count())}
        with QSignalBlocker(self.who):
            self.who.addItems([name for name in players if name not in known])

    def _draw(self, figures: PlayerStatistics) -> None:
        titles = (
            tr("Places"),
            tr("Final points in %n match(es)", "", len(figures.finals)),
            tr("Final points by opponents"),
            tr("By contract"),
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
        self._legend.setText(tr("Your average a round, and how far that is from the table’s."))
        self._contracts.show_bars(
            titles[3],
            [
                _signed(
                    describe_built_in(contract).name, each.lead, terms.signed(round(each.average))
                )
                for contract, each in figures.contracts.items()
            ],
        )
        if weakest := figures.weakest:
            said = tr("Your weakest contract is {contract}.")
            self._weakest.setText(said.format(contract=describe_built_in(weakest).name))
            self._practise.set_label(tr("Practise it"))

    def _start_practice(self) -> None:
        self.practice_wanted.emit(self.who.currentText(), self.figures.weakest)


def _opponents(kind: Kind) -> str:
    return tr("People") if kind is Kind.HUMAN else terms.kind_name(kind)


def _signed(label: str, value: float, aside: str) -> Bar:
    whole = round(value)
    return Bar(label, whole, terms.signed(whole), theme.points_colour(whole), aside)

"""The results of a player's matches."""

from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.statistics import PlayerStatistics
from rentz_desktop.engine.players import Kind
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.labels import Caption, Label
from rentz_desktop.ui.widgets.layouts import across, down

from .charts import Bar, Bars, Timeline, chart_panel, contract_name


class ResultsView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._captions = [Caption() for _ in range(4)]
        self._places, self._levels, self._contracts = Bars(0.25), Bars(0.55), Bars(0.5)
        self._timeline, self._legend = Timeline(), Label("", 13, colour=theme.MUTED)
        places, timeline, levels, contracts = self._captions
        pair = across(gap=12).add(chart_panel(places, self._places), stretch=2)
        pair.add(chart_panel(levels, self._levels), stretch=3)
        finals = chart_panel(timeline, self._timeline)
        charts = across(gap=12).add(down(gap=12).add(finals, pair, stretch=1), stretch=4)
        self.setLayout(charts.add(chart_panel(contracts, self._legend, self._contracts), stretch=3))

    def show_figures(self, figures: PlayerStatistics) -> None:
        finals = len(figures.finals)
        titles = (
            tr("Places"),
            tr("Final points in %n match(es)", "", finals) if finals else tr("Final points"),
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
                _signed(contract_name(contract), each.lead, terms.signed(round(each.average)))
                for contract, each in figures.contracts.items()
            ],
        )


def _opponents(kind: Kind) -> str:
    return tr("People") if kind is Kind.HUMAN else terms.kind_name(kind)


def _signed(label: str, value: float, aside: str) -> Bar:
    whole = round(value)
    return Bar(label, whole, terms.signed(whole), theme.points_colour(whole), aside)

"""A player's rating, over time and by contract, the ideas missed, and what to play next."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.ai.kernel import is_compiled
from rentz_desktop.coach.rating import Rating, Standing
from rentz_desktop.coach.rating_scale import band_of, level_to_play
from rentz_desktop.coach.statistics import OwnName
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.players import Kind
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.inputs import Dropdown
from rentz_desktop.ui.widgets.labels import Caption, Label
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.panels import scrolling

from .charts import chart_panel, contract_name
from .ideas import CostlyIdeas
from .rating_charts import RatingRanges, RatingTimeline, with_margin

_SURE_MARGIN = 200  # With a wider margin than this, no single level is named.


class RatingView(QWidget):
    practice_wanted = Signal(object)  # A contract.
    match_wanted = Signal(object)  # The opponents' level.

    def __init__(self, practisable: Sequence[Contract | OwnName]) -> None:
        super().__init__()
        self.standing = Standing(None, [], {}, None)
        self._practisable = practisable
        self._figure = Label("", 30, 700, theme.GOLD, wraps=False)
        self._verdict, self._basis = Label("", 16, 600), Label("", 13, colour=theme.MUTED)
        self._play = Button(act=self._start_match, name="play-level", height=36)
        self._timeline, self._contracts = RatingTimeline(), RatingRanges()
        self._by_contract, self._weakest = Caption(), Label()
        self.contract = Dropdown()
        self.contract.addItems([""] * len(practisable))
        self._practise = Button(act=self._start_practice, name="practise", height=36)
        head = across(self._figure, gap=16).add(self._verdict, stretch=1)
        foot = across().add(self._basis, stretch=1).add(self._play)
        choice = across().add(self.contract, stretch=1).add(self._practise)
        right = chart_panel(self._by_contract, scrolling(self._contracts), self._weakest, choice)
        self.ideas = CostlyIdeas()
        left = down(gap=12).add(chart_panel(head, self._timeline, foot), stretch=5)
        left.add(self.ideas, stretch=4)
        self.setLayout(across(gap=12).add(left, stretch=4).add(right, stretch=3))

    def show_standing(self, standing: Standing) -> None:
        rating, weakest = standing.rating, standing.weakest
        if weakest != self.standing.weakest and weakest in self._practisable:
            self.contract.setCurrentIndex(self._practisable.index(weakest))
        self.standing = standing
        self._figure.setText(with_margin(rating) if rating else "")
        self._figure.setVisible(rating is not None)
        self._verdict.setText(_verdict(rating))
        self._basis.setText(_basis(rating))
        level = terms.kind_name(self._level)
        self._play.set_label(tr("Play next: {level}").format(level=level))
        self._timeline.show_history(tr("Rating after each match"), standing.history)
        self._by_contract.setText(tr("By contract"))
        rows = [(contract_name(contract), each) for contract, each in standing.contracts.items()]
        self._contracts.show_ratings(tr("By contract"), rows)
        self._weakest.setText(_about_weakest(standing))
        for index, contract in enumerate(self._practisable):
            self.contract.setItemText(index, contract_name(contract))
        self.contract.setAccessibleName(tr("Contract to practise"))
        self._practise.set_label(tr("Practise it"))

    @property
    def _level(self) -> Kind:
        return level_to_play(self.standing.rating.value) if self.standing.rating else Kind.EASY

    def _start_match(self) -> None:
        self.match_wanted.emit(self._level)

    def _start_practice(self) -> None:
        self.practice_wanted.emit(self._practisable[self.contract.currentIndex()])


def _verdict(rating: Rating | None) -> str:
    if rating is None:
        return tr("Play a few rounds without hints or undo, and your rating appears here.")
    low, high = (terms.kind_name(band_of(bound)) for bound in (rating.low, rating.high))
    if rating.margin <= _SURE_MARGIN or low == high:
        said = tr("You play at about this level: {level}.")
        return said.format(level=terms.kind_name(band_of(rating.value)))
    return tr("So far, your level is between {low} and {high}.").format(low=low, high=high)


def _basis(rating: Rating | None) -> str:
    if rating is None:
        return tr("It measures your decisions, so good or bad cards do not move it.")
    said = tr("From the points lost in your last %n unaided decision(s).", "", rating.decisions)
    rough = tr("Without the compiled search, it is only a rough guide.")
    return said if is_compiled() else f"{said} {rough}"


def _about_weakest(standing: Standing) -> str:
    if standing.weakest:
        said = tr("Your weakest contract is {contract}.")
        return said.format(contract=contract_name(standing.weakest))
    if standing.contracts:
        return tr("No contract is clearly your weakest so far.")
    return tr("Each contract gets a rating after a few rounds of it.")

"""The first screen."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rentz_desktop.storage.summaries import Summary
from rentz_desktop.ui.graphics import images, shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import NAMES, other_language, tr
from rentz_desktop.ui.widgets.buttons import Button, Look, Pressable, draw_face
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.new_day import NewDayWatcher
from rentz_desktop.ui.widgets.screen import Screen

from .picture import HomePicture
from .welcome import Welcome


class Destination(Enum):
    SOLO = auto()
    SHARED = auto()
    SCORE_PAD = auto()
    MATCHES = auto()
    LESSONS = auto()
    GUIDED_ROUND = auto()
    SHORT_MATCH = auto()
    STATISTICS = auto()
    RULES = auto()
    KEYS = auto()
    SETTINGS = auto()


class LargeButton(Pressable):
    """A large button with a line of explanation."""

    def __init__(self, name: str, icon: str, look: Look = Look.PLAIN) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.icon_name, self.look = icon, look
        self._is_tall = look is Look.GOLD  # One that turns gold later keeps its height.

    def set_words(self, title: str, detail: str) -> None:
        self.setAccessibleName(title)
        self.setAccessibleDescription(detail)
        self.update()

    def sizeHint(self) -> QSize:
        return THEME.size(348, THEME.by_size(66, 54) + (14 if self._is_tall else 0))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colour, gold = draw_face(painter, rect, self.look, self), self.look is Look.GOLD
        middle = rect.height() / 2
        images.draw_icon(
            painter, self.icon_name, QPointF(35, middle), 28, colour if gold else theme.GOLD
        )
        if not gold:
            images.draw_icon(painter, "next", QPointF(rect.right() - 22, middle), 18, theme.MUTED)
        room = rect.adjusted(66, 0, -12 if gold else -34, 0)
        title = Span(self.accessibleName(), 23 if self._is_tall else 20, 700, colour)
        detail = self.accessibleDescription()
        line = (
            Span(detail, 14, 600, colour, is_name=True)
            if gold
            else Span(detail, 14, 400, theme.MUTED)
        )
        text.draw_line(painter, shapes.row(room, middle - 11), [title])
        text.draw_line(painter, shapes.row(room, middle + 14), [line])
        self.draw_focus(painter, rect)


class _Title(QWidget):
    def sizeHint(self) -> QSize:
        return THEME.size(348, THEME.by_size(180, 150))

    def minimumSizeHint(self) -> QSize:
        return THEME.size(348, 130)

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            pips = [Span(terms.sign(suit), 18, 400, theme.GOLD, 12) for suit in terms.SUIT_ORDER]
            text.draw_line(painter, shapes.row(rect, 10).translated(-6, 0), pips, text.CENTRE)
            mark = QRectF(0, 28, rect.width(), rect.width() * 120 / 510)
            images.draw_picture(painter, "wordmark", mark)
            motto = Span(tr("Seven contracts. One king to fear."), 19, colour=theme.MUTED)
            text.draw_line(painter, shapes.row(rect, mark.bottom() + 22), [motto], text.CENTRE)


class HomeScreen(Screen):
    chosen = Signal(object)  # A destination.

    has_basic_commands = True

    def __init__(
        self,
        parent: QWidget,
        unfinished: Summary | None,
        is_new: Callable[[], bool],
        waiting: Callable[[], str],
    ) -> None:
        """Offer to continue the `unfinished` match, and say what is `waiting` under Learn.

        The screen greets the player for as long as `is_new` holds.
        """
        super().__init__(parent)
        self._unfinished, self._is_new, self._waiting = unfinished, is_new, waiting
        self.resume = LargeButton("resume", "go", Look.GOLD)
        self.solo = LargeButton("solo", "play")
        self.shared = LargeButton("shared", "people")
        self.score_pad = LargeButton("score-pad", "scores")
        self.learn = LargeButton("learn", "book")
        self.matches = Button(name="matches", icon="list", height=48)
        self.statistics = Button(name="statistics", icon="chart", height=48)
        self._welcome: Welcome | None = None
        picture = HomePicture()
        self.rules = Button(look=Look.BARE, name="rules", height=36)
        self.language = Button(look=Look.BARE, name="language", height=36)
        self.settings = Button(look=Look.BARE, name="settings", height=36)
        pair = across(gap=12).add(self.matches, self.statistics, stretch=1)
        doors = self.resume, self.solo, self.shared, self.score_pad, self.learn
        buttons = down(*doors, pair, gap=9)
        foot = across(self.settings, self.rules, None, self.language, gap=4)
        column = down(None, _Title(), buttons, None, foot, margins=(52, 24, 52, 22))
        self.setLayout(across(column, gap=0).add(picture, stretch=1))
        for button, destination in {
            self.solo: Destination.SOLO,
            self.shared: Destination.SHARED,
            self.score_pad: Destination.SCORE_PAD,
            self.learn: Destination.LESSONS,
            self.matches: Destination.MATCHES,
            self.statistics: Destination.STATISTICS,
            self.rules: Destination.RULES,
            self.settings: Destination.SETTINGS,
        }.items():
            button.on_click(partial(self.chosen.emit, destination))
        if is_new():
            offers = Destination.GUIDED_ROUND, Destination.SHORT_MATCH
            self._welcome = Welcome(*(partial(self.chosen.emit, offer) for offer in offers))
            picture.setLayout(down(None, across(None, self._welcome, None), margins=24))
        NewDayWatcher(self)
        self.setFocusProxy(self.resume if unfinished else self.solo)
        self.retranslate()

    def set_in_front(self, in_front: bool) -> None:
        if in_front:
            self.retranslate()

    def retranslate(self) -> None:
        if self._welcome and not self._is_new():
            self._welcome.deleteLater()
            self._welcome.hide()
            self._welcome = None
        if self._welcome:
            self._welcome.retranslate()
        self.setAccessibleName(tr("Home"))
        self.solo.look = Look.PLAIN if self._unfinished or self._welcome else Look.GOLD
        self.resume.setVisible(self._unfinished is not None)
        if self._unfinished:
            title = tr("Continue the pad") if self._unfinished.is_pad else tr("Continue")
            self.resume.set_words(title, _state_of(self._unfinished))
        self.solo.set_words(tr("Play"), tr("You against the computer"))
        self.shared.set_words(tr("Hot-seat"), tr("Family and friends on one screen"))
        self.score_pad.set_words(tr("Score pad"), tr("For a match with real cards"))
        waiting = tr("Short lessons that you play") if self._welcome else self._waiting()
        self.learn.set_words(tr("Learn"), waiting)
        self.matches.set_label(tr("Matches"))
        self.statistics.set_label(tr("Statistics"))
        self.rules.set_label(tr("Rules"))
        self.settings.set_label(tr("Settings"))
        self.language.set_label(NAMES[other_language()])


def _state_of(match: Summary) -> str:
    where, best = terms.round_of(match.played_rounds + 1, match.rounds), max(match.totals)
    if not match.is_saved:
        return where + " · " + tr("Not saved")
    if match.totals.count(best) > 1:
        return where
    leader = terms.short(match.players[match.totals.index(best)])
    return where + " · " + tr("{name} leads").format(name=leader)

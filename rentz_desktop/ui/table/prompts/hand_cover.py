"""The cover over the hand at a shared screen, with what happened since its owner last played."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rentz_desktop.engine import events
from rentz_desktop.engine.events import Event
from rentz_desktop.engine.table import Table
from rentz_desktop.match.secrecy import Question
from rentz_desktop.ui.graphics import images, shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.table.scene.geometry import Place
from rentz_desktop.ui.table.scene.state import SceneState
from rentz_desktop.ui.text import narration
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.card_painter import CardPainter
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import Sized, across, down

from .prompt import Prompt

_Told = events.Played | events.Passed | events.Skipped | events.TrickTaken


def since_last_card(table: Table, seat: int) -> list[Event]:
    mine = [i for i, e in enumerate(table.log) if isinstance(e, events.Played) and e.seat == seat]
    return list(table.log[mine[-1] + 1 if mine else 0 :])


def _news(state: SceneState, question: Question) -> str:
    """The one thing that someone who has been looking away most needs to know."""
    table, players = state.table, state.players
    if question.is_about_refusal:  # Everyone gets this, whether or not they may refuse.
        if narration.is_called_rentz(table):
            return tr("First, everyone checks whether they may refuse Rentz.")
        said = tr("First, everyone checks whether they may refuse {contract}.")
        return said.format(contract=narration.contract_name(table))
    news = [event for event in table.log if isinstance(event, events.TrickTaken | events.WentOut)]
    if news:
        return narration.what_happened(news[-1], table, players)
    return narration.the_pick(table, players)


class _Recap(QWidget):
    """Says whose turn it is, and shows the cards played since that player's last one."""

    def __init__(self, state: SceneState, question: Question) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        table, players, seat = state.table, state.players, question.seat
        self._seat, self._names = seat, [player.name for player in players]
        self.title = narration.your_turn(players[seat])
        self._since = [e for e in since_last_card(table, seat) if isinstance(e, _Told)]
        if self._since and isinstance(self._since[0], events.TrickTaken):
            del self._since[0]
        self._news = _news(state, question)
        self._card_painter = CardPainter(self)
        self.setAccessibleName(tr("Since you last looked"))
        told = (e for e in self._since if not isinstance(e, events.TrickTaken))
        lines = [*(narration.what_happened(event, table, players) for event in told), self._news]
        self.setAccessibleDescription(". ".join(lines))

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            left = QRectF(0, 0, rect.width() * (0.45 if self._since else 1), rect.height())
            middle, size = rect.height() / 2, THEME.by_size(28, 21)
            title = self._title(size)
            if text.line_width(title, usual=True) > left.width():
                title = self._title(size * 0.72)  # The name matters most here.
            away = Span(
                tr("Everyone else, please look away."), THEME.by_size(16, 14), 400, theme.MUTED
            )
            text.draw_line(painter, shapes.row(left, middle - size), title)
            text.draw_line(painter, shapes.row(left, middle + size * 0.45), [away])
            news = Span(self._news, THEME.by_size(15, 13), is_name=True)
            text.draw_line(painter, shapes.row(left, middle + size * 1.45), [news])
            if self._since:
                painter.fillRect(QRectF(left.right() + 10, 4, 1, rect.height() - 8), theme.LINE)
                self._draw_recap(painter, rect.adjusted(left.width() + 22, 0, 0, 0))

    def _title(self, size: float) -> list[Span]:
        recap = Span(tr("{name}, your turn"), size, 700, gap=10)
        return [text.emblem(self._seat, size * 1.4), *text.naming(recap, self._names[self._seat])]

    def _draw_recap(self, painter: QPainter, rect: QRectF) -> None:
        text.draw_line(painter, shapes.row(rect, 10), [text.caption(tr("Since you last looked"))])
        width = min(56, (rect.height() - 46) / images.CARD_ASPECT)
        shown = self._since[-int((rect.width() - width) / (width * 0.5)) - 1 :]
        step = min(width + 10, (rect.width() - width) / max(1, len(shown) - 1))
        y = rect.center().y() + 1
        for index, event in enumerate(shown):
            centre = QPointF(rect.left() + width / 2 + index * step, y)
            card = images.card_rect(width).translated(centre)
            if isinstance(event, events.TrickTaken):
                images.draw_icon(painter, "next", centre, 16, theme.MUTED)
                continue
            if isinstance(event, events.Played):
                self._card_painter.draw(painter, event.card, centre, width)
            else:
                self._draw_no_card(painter, card, event)
            room = min(step, width + 8)
            below = QRectF(card.left() + (min(step, width) - room) / 2, card.bottom() + 2, room, 20)
            name = Span(self._names[event.seat], 12, 600, is_name=True)
            who = name if step > 44 else text.emblem(event.seat, 16)
            text.draw_line(painter, below, [who], text.CENTRE)

    def _draw_no_card(self, painter: QPainter, card: QRectF, event: Event) -> None:
        shapes.box(painter, card, 4, theme.RAISED, theme.MUTED, dashed=True)
        word = tr("Pass") if isinstance(event, events.Passed) else tr("Skipped")
        painter.save()
        painter.translate(card.bottomLeft())
        painter.rotate(-90)
        text.draw_line(
            painter, QRectF(2, 0, card.height() - 4, 20), [Span(word, 12, 600)], text.CENTRE
        )
        painter.restore()


class HandCover(Prompt):
    def __init__(
        self,
        state: SceneState,
        question: Question,
        reveal: Callable[[], None],
        take_back: Callable[[], None] | None,
    ) -> None:
        recap = _Recap(state, question)
        super().__init__("cover", Place.OVER_HAND, recap.title)
        self.setAccessibleDescription(recap.accessibleDescription())
        self.default = Button(tr("Show my cards"), reveal, Look.GOLD, name="reveal", height=50)
        # To the right of where the cards will lie, so that a second click hits none.
        width = Sized(THEME.by_size(222, 184))
        key = Label(tr("or press Space"), 12, colour=theme.MUTED, centred=True, wraps=False)
        buttons = down(width, None, self.default, key, gap=4)
        if take_back:
            buttons.add(
                Button(tr("Take back"), take_back, name="take-back", icon="undo", height=36)
            )
        self.default.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        row = across(gap=14, margins=(18, 14, 12, 6)).add(recap, stretch=1)
        self.setLayout(row.add(buttons.add(None)))

"""The pieces of a player's row, in the forms for entering a round."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rentz_desktop.engine.players import Player
from rentz_desktop.ui.graphics import images, shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.bidi import isolated
from rentz_desktop.ui.widgets.buttons import ENTER_KEYS, Look, Pressable, draw_face

_TALLEST = 96
_LOWEST = 40


class RowButton(Pressable):
    """A button that is as tall as a player's row."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return THEME.size(0, _TALLEST)

    def minimumSizeHint(self) -> QSize:
        return THEME.size(0, _LOWEST)


class NamePlate(RowButton):
    """A player's name, over a note on their counts. Where names are the answer, it has a mark."""

    def __init__(self, seat: int, player: Player) -> None:
        super().__init__(f"seat-{seat}")
        self._seat, self._name = seat, player.name
        self.key = ""  # The digit that presses it. Without one, it only labels its row.
        self._note, self._mark = "", ""

    def show_state(self, note: str, mark: str) -> None:
        self._note, self._mark = note, mark
        self.setAccessibleName(terms.with_commas((self._name, mark, note)))
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:  # Enter goes on to the next question, and Space presses.
            event.ignore()
        else:
            super().keyPressEvent(event)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        room, colour = rect.adjusted(54, 0, -6, 0), theme.TEXT
        if self.key:
            colour = draw_face(painter, rect, Look.GOLD if self._mark else Look.PLAIN, self)
            mark = (
                Span(self._mark, 28, 700, colour)
                if self._mark
                else Span(self.key, 14, 600, theme.MUTED)
            )
            room.setRight(
                text.draw_line(painter, shapes.inset(rect, 20, 0), [mark], text.RIGHT).left() - 10
            )
            self.draw_focus(painter, rect)
        elif self.hasFocus():
            shapes.box(painter, rect, 10, theme.RAISED, theme.GOLD, width=2)
        images.draw_emblem(painter, self._seat, QPointF(28, rect.center().y()), 34)
        name = Span(self._name, min(28, rect.height() * 0.44), 700, colour, is_name=True)
        if not self._note:
            text.draw_line(painter, room, [name])
            return
        note = Span(self._note, 14, 600, theme.INK if colour == theme.INK else theme.MUTED)
        text.draw_line(painter, shapes.row(room, rect.height() / 2 - 10, name.size), [name])
        text.draw_line(
            painter, shapes.row(room, rect.height() / 2 + 15, 15), [note._replace(is_name=True)]
        )


class NumberKey(RowButton):
    """One of the counts that a player may have. One that was worked out has a dashed edge."""

    def __init__(self, seat: int, player: Player, count: int) -> None:
        super().__init__(f"count-{seat}-{count}")
        self.count = count
        self._is_chosen = self._is_said = False
        self.setAccessibleName(f"{isolated(player.name)}: {count}")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_state(self, count: int | None, *, is_said: bool) -> None:
        self._is_chosen, self._is_said = count == self.count, is_said
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        is_gold = self._is_chosen and self._is_said
        colour = draw_face(painter, rect, Look.GOLD if is_gold else Look.PLAIN, self)
        if self._is_chosen and not is_gold:
            shapes.box(painter, rect, 10, None, colour := theme.GOLD, width=3, dashed=True)
        number = Span(str(self.count), 28, 700 if self._is_chosen else 400, colour)
        text.draw_line(painter, shapes.inset(rect, 4, 0), [number], text.CENTRE)


class RoundPoints(QWidget):
    """What the round gives a player so far, over the total that this makes."""

    WIDTH = 104

    def __init__(self) -> None:
        super().__init__()
        self._points = self._total = 0
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Maximum)

    def show_points(self, points: int, total: int) -> None:
        self._points, self._total = points, total
        self.setAccessibleName(f"{terms.signed(points)}, {terms.number(total)}")
        self.update()

    def sizeHint(self) -> QSize:
        return THEME.size(self.WIDTH, _TALLEST)

    def minimumSizeHint(self) -> QSize:
        return THEME.size(self.WIDTH, _LOWEST)

    def paintEvent(self, event: QPaintEvent) -> None:
        points = Span(terms.signed(self._points), 26, 700, theme.points_colour(self._points))
        total = Span("= " + terms.number(self._total), 14, 600, theme.MUTED)
        with shapes.painting(self) as (painter, rect):
            text.draw_line(
                painter, shapes.row(rect, rect.height() / 2 - 9, 24), [points], text.RIGHT
            )
            text.draw_line(
                painter, shapes.row(rect, rect.height() / 2 + 14, 15), [total], text.RIGHT
            )

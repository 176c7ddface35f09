"""The expected points of each action, as a small table."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...coach.hints import Option
from ...engine.cards import Card
from .. import paint, text, theme, words
from ..language import tr
from ..text import Span
from ..theme import THEME
from . import phrases


class Figures(QWidget):
    def __init__(self, options: Sequence[Option]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        # A card is judged by this round alone; a pick also by what it leaves for later.
        both = not any(isinstance(option.action, Card) for option in options)
        self._heads = [tr("Now", "points"), tr("Loss")] if both else [tr("Expected points")]
        self._rows = [
            (
                phrases.capitalised(phrases.action_name(option.action)),
                [words.signed(round(option.points)), str(round(option.loss))][: 1 + both],
                theme.MUTED if option.is_worse else theme.TEXT,
            )
            for option in options
        ]
        self.setAccessibleName(tr("Expected points"))
        self.setAccessibleDescription(
            ". ".join(
                f"{name}: " + ", ".join(map(" ".join, zip(self._heads, numbers, strict=True)))
                for name, numbers, _ in self._rows
            )
        )

    def sizeHint(self) -> QSize:
        return THEME.size(0, (THEME.pick(20, 17) + THEME.growth(4)) * (len(self._rows) + 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as (painter, rect):
            line = QRectF(0, 0, rect.width(), rect.height() / (len(self._rows) + 1))
            width = 42 + THEME.growth(6) if len(self._heads) > 1 else rect.width()
            for index, head in enumerate(reversed(self._heads)):
                cell = QRectF(line.right() - (index + 1) * width + 5, 0, width - 5, line.height())
                text.draw_line(painter, cell, [Span(head, 12, 600, theme.MUTED)], text.RIGHT)
            for name, numbers, colour in self._rows:
                line.translate(0, line.height())
                room = QRectF(line)
                for index, number in enumerate(reversed(numbers)):
                    cell = line.adjusted(0, 0, -index * width, 0)
                    used = text.draw_line(
                        painter, cell, [Span(number, 14, 700, colour)], text.RIGHT
                    )
                    room.setRight(used.left() - 4)
                is_card = len(numbers) == 1
                text.draw_line(painter, room, [Span(name, 14, 600, colour, is_name=not is_card)])

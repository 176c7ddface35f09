"""The expected points of each action, as a small table."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from rentz_desktop.coach.hints import Option
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.rules import Rules
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import coach_phrases, terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.focus import Readout

_GAP = 5
_INDENT = 10
_SMALLEST_LABEL = 12


class OptionTable(Readout):
    def __init__(self, options: Sequence[Option], rules: Rules) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        # A card is judged by this round alone; a pick also by what it leaves for later.
        both = not any(isinstance(option.action, Card) for option in options)
        self._heads = [tr("Now", "points"), tr("Loss")] if both else [tr("Expected points")]
        self._rows = [
            (
                coach_phrases.action_name(option.action, rules),
                [terms.signed(round(option.points)), str(round(option.loss))][: 1 + both],
                theme.MUTED if option.is_worse else theme.TEXT,
            )
            for option in options
        ]
        self.set_facts(
            tr("Expected points"),
            ". ".join(
                f"{name}: " + ", ".join(map(" ".join, zip(self._heads, numbers, strict=True)))
                for name, numbers, _ in self._rows
            ),
        )

    def sizeHint(self) -> QSize:
        return QSize(0, THEME.px(_line_height() * (len(self._rows) + 1)))

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return THEME.px(_line_height() * (len(self._lines(width / THEME.zoom)) + 1))

    def _lines(self, width: float) -> list[tuple[str, list[str], str]]:
        """A label that is too long for its figures goes on in a line of its own."""
        lines = []
        for name, numbers, colour in self._rows:
            first, *rest = name.split()
            room = self._room_for_label(width, numbers)
            while rest and _width(f"{first} {rest[0]}", _SMALLEST_LABEL) <= room:
                first += " " + rest.pop(0)
            lines.append((first, numbers, colour))
            if rest:
                lines.append((" ".join(rest), [], colour))
        return lines

    def _room_for_label(self, width: float, numbers: list[str]) -> float:
        return width - self._loss_width - _width(numbers[0], 14) - THEME.growth(4) - _GAP

    @property
    def _loss_width(self) -> float:
        """The width of the second column of figures, if there is one."""
        losses = [_width(number, 14) for _, numbers, _ in self._rows for number in numbers[1:]]
        head = _width(self._heads[-1], _SMALLEST_LABEL)
        return max(head, *losses) + _GAP + THEME.growth(6) if losses else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            lines, edge = self._lines(rect.width()), rect.width() - self._loss_width
            line = QRectF(0, 0, rect.width(), min(_line_height(), rect.height() / (len(lines) + 1)))

            def draw(span: Span, left: float, right: float, align: float = text.RIGHT) -> None:
                cell = QRectF(left, line.top(), right - left, line.height())
                text.draw_line(painter, cell, [span], align)

            def draw_figures(spans: list[Span], left: float) -> None:
                for span, ends in zip(
                    spans, [(left, edge), (edge + _GAP, rect.width())], strict=False
                ):
                    draw(span, *ends)

            draw_figures([Span(head, 12, 600, theme.MUTED) for head in self._heads], 0)
            for label, numbers, colour in lines:
                line.translate(0, line.height())
                room = self._room_for_label(rect.width(), numbers) if numbers else rect.width()
                draw(Span(label, 14, 600, colour), 0 if numbers else _INDENT, room, text.LEFT)
                draw_figures([Span(number, 14, 700, colour) for number in numbers], room + _GAP)


def _line_height() -> float:
    return THEME.by_size(20, 17) + THEME.growth(4)


def _width(label: str, size: float) -> float:
    return text.line_width([Span(label, size, 700)], usual=True)

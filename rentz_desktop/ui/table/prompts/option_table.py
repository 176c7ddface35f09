"""Every choice as a bar: the longer, the better."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from rentz_desktop.coach.hints import Option
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.rules import Rules
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import coach_phrases, terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.focus import Readout

_PADDING = 4
_SMALLEST_LABEL = 12
_SHORTEST_BAR = 0.1
_SHORTEST_EQUAL_BAR = 0.9  # Differences that may be noise are not blown up.


class _Row(NamedTuple):
    label: str
    figure: str = ""
    length: float = 0  # The bar's share of the width. The heading has none.
    colour: str = theme.GAIN


def worths_heading(legal: Sequence[Action]) -> str:
    """What the figures of `worth_of` mean for a decision among these actions."""
    if _are_cards(legal):
        return tr("Expected points this round")
    return tr("Points behind the best choice, over the whole match")


def worth_of(option: Option, legal: Sequence[Action]) -> str:
    """A card is judged by this round alone, and a pick also by what it leaves for later."""
    return terms.signed(round(option.points if _are_cards(legal) else -option.loss))


def _are_cards(legal: Sequence[Action]) -> bool:
    return any(isinstance(action, Card) for action in legal)


class OptionTable(Readout):
    def __init__(self, options: Sequence[Option], rules: Rules) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        actions = [option.action for option in options]
        self._rows = [_Row(worths_heading(actions))]
        has_gaps = any(option.is_worse or option.is_unsure for option in options)
        shortest = _SHORTEST_BAR if has_gaps else _SHORTEST_EQUAL_BAR
        per_point = (1 - shortest) / max(1, *(option.loss for option in options))
        for option in options:
            figure = worth_of(option, actions)
            name = coach_phrases.action_name(option.action, rules)
            self._rows.append(_Row(name, figure, 1 - per_point * option.loss, _colour(option)))
        said = ". ".join(f"{row.label}: {row.figure}" for row in self._rows[1:])
        self.set_facts(self._rows[0].label, said)

    def sizeHint(self) -> QSize:
        return QSize(0, THEME.px(_line_height() * len(self._rows)))

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return THEME.px(_line_height() * self._line_count(width / THEME.zoom))

    def _line_count(self, width: float) -> int:
        return sum(len(_wrapped(row, width)) for row in self._rows)

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            height = min(_line_height(), rect.height() / self._line_count(rect.width()))
            line = QRectF(0, 0, rect.width(), height)
            for row in self._rows:
                line.translate(0, _draw_row(painter, line, row))


def _colour(option: Option) -> str:
    return theme.LOSS if option.is_worse else theme.GOLD if option.is_unsure else theme.GAIN


def _draw_row(painter: QPainter, line: QRectF, row: _Row) -> float:
    """Draw a row from this line down. Returns its height."""
    labels = _wrapped(row, line.width())
    height = len(labels) * line.height()
    if row.length:
        bar = QRectF(0, line.top() + 1, row.length * line.width(), height - 2)
        shapes.box(painter, bar, 3, theme.tinted(row.colour, 0.3))
        figure = Span(row.figure, 14, 700)
        text.draw_line(painter, shapes.inset(line, _PADDING, 0), [figure], text.RIGHT)
    for index, label in enumerate(labels):
        top = line.top() + index * line.height()
        room = QRectF(_PADDING, top, _room(row, line.width()), line.height())
        span = Span(label, 14, 600) if row.length else Span(label, 12, 600, theme.MUTED)
        text.draw_line(painter, room, [span])
    return height


def _wrapped(row: _Row, width: float) -> list[str]:
    """A label that is too long for one line goes on in the next, so that it is never cut."""
    first, *rest = row.label.split()
    lines = [first]
    for word in rest:
        longer = Span(f"{lines[-1]} {word}", _SMALLEST_LABEL, 700)
        fits = text.line_width([longer], usual=bool(row.length)) <= _room(row, width)
        lines[-1:] = [longer.text] if fits else [lines[-1], word]
    return lines


def _room(row: _Row, width: float) -> float:
    """The width that a row leaves for its label."""
    return width - 3 * _PADDING - text.line_width([Span(row.figure, 14, 700)])


def _line_height() -> float:
    return THEME.by_size(22, 18) + THEME.growth(4)

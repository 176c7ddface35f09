"""One line of painted text, of several styles, with the deck's pips for suit signs.

A line that is too long first gets smaller type, and then loses the end of a name. A number is
never cut, however small it gets.
"""

import logging
import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from rentz_desktop.ui.text.bidi import isolated

from . import images, theme
from .theme import THEME

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_PIPS = {"♠": "S", "♥": "H", "♣": "C", "♦": "D"}
_OVERHANG = 1.2  # Letters are shorter than their font size, so a font may exceed its strip.
_SCALES = (1.5, 1.38, 1.25, 1.16, 1.08, 1.0, 0.93, 0.86, 0.8, 0.74)
_SMALLEST_NAME = 0.86
_SMALLEST_NUMBER = 0.4

log = logging.getLogger(__name__)


class Span(NamedTuple):
    """A piece of a line in one style. A span that `is_name` is shortened before any other."""

    text: str = ""
    size: float = 15
    weight: int = 400
    colour: str = theme.TEXT
    gap: float = 0  # The space before the span.
    picture: str = ""  # An asset, drawn `size` square instead of text.
    is_name: bool = False
    spaced: bool = False

    def font(self) -> QFont:
        return theme.font(round(self.size), self.weight, self.spaced)

    def width(self) -> float:
        if self.picture:
            return self.size
        return _advance(self)


@lru_cache(maxsize=512)
def _advance(span: Span) -> float:
    return QFontMetricsF(span.font()).horizontalAdvance(span.text)


def caption(text: str, colour: str = theme.MUTED) -> Span:
    return Span(text.upper(), 12, 600, colour, spaced=True)


def icon(name: str, size: float, colour: str = theme.TEXT, gap: float = 0) -> Span:
    return Span(size=size, colour=colour, gap=gap, picture=f"icons/{name}")


def emblem(seat: int, size: float, gap: float = 0) -> Span:
    return Span(size=size, gap=gap, picture=images.emblem(seat))


def naming(sentence: Span, name: str) -> list[Span]:
    """A sentence with "{name}" in it, of which only the name may be cut short."""
    before, _, after = sentence.text.partition("{name}")
    named = sentence._replace(text=isolated(name), gap=0, is_name=True)
    return [sentence._replace(text=before), named, sentence._replace(text=after, gap=0)]


def spoken(spans: Sequence[Span]) -> str:
    """The words of a line, for a screen reader."""
    return "".join(" " * bool(span.gap) + span.text for span in spans).strip()


def plain_tip(text: str) -> str:
    """A tooltip that shows exactly this text. Qt would take anything like a tag for HTML.

    Screen readers are given the result as it is, unless the widget has a description. So a widget
    whose tooltip holds what a user typed needs one.
    """
    if "<" not in text and "&" not in text:
        return text
    return "<qt>" + text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;") + "</qt>"


def width_of(pieces: Sequence[Span]) -> float:
    """The width of what `fitted` has returned."""
    return sum(piece.gap + piece.width() for piece in pieces)


def line_width(spans: Sequence[Span], *, usual: bool = False) -> float:
    """The width at the user's text size. With `usual`, it is the width at 100%."""
    grown = 1 if usual else THEME.text_scale
    return _line_width(tuple(spans), grown)


@lru_cache(maxsize=256)
def _line_width(spans: tuple[Span, ...], grown: float) -> float:
    return width_of(fitted(spans, math.inf, 20, grown))


def draw_line(
    painter: QPainter, rect: QRectF, spans: Sequence[Span], align: float = LEFT
) -> QRectF:
    """Draw the spans on one baseline, in the middle of the rect's height. Returns where."""
    pieces = fitted(tuple(spans), rect.width(), rect.height(), THEME.text_scale)
    width = width_of(pieces)
    left = x = rect.left() + (rect.width() - width) * align
    tallest = max((p for p in pieces if not p.picture), key=lambda p: p.size, default=Span())
    baseline = rect.center().y() + QFontMetricsF(tallest.font()).capHeight() / 2
    for piece in pieces:
        x += piece.gap
        if piece.picture:
            box = images.square(QPointF(x + piece.size / 2, rect.center().y()), piece.size)
            images.draw_picture(painter, piece.picture, box, piece.colour)
        else:
            painter.setFont(piece.font())
            painter.setPen(QColor(piece.colour))
            painter.drawText(QPointF(x, baseline), piece.text)
        x += piece.width()
    return QRectF(left, rect.top(), width, rect.height())


def _pieces(spans: Sequence[Span], scale: float, height: float) -> Iterator[Span]:
    for whole in spans:
        most = height * (1 if whole.picture else _OVERHANG)
        size = min(whole.size * scale, max(whole.size, most))
        span = whole._replace(size=size, gap=whole.gap * scale)
        if span.picture or span.is_name or not span.text:
            yield span
            continue
        for part in filter(None, re.split("([♠♥♣♦])", span.text)):
            if part in _PIPS:
                yield icon(f"pip-{_PIPS[part]}", span.size * 0.9, span.colour, span.gap)
            else:
                yield span._replace(text=part)
            span = span._replace(gap=0)


@lru_cache(maxsize=256)
def fitted(spans: tuple[Span, ...], room: float, height: float, grown: float) -> list[Span]:
    named = any(span.is_name for span in spans)
    for scale in (scale for scale in _SCALES if scale <= grown):
        pieces = list(_pieces(spans, scale, height))
        excess = width_of(pieces) - room
        if excess <= 0.5:
            return pieces
        if named and scale <= _SMALLEST_NAME:
            break
    words = [p for p in pieces if p.is_name or any(letter.isalpha() for letter in p.text)]
    if not words:
        while excess > 0.5 and scale > _SMALLEST_NUMBER:
            pieces = list(_pieces(spans, scale := scale * 0.93, height))
            excess = width_of(pieces) - room
        return pieces
    cut = max(words, key=lambda piece: (piece.is_name, piece.width()))
    if not cut.is_name or excess > cut.width():
        log.info("Clipped: %s", " ".join(span.text for span in spans))
    metrics = QFontMetricsF(cut.font())
    text = metrics.elidedText(cut.text, Qt.TextElideMode.ElideRight, cut.width() - excess)
    return [piece._replace(text=text) if piece is cut else piece for piece in pieces]

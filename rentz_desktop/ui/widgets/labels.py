"""Plain text, and a seat's emblem."""

import re

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QFont,
    QPaintEvent,
    QPalette,
)
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from rentz_desktop.ui.graphics import images, theme
from rentz_desktop.ui.graphics.shapes import box, painting
from rentz_desktop.ui.graphics.text import Span, draw_line
from rentz_desktop.ui.graphics.theme import THEME

from .layouts import Sized, down

_LONG_RUN = re.compile(r"[^\s\u200b]{24}(?=[^\s\u200b]{4})")


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say this."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Label(QLabel):
    """Text that wraps, and is never taken for HTML."""

    def __init__(
        self,
        text: str = "",
        size: float = 15,
        weight: int = 400,
        colour: str = theme.TEXT,
        *,
        centred: bool = False,
        wraps: bool = True,
    ) -> None:
        super().__init__()
        self._type = size, weight
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wraps)
        self.setText(text)
        self.set_colour(colour)
        self._restyle()
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def setText(self, text: str) -> None:
        """A very long word, such as a file's name, may wrap too. Qt would widen the label."""
        super().setText(
            _LONG_RUN.sub("\\g<0>\N{ZERO WIDTH SPACE}", text) if self.wordWrap() else text
        )

    def set_colour(self, colour: str) -> None:
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
        self.setPalette(palette)

    def set_size(self, size: float) -> None:
        if size != self._type[0]:
            self._type = size, self._type[1]
            self._restyle()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._restyle()
        super().changeEvent(event)

    def _restyle(self) -> None:
        self.setFont(THEME.font(*self._type))


class ProblemLabel(Label):
    """Says what is wrong with something just typed or chosen. It is hidden while all is well."""

    def __init__(self, size: float) -> None:
        super().__init__("", size, 600, theme.LOSS)
        self.hide()

    def show_problem(self, problem: str) -> None:
        is_new = problem and problem != self.text()
        self.setText(problem)
        self.setVisible(bool(problem))
        if is_new and self.isVisible():
            announce(self, problem)


class Caption(Label):
    """A small heading in spaced capitals."""

    def __init__(self, text: str = "", *, wraps: bool = False) -> None:
        super().__init__(text, 12, 600, theme.MUTED, wraps=wraps)

    def _restyle(self) -> None:
        font = QFont(THEME.font(*self._type))
        font.setCapitalization(QFont.Capitalization.AllUppercase)
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, THEME.zoom)
        self.setFont(font)
        self.setContentsMargins(0, THEME.px(2), 0, 0)  # Ă and Î rise above the font's ascent.


class Backing(QWidget):
    """A dark ground for labels that lie on the table, whose own colour may be any."""

    def __init__(self, *labels: QLabel) -> None:
        super().__init__()
        self.setLayout(down(*labels, gap=2, margins=(10, 1, 10, 2)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, rect):
            box(painter, rect, 9, theme.BACKING)


class NameLabel(QLabel):
    """A name on one line, which gets smaller and is then cut short if it does not fit."""

    def __init__(self, name: str, size: float, weight: int) -> None:
        super().__init__()
        self._span = Span("", size, weight, is_name=True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.set_name(name)

    def set_name(self, name: str) -> None:
        self._span = self._span._replace(text=name)
        self.setAccessibleName(name)
        self.update()

    def sizeHint(self) -> QSize:
        return THEME.size(0, self._span.size * 1.4 + THEME.growth(6))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, rect):
            draw_line(painter, rect, [self._span])


class Emblem(Sized):
    def __init__(self, seat: int, size: float) -> None:
        super().__init__(size, size)
        self._seat = seat

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, rect):
            images.draw_emblem(painter, self._seat, rect.center(), self._size[0] - 1)

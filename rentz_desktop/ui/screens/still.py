"""The picture on the home screen. Drawing it would be a sixth of the start."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ... import __version__
from .. import art, paint, theme
from ..keeper import Keeper
from ..theme import THEME

if TYPE_CHECKING:
    from ..errand import Errand

_POLL_MS = 4


class Still(QWidget):
    """It shows the pixels that the last start kept, or else has another thread draw them."""

    def __init__(self, keeper: Keeper) -> None:
        super().__init__()
        self._keeper = keeper
        self._label = b""  # All that the picture depends on.
        self._errand: Errand | None = None
        self.picture = QImage()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        size = self.size() * ratio
        label = f"{__version__} {size.toTuple()} {ratio} {THEME.zoom} {THEME.four_colours}".encode()
        if label != self._label:
            self._label, stored = label, self._keeper.recall("home")
            if self._errand:
                self._errand.cancel()
            if stored[4 * size.width() * size.height() :] == label:
                self.picture = QImage(stored, *size.toTuple(), QImage.Format.Format_RGB32)
            elif THEME.animated:
                QTimer.singleShot(0, self, self._order)
            else:
                self._order()
        with QPainter(self) as painter:
            if self.picture.size() != size:
                painter.fillRect(self.rect(), QColor(theme.FELT[1][1]))
            fitted = self.picture.size().scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
            room = QRectF(self.rect().topLeft(), QSizeF(fitted) / ratio)
            room.translate(
                (size - fitted).width() / ratio / 2, (size - fitted).height() / ratio / 2
            )
            painter.drawImage(room, self.picture)
            with paint.zoomed(painter, self.rect()) as rect:
                art.draw_band(painter, QRectF(0, 0, paint.band_height(), rect.height()))

    def _order(self) -> None:
        # Late, as a start that finds the pixels needs neither.
        from ..errand import Errand
        from .three_cards import three_cards

        size, scale = self.size() * self.devicePixelRatioF(), THEME.zoom * self.devicePixelRatioF()
        if not THEME.animated:
            self._take([three_cards(size, scale)])
            return
        if self._errand is None:
            self._errand = Errand(self, _POLL_MS)
            self._errand.found.connect(self._take)
        self._errand.start(lambda cancelled: [three_cards(size, scale)])

    def _take(self, pictures: list[QImage]) -> None:
        (self.picture,) = pictures
        self._keeper.remember("home", bytes(self.picture.constBits()) + self._label)
        self.update()

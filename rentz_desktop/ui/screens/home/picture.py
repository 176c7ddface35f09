"""The picture on the home screen. Drawing it would be a sixth of the start."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop import __version__
from rentz_desktop.ui.graphics import images, shapes, theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.services.user_data import UserData

if TYPE_CHECKING:
    from rentz_desktop.ui.runtime.tasks import Task

_POLL_MS = 4


class HomePicture(QWidget):
    """It shows the pixels that the last start kept, or else has another thread draw them."""

    def __init__(self, user_data: UserData) -> None:
        super().__init__()
        self._user_data = user_data
        self._label = b""  # All that the picture depends on.
        self._task: Task | None = None
        self.picture = QImage()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        size = self.size() * ratio
        label = f"{__version__} {size.toTuple()} {ratio} {THEME.zoom} {THEME.four_colours}".encode()
        if label != self._label:
            self._label, stored = label, self._user_data.recall("home")
            if self._task:
                self._task.cancel()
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
            with shapes.zoomed(painter, self.rect()) as rect:
                images.draw_band(painter, QRectF(0, 0, shapes.band_height(), rect.height()))

    def _order(self) -> None:
        # Late, as a start that finds the pixels needs neither.
        from rentz_desktop.ui.runtime.tasks import Task

        from .three_cards import three_cards

        size, scale = self.size() * self.devicePixelRatioF(), THEME.zoom * self.devicePixelRatioF()
        if not THEME.animated:
            self._take([three_cards(size, scale)])
            return
        if self._task is None:
            self._task = Task(self, _POLL_MS)
            self._task.found.connect(self._take)
        self._task.start(lambda cancelled: [three_cards(size, scale)])

    def _take(self, pictures: list[QImage]) -> None:
        (self.picture,) = pictures
        self._user_data.remember("home", bytes(self.picture.constBits()) + self._label)
        self.update()

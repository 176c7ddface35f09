"""What every panel over the table has in common."""

from PySide6.QtCore import QEasingCurve, QPoint, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QGraphicsEffect, QWidget

from .. import paint, theme
from ..widgets.buttons import ARROWS, PRESS_KEYS, Pressable
from .stage import Place


class _Fade(QGraphicsEffect):
    """It has the widget painted once. QGraphicsOpacityEffect would for every frame."""

    def __init__(self, widget: QWidget, ms: int) -> None:
        super().__init__(widget)
        self._painted, self._painted_for = QPixmap(), QRectF()
        self._opacity = QVariantAnimation(self)
        self._opacity.setDuration(ms)
        self._opacity.setStartValue(0.0)
        self._opacity.setEndValue(1.0)
        self._opacity.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._opacity.valueChanged.connect(self.update)
        self._opacity.finished.connect(self.deleteLater)
        self._opacity.start()

    def draw(self, painter: QPainter) -> None:
        if not (opacity := self._opacity.currentValue()):
            return
        if self._painted_for != self.sourceBoundingRect():
            self._painted_for, unpadded = self.sourceBoundingRect(), self.PixmapPadMode.NoPad
            self._painted = self.sourcePixmap(
                Qt.CoordinateSystem.LogicalCoordinates, QPoint(), unpadded
            )
        painter.save()
        painter.setOpacity(opacity)
        painter.drawPixmap(0, 0, self._painted)
        painter.restore()


class Prompt(QWidget):
    def __init__(self, name: str, place: Place, title: str, width: float = 0) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.place, self.wanted_width = place, width
        self.default: Pressable | None = None  # What Enter and Space press.
        self.keys: dict[Qt.Key, Pressable] = {}
        self.edge = theme.GOLD if place is Place.BESIDE_HAND else theme.LINE

    def take_key(self, event: QKeyEvent) -> bool:
        """Enter presses the default button, if there is one, and arrows go through them all."""
        key = Qt.Key(event.key())
        if pressed := self.default if key in PRESS_KEYS else self.keys.get(key):
            if not event.isAutoRepeat():
                pressed.click()
            return True
        buttons = [b for b in self.findChildren(Pressable) if b.isVisible() and b.isEnabled()]
        if key not in ARROWS or not buttons or self.place is Place.BESIDE_HAND:
            return False
        start = -1 if ARROWS[key] > 0 else 0
        index = next((i for i, button in enumerate(buttons) if button.hasFocus()), start)
        buttons[(index + ARROWS[key]) % len(buttons)].select()
        return True

    def fade_in(self, ms: int) -> None:
        if not ms or self.place is Place.OVER_HAND:  # The cover is instant.
            return
        self.setGraphicsEffect(_Fade(self, ms))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as (painter, rect):
            if self.edge == theme.LINE:
                paint.panel(painter, rect, band=True)
            else:
                paint.box(painter, rect, 14, theme.PANEL, self.edge, width=2)

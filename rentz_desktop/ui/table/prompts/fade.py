"""How a prompt appears."""

from PySide6.QtCore import QEasingCurve, QPoint, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsEffect, QWidget

from rentz_desktop.ui.widgets.card_painter import CardPainter


class FadeIn(QGraphicsEffect):
    """It begins when the widget's cards are baked, and has it painted once, not for each frame."""

    def __init__(self, widget: QWidget, ms: int) -> None:
        super().__init__(widget)
        self._card_painters = widget.findChildren(CardPainter)
        self._painted, self._painted_for = QPixmap(), QRectF()
        self._opacity = QVariantAnimation(self)
        self._opacity.setDuration(ms)
        self._opacity.setStartValue(0.0)
        self._opacity.setEndValue(1.0)
        self._opacity.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._opacity.valueChanged.connect(self.update)
        self._opacity.finished.connect(self.deleteLater)

    def draw(self, painter: QPainter) -> None:
        if self._painted_for != self.sourceBoundingRect() and not self._lacks_cards:
            logical, unpadded = Qt.CoordinateSystem.LogicalCoordinates, self.PixmapPadMode.NoPad
            self._painted = self.sourcePixmap(logical, QPoint(), unpadded)
            if not self._lacks_cards:  # Only a painting finds out which are needed.
                self._painted_for = self.sourceBoundingRect()
                self._opacity.start()
        painter.save()
        painter.setOpacity(self._opacity.currentValue())
        painter.drawPixmap(0, 0, self._painted)
        painter.restore()

    @property
    def _lacks_cards(self) -> bool:
        return any(card_painter.is_unfinished for card_painter in self._card_painters)

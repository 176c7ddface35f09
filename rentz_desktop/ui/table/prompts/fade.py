"""How a prompt appears."""

from PySide6.QtCore import QEasingCurve, QPoint, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsEffect, QWidget

from rentz_desktop.ui.graphics.card_renderer import card_renderer


class FadeIn(QGraphicsEffect):
    """Fades a widget in once its cards are rendered. The widget is painted once for all frames."""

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
        card_renderer().finished.connect(self.update)

    def draw(self, painter: QPainter) -> None:
        if self._painted_for != self.sourceBoundingRect() and not card_renderer().is_busy:
            logical, unpadded = Qt.CoordinateSystem.LogicalCoordinates, self.PixmapPadMode.NoPad
            self._painted = self.sourcePixmap(logical, QPoint(), unpadded)
            if not card_renderer().is_busy:  # Painting is what requests the widget's cards.
                self._painted_for = self.sourceBoundingRect()
                self._opacity.start()
        painter.save()
        painter.setOpacity(self._opacity.currentValue())
        painter.drawPixmap(0, 0, self._painted)
        painter.restore()

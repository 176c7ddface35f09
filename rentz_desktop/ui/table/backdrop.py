"""What lies beneath the pieces: the felt, and the inlay that marks the middle of the table."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from .. import art, felt, paint, theme
from ..theme import THEME
from .picture import Mode
from .stage import Stage

_HEM = 8  # Room for the stitches that cross the inlay's edge.


class Backdrop:
    """Two pixmaps: a new felt for each contract would take a frame of its own."""

    def __init__(self, scene: QGraphicsScene) -> None:
        # Not `addPixmap`: PySide6 6.11 forgets an item that Qt made once any prompt is deleted.
        self._felt, self._inlay = QGraphicsPixmapItem(), QGraphicsPixmapItem()
        for layer, item in enumerate((self._felt, self._inlay), -2):
            item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            item.setZValue(layer)
            scene.addItem(item)

    def lay(self, stage: Stage, size: QSize, ratio: float) -> None:
        if self._felt.pixmap().size() != size * ratio:
            self._felt.setPixmap(_felt(size * ratio))
        self._felt.setScale(1 / ratio)
        self._inlay.setVisible(stage.mode is not Mode.PICKING)
        if stage.mode is not Mode.PICKING:
            self._lay_inlay(stage, ratio)

    def _lay_inlay(self, stage: Stage, ratio: float) -> None:
        shape, scale = _inlay_shape(stage), THEME.zoom * ratio
        room = paint.inset(shape, -_HEM).size()

        def draw(painter: QPainter) -> None:
            if stage.mode is Mode.TRICKS:
                felt.draw_rhombus(painter, shape)
            else:
                paint.box(painter, shape, 14, QColor(0, 0, 0, 34))

        pixmap = art.baked(("inlay", stage.mode), room, scale, draw)
        self._inlay.setPixmap(pixmap)
        self._inlay.setOffset(-pixmap.width() / 2, -pixmap.height() / 2)
        self._inlay.setPos(QPointF((stage.middle.center() * scale).toPoint()) / ratio)
        self._inlay.setScale(1 / ratio)


def _inlay_shape(stage: Stage) -> QRectF:
    """About the origin."""
    if stage.mode is Mode.TRICKS:
        shape = QRectF(0, 0, stage.trick_card * 6.4, stage.trick_card * 3.5)
    else:
        shape = paint.inset(stage.columns, -14, -6)
    return shape.translated(-shape.center())


@lru_cache(maxsize=1)  # The next table takes it over, and leaves no such hole in the heap.
def _felt(pixels: QSize) -> QPixmap:
    pixmap = QPixmap(pixels)
    pixmap.fill(QColor(theme.SHADE))
    with QPainter(pixmap) as painter:
        felt.draw_felt(painter, QRectF(pixmap.rect()))
    return pixmap

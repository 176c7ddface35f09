"""What lies beneath the pieces: the felt, and the inlay that marks the middle of the table."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene, QWidget

from rentz_desktop.ui.graphics import felt, images, shapes
from rentz_desktop.ui.graphics.theme import THEME

from .geometry import TableGeometry
from .state import SceneMode

_HEM = 8  # Room for the stitches that cross the inlay's edge.


class Backdrop:
    """The inlay has its own pixmap, so that a new contract need not redraw the whole felt."""

    def __init__(self, scene: QGraphicsScene) -> None:
        # Avoid `addPixmap`: PySide6 6.11 loses an item that Qt made once any prompt is deleted.
        self._felt, self._inlay = QGraphicsPixmapItem(), QGraphicsPixmapItem()
        self._inlay_drawn_for: object = None
        for layer, item in enumerate((self._felt, self._inlay), -2):
            item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            item.setZValue(layer)
            scene.addItem(item)

    def lay_felt(self, view: QWidget) -> None:
        pixmap, place = felt.felt_under(view)
        self._felt.setPixmap(pixmap)
        self._felt.setPos(place.topLeft())
        self._felt.setScale(place.width() / pixmap.width())

    def lay_inlay(self, geometry: TableGeometry, ratio: float) -> None:
        self._inlay.setVisible(geometry.mode in (SceneMode.TRICKS, SceneMode.COLUMNS))
        if not self._inlay.isVisible():
            return
        shape, scale = _inlay_shape(geometry), THEME.zoom * ratio
        room = shapes.inset(shape, -_HEM).size()

        def draw(painter: QPainter) -> None:
            if geometry.mode is SceneMode.TRICKS:
                felt.draw_rhombus(painter, shape)
            else:
                shapes.box(painter, shape, 14, QColor(0, 0, 0, 34))

        # It is too large for the cache of images, which it would empty.
        if (wanted := (geometry.mode, THEME.table, room, scale)) != self._inlay_drawn_for:
            self._inlay_drawn_for = wanted
            self._inlay.setPixmap(QPixmap.fromImage(images.image(room, scale, draw)))
        pixmap = self._inlay.pixmap()
        self._inlay.setOffset(-pixmap.width() / 2, -pixmap.height() / 2)
        self._inlay.setPos(QPointF((geometry.middle.center() * scale).toPoint()) / ratio)
        self._inlay.setScale(1 / ratio)


def _inlay_shape(geometry: TableGeometry) -> QRectF:
    """The inlay's outline, with its centre at the origin."""
    if geometry.mode is SceneMode.TRICKS:
        shape = QRectF(0, 0, geometry.trick_card * 6.4, geometry.trick_card * 3.5)
        if geometry.is_public:
            shape = shapes.inset(geometry.middle, 4)
    else:
        shape = shapes.inset(geometry.columns, -14, -6)
    return shape.translated(-shape.center())

"""A piece in the graphics scene."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsPixmapItem, QGraphicsScene

from rentz_desktop.engine.cards import Card
from rentz_desktop.ui.graphics import images, shapes, theme
from rentz_desktop.ui.graphics.card_renderer import CardSpec, card_renderer
from rentz_desktop.ui.graphics.theme import THEME

from . import pieces
from .pieces import Back, Piece, Pose

_DIM = 0.36


class _Marks:
    """The shade over a card that cannot be played, and the ring around one that stands out."""

    def __init__(self, card: QGraphicsPixmapItem) -> None:
        self._shade, self._edge, self._ring = (QGraphicsPathItem(card) for _ in range(3))
        self._shade.setPen(Qt.PenStyle.NoPen)
        self._shade.setBrush(QColor(theme.SHADE))

    def fit(self, pose: Pose, scale: float) -> None:
        self._edge.setPen(QPen(QColor(theme.PANEL), 6 * scale))  # Gold is faint on a light table.
        self._ring.setPen(QPen(QColor(theme.GOLD), 3 * scale))
        for item, spread in ((self._shade, 0), (self._edge, 3.5), (self._ring, 3.5)):
            radius, path = (pose.width * images.CARD_CORNER + spread) * scale, QPainterPath()
            outline = shapes.inset(images.card_rect(pose.width * scale), -spread * scale)
            path.addRoundedRect(outline, radius, radius)
            item.setPath(path)
            item.setRotation(pose.angle)

    def show(self, pose: Pose) -> None:
        self._shade.setOpacity(pose.dim * _DIM)
        self._edge.setVisible(pose.ring)
        self._ring.setVisible(pose.ring)


class Sprite:
    """A piece made of plain Qt items, since a Python `paint` would wait for a thinking opponent.

    Its pixmap is drawn for the pose in which it will rest. Until that arrives, the last one is
    stretched.
    """

    def __init__(self, scene: QGraphicsScene, piece: Piece, pose: Pose) -> None:
        self.piece, self.pose = piece, pose
        self._goal, self._ratio = pose, 1.0
        self._drawn, self._drawn_zoom, self._drawn_ratio = pose, 1.0, 1.0
        self._drawn_for: object = None
        self.item = QGraphicsPixmapItem()
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._marks: _Marks | None = None  # Few pieces are ever dimmed or ringed.
        scene.addItem(self.item)

    @property
    def is_sharp(self) -> bool:
        return self._drawn_for == self._look()

    @property
    def is_blank(self) -> bool:
        return self._drawn_for is None

    def find_pixmap(self) -> QPixmap | CardSpec:
        """The pixmap for its goal, or the card that has to be rendered for that."""
        goal, scale = self._goal, THEME.zoom * self._ratio
        if not isinstance(self.piece, Card | Back):
            return pieces.label_pixmap(self.piece, goal, scale)
        if isinstance(self.piece, Card) and goal.plain:
            return pieces.plain_pixmap(self.piece, goal.width, scale)
        card = self.piece if isinstance(self.piece, Card) else None
        spec = CardSpec.of(card, goal.width, goal.angle, scale)
        return card_renderer().cache.find(spec) or spec

    def aim(self, goal: Pose, ratio: float) -> None:
        """Say where it will rest, and at which pixel ratio."""
        self._goal, self._ratio = goal, ratio
        if not self.is_blank and self._drawn_zoom != THEME.zoom:
            self.item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            self.put(self.pose)

    def set_pixmap(self, pixmap: QPixmap) -> None:
        """Show the pixmap for its goal, whose unit is a device pixel."""
        goal, scale = self._goal, THEME.zoom * self._ratio
        self._drawn, self._drawn_zoom, self._drawn_ratio = goal, THEME.zoom, self._ratio
        self._drawn_for = self._look()
        self.item.setPixmap(pixmap)
        self.item.setOffset(-pixmap.width() / 2, -pixmap.height() / 2)
        self.item.setTransformationMode(Qt.TransformationMode.FastTransformation)
        if self._marks:
            self._marks.fit(goal, scale)
        self.put(self.pose)

    def put(self, pose: Pose) -> None:
        self.pose, scale = pose, THEME.zoom * self._ratio
        stretch = pose.width / self._drawn.width * (THEME.zoom / self._drawn_zoom)
        self.item.setPos(round(pose.x * scale) / self._ratio, round(pose.y * scale) / self._ratio)
        self.item.setScale(stretch / self._drawn_ratio)
        self.item.setRotation(pose.angle - self._drawn.angle)
        self.item.setZValue(pose.layer)
        self.item.setOpacity(pose.opacity)
        if not self._marks and (pose.dim or pose.ring):
            self._marks = _Marks(self.item)
            self._marks.fit(self._drawn, self._drawn_zoom * self._drawn_ratio)
        if self._marks:
            self._marks.show(pose)

    def _look(self) -> object:
        """All that the pixmap depends on."""
        goal = self._goal
        deck = THEME.four_colours, THEME.back
        return goal.width, goal.angle, self._ratio, THEME.zoom, deck, THEME.text_scale

"""A piece in the graphics scene."""

from typing import NamedTuple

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


class Rendering(NamedTuple):
    """All that a piece's pixmap depends on, apart from its pose."""

    ratio: float
    zoom: float
    settings: object

    @classmethod
    def now(cls, ratio: float) -> "Rendering":
        return cls(ratio, THEME.zoom, (THEME.four_colours, THEME.back, THEME.text_scale))

    @property
    def scale(self) -> float:
        """Device pixels to a design pixel."""
        return self.zoom * self.ratio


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
        self._goal, self._wanted_as = pose, Rendering.now(1)
        self._drawn, self._drawn_as = self._goal, self._wanted_as  # Those of its pixmap.
        self.is_blank, self.is_sharp = True, False
        self.item = QGraphicsPixmapItem()
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.item.hide()  # Even an empty item would have the window's corner repainted.
        self._marks: _Marks | None = None  # Few pieces are ever dimmed or ringed.
        scene.addItem(self.item)

    def find_pixmap(self) -> QPixmap | CardSpec:
        """The pixmap for its goal, or the card that has to be rendered for that."""
        goal, scale = self._goal, self._wanted_as.scale
        if not isinstance(self.piece, Card | Back):
            return pieces.label_pixmap(self.piece, goal, scale)
        if isinstance(self.piece, Card) and goal.plain:
            return pieces.plain_pixmap(self.piece, goal.width, scale)
        card = self.piece if isinstance(self.piece, Card) else None
        spec = CardSpec.of(card, goal.width, goal.angle, scale)
        return card_renderer().cache.find(spec) or spec

    def aim(self, goal: Pose, rendering: Rendering) -> None:
        """Say where it will rest, and how it will look."""
        self._goal, self._wanted_as = goal, rendering
        if self.is_blank:
            return
        has_same_shape = (goal.width, goal.angle) == (self._drawn.width, self._drawn.angle)
        self.is_sharp = has_same_shape and rendering == self._drawn_as
        if rendering.zoom != self._drawn_as.zoom:
            self.item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            self.put(self.pose)

    def set_pixmap(self, pixmap: QPixmap) -> None:
        """Show the pixmap for its goal, whose unit is a device pixel."""
        self._drawn, self._drawn_as = self._goal, self._wanted_as
        self.is_blank, self.is_sharp = False, True
        self.item.setPixmap(pixmap)
        self.item.show()
        self.item.setOffset(-pixmap.width() / 2, -pixmap.height() / 2)
        self.item.setTransformationMode(Qt.TransformationMode.FastTransformation)
        if self._marks:
            self._marks.fit(self._drawn, self._wanted_as.scale)
        self.put(self.pose)

    def put(self, pose: Pose) -> None:
        self.pose, scale, ratio = pose, self._wanted_as.scale, self._wanted_as.ratio
        stretch = pose.width / self._drawn.width * (self._wanted_as.zoom / self._drawn_as.zoom)
        self.item.setPos(round(pose.x * scale) / ratio, round(pose.y * scale) / ratio)
        self.item.setScale(stretch / self._drawn_as.ratio)
        self.item.setRotation(pose.angle - self._drawn.angle)
        self.item.setZValue(pose.layer)
        self.item.setOpacity(pose.opacity)
        if not self._marks and (pose.dim or pose.ring):
            self._marks = _Marks(self.item)
            self._marks.fit(self._drawn, self._drawn_as.scale)
        if self._marks:
            self._marks.show(pose)

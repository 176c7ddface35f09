"""The graphics view: felt, and a sprite for each piece that glides to its pose."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import (
    QFrame,
    QGraphicsPathItem,
    QGraphicsPixmapItem,
    QGraphicsScene,
    QGraphicsView,
    QWidget,
)

from .. import art, felt, paint, theme
from ..theme import THEME
from . import pieces
from .motion import Motion
from .picture import Mode
from .pieces import Piece, Pose
from .stage import Stage

_ARRIVE = QEasingCurve(QEasingCurve.Type.OutCubic)
_LEAVE = QEasingCurve(QEasingCurve.Type.InOutCubic)
_DIM = 0.36
_PULSE = 0.12


class _Sprite:
    """Plain Qt items: one with a Python `paint` would wait for a thinking opponent."""

    def __init__(self, scene: QGraphicsScene, piece: Piece, pose: Pose) -> None:
        self.piece, self.pose = piece, pose
        self._baked, self._ratio = pose, 1.0
        self._baked_for: object = None
        self.item = QGraphicsPixmapItem()
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._shade, self._ring = QGraphicsPathItem(self.item), QGraphicsPathItem(self.item)
        self._shade.setPen(Qt.PenStyle.NoPen)
        self._shade.setBrush(QColor(theme.SHADE))
        scene.addItem(self.item)

    def bake(self, pose: Pose, ratio: float) -> None:
        """Draw the piece for the pose in which it will rest, with one unit to a device pixel."""
        wanted = pose.width, pose.angle, ratio, THEME.zoom, THEME.four_colours, THEME.text_scale
        if wanted == self._baked_for:
            return
        self._baked, self._ratio, self._baked_for = pose, ratio, wanted
        scale = THEME.zoom * ratio
        pixmap = pieces.pixmap(self.piece, pose, scale)
        self.item.setPixmap(pixmap)
        self.item.setOffset(-pixmap.width() / 2, -pixmap.height() / 2)
        self._ring.setPen(QPen(QColor(theme.GOLD), 3 * scale))
        for item, spread in ((self._shade, 0), (self._ring, 3.5 * scale)):
            radius, path = pose.width * scale * art.CARD_CORNER + spread, QPainterPath()
            outline = paint.inset(art.card_rect(pose.width * scale), -spread)
            path.addRoundedRect(outline, radius, radius)
            item.setPath(path)
            item.setRotation(pose.angle)
        self.put(self.pose)

    def put(self, pose: Pose) -> None:
        self.pose, scale = pose, THEME.zoom * self._ratio
        self.item.setPos(round(pose.x * scale) / self._ratio, round(pose.y * scale) / self._ratio)
        self.item.setScale(pose.width / self._baked.width / self._ratio)
        self.item.setRotation(pose.angle - self._baked.angle)
        self.item.setZValue(pose.layer)
        self.item.setOpacity(pose.opacity)
        self._shade.setOpacity(pose.dim * _DIM)
        self._ring.setVisible(pose.ring)


@dataclass(frozen=True, slots=True)
class _Track:
    sprite: _Sprite
    start: Pose
    end: Pose
    delay: int
    curve: QEasingCurve

    def pose(self, progress: float) -> Pose:
        if progress >= 1:
            return self.end
        a, b, t = self.start, self.end, self.curve.valueForProgress(max(0, progress))
        return Pose(
            a.x + (b.x - a.x) * t,
            a.y + (b.y - a.y) * t,
            a.width + (b.width - a.width) * t,
            a.angle + (b.angle - a.angle) * t,
            max(a.layer, b.layer),
            a.dim + (b.dim - a.dim) * t,
            a.opacity + (b.opacity - a.opacity) * t,
            b.ring,
        )


class Cloth(QGraphicsView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self._scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Not `addPixmap`: PySide6 6.11 forgets an item that Qt made once any prompt is deleted.
        self._felt = QGraphicsPixmapItem()
        self._scene.addItem(self._felt)
        self._felt.setZValue(-1)
        self._felt_of: object = None
        self._sprites: dict[Piece, _Sprite] = {}
        self._leaving: list[_Sprite] = []
        self._tracks: list[_Track] = []
        self._motion = Motion()
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self.finish)

    @property
    def poses(self) -> dict[Piece, Pose]:
        return {piece: sprite.pose for piece, sprite in self._sprites.items()}

    @property
    def is_moving(self) -> bool:
        return self._clock.state() == QAbstractAnimation.State.Running

    def travel(self, stage: Stage, poses: Mapping[Piece, Pose], motion: Motion) -> None:
        """Set out for these poses, from wherever the pieces are now."""
        self._clock.stop()
        self._sweep()
        self._lay_felt(stage)
        self._motion, self._tracks = motion, []
        for piece in [piece for piece in self._sprites if piece not in poses]:
            sprite = self._sprites.pop(piece)
            if piece in motion.exits:
                self._leaving.append(sprite)
                self._tracks.append(_Track(sprite, sprite.pose, motion.exits[piece], 0, _LEAVE))
            else:
                self._scene.removeItem(sprite.item)
        for piece, pose in poses.items():
            if piece not in self._sprites:
                self._sprites[piece] = _Sprite(self._scene, piece, replace(pose, opacity=0))
            sprite = self._sprites[piece]
            sprite.bake(pose, self.devicePixelRatioF())
            start = motion.origins.get(piece, sprite.pose)
            if start != sprite.pose:
                sprite.put(start)
            if start != pose:
                self._tracks.append(
                    _Track(sprite, start, pose, motion.delays.get(piece, 0), _ARRIVE)
                )
        if motion.duration and self._tracks:
            self._clock.setDuration(motion.length)
            self._clock.start()
        else:
            self.finish()

    def finish(self) -> None:
        self._clock.stop()
        for track in self._tracks:
            track.sprite.put(track.end)
        self._tracks = []
        self._sweep()

    def _tick(self) -> None:
        if not self.is_moving:
            return
        now, motion = self._clock.currentTime(), self._motion
        for track in self._tracks:
            pose = track.pose((now - track.delay) / motion.duration)
            if motion.pulse and track.sprite.piece == motion.pulse[0] and now > motion.duration:
                swell = math.sin(math.pi * (now - motion.duration) / max(1, motion.pulse[1]))
                pose = replace(pose, width=pose.width * (1 + _PULSE * swell))
            if pose != track.sprite.pose:
                track.sprite.put(pose)

    def _sweep(self) -> None:
        while self._leaving:
            self._scene.removeItem(self._leaving.pop().item)

    def _lay_felt(self, stage: Stage) -> None:
        ratio = self.devicePixelRatioF()
        if self._felt_of == (stage, ratio, THEME.zoom):
            return
        self._felt_of = stage, ratio, THEME.zoom
        self.setSceneRect(QRectF(self.rect()))
        pixmap = QPixmap(self.size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(QColor(theme.SHADE))
        with QPainter(pixmap) as painter, paint.zoomed(painter, self.rect()) as rect:
            felt.draw_felt(painter, rect)
            if stage.mode is Mode.TRICKS:
                hem = QRectF(0, 0, stage.trick_card * 6.4, stage.trick_card * 3.5)
                hem.moveCenter(stage.middle.center())
                felt.draw_rhombus(painter, hem)
            elif stage.mode is Mode.COLUMNS:
                paint.box(painter, paint.inset(stage.columns, -14, -6), 14, QColor(0, 0, 0, 34))
        self._felt.setPixmap(pixmap)

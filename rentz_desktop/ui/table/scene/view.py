"""The graphics view: felt, and a sprite for each piece that glides to its pose."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from PySide6.QtCore import (
    QAbstractAnimation,
    QEasingCurve,
    QRectF,
    Qt,
    QTimer,
    QVariantAnimation,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QFrame,
    QGraphicsScene,
    QGraphicsView,
    QWidget,
)

from rentz_desktop.ui.graphics import card_renderer
from rentz_desktop.ui.graphics.theme import THEME

from .backdrop import Backdrop
from .geometry import TableGeometry
from .motion import Motion
from .pieces import Piece, Pose
from .sprite import Sprite

_ARRIVE = QEasingCurve(QEasingCurve.Type.OutCubic)
_LEAVE = QEasingCurve(QEasingCurve.Type.InOutCubic)
_PULSE = 0.12
_BAKES_A_TURN = 4
_FIRST_FRAME_MS = 8  # It has enough to do, and a new piece hardly shows in it.


@dataclass(frozen=True, slots=True)
class _Track:
    sprite: Sprite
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


class SceneView(QGraphicsView):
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
        self._backdrop = Backdrop(self._scene)
        self._geometry: TableGeometry | None = None
        self._laid_for: object = None
        self._sprites: dict[Piece, Sprite] = {}
        self._leaving: list[Sprite] = []
        self._tracks: list[_Track] = []
        self._motion = Motion()
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self.finish)
        self._baking = QTimer(self, singleShot=True)
        self._baking.timeout.connect(self._bake_some)

    @property
    def poses(self) -> dict[Piece, Pose]:
        return {piece: sprite.pose for piece, sprite in self._sprites.items()}

    @property
    def is_moving(self) -> bool:
        return self._clock.state() == QAbstractAnimation.State.Running

    def travel(self, geometry: TableGeometry, poses: Mapping[Piece, Pose], motion: Motion) -> None:
        """Set out for these poses, from wherever the pieces are now."""
        self._clock.stop()
        self._sweep()
        self._geometry = geometry
        self._motion, self._tracks = motion, []
        for piece in [piece for piece in self._sprites if piece not in poses]:
            sprite = self._sprites.pop(piece)
            if piece in motion.exits:
                self._leaving.append(sprite)
                self._tracks.append(_Track(sprite, sprite.pose, motion.exits[piece], 0, _LEAVE))
            else:
                self._scene.removeItem(sprite.item)
        ratio = self.devicePixelRatioF()
        for piece, pose in poses.items():
            if piece not in self._sprites:
                self._sprites[piece] = Sprite(self._scene, piece, replace(pose, opacity=0))
            sprite = self._sprites[piece]
            sprite.aim(pose, ratio)
            if (start := motion.origins.get(piece, sprite.pose)) is not sprite.pose:
                sprite.put(start)
            if start is not pose and start != pose:
                self._tracks.append(
                    _Track(sprite, start, pose, motion.delays.get(piece, 0), _ARRIVE)
                )
        if motion.duration and self._tracks:
            self._clock.setDuration(motion.length)
            self._clock.start()
        else:
            self.finish()
        self._lay_backdrop()
        if not motion.duration:
            self._bake_what_cannot_wait()
        if not self._baking.isActive() and self._due():
            self._baking.start(_FIRST_FRAME_MS)

    def finish(self) -> None:
        self._clock.stop()
        for track in self._tracks:
            track.sprite.put(track.end)
        self._tracks = []
        self._sweep()

    def _bake_what_cannot_wait(self) -> None:
        for sprite in self._sprites.values():
            if sprite.is_blank or not (sprite.is_sharp or THEME.animated):
                sprite.bake()

    def _bake_some(self) -> None:
        """Between two frames, take what the kiln has finished and order more."""
        due = self._due()
        due.sort(key=lambda sprite: (not sprite.is_blank, self._motion.delays.get(sprite.piece, 0)))
        for sprite in due[:_BAKES_A_TURN]:
            if sprite.order():
                sprite.bake()
        if due:
            self._baking.start(card_renderer.ASK_EVERY_MS)

    def _due(self) -> list[Sprite]:
        return [sprite for sprite in self._sprites.values() if not sprite.is_sharp]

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

    def _lay_backdrop(self) -> None:
        wanted = self._geometry, self.size(), self.devicePixelRatioF(), THEME.zoom
        if self._geometry and wanted != self._laid_for:
            self._laid_for = wanted
            self.setSceneRect(QRectF(self.rect()))
            self._backdrop.lay(self._geometry, self.size(), self.devicePixelRatioF())

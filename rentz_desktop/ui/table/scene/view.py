"""The graphics view: felt, and a sprite for each piece that glides to its pose."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import (
    QAbstractAnimation,
    QEasingCurve,
    QRectF,
    Qt,
    QVariantAnimation,
)
from PySide6.QtGui import QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGraphicsScene,
    QGraphicsView,
    QWidget,
)

from rentz_desktop.engine.cards import Card
from rentz_desktop.ui.graphics.card_renderer import CardSpec, card_renderer
from rentz_desktop.ui.graphics.theme import THEME

from .backdrop import Backdrop
from .geometry import TableGeometry
from .motion import Motion
from .pieces import Piece, Pose
from .sprite import Rendering, Sprite

_ARRIVE = QEasingCurve(QEasingCurve.Type.OutCubic)
_LEAVE = QEasingCurve(QEasingCurve.Type.InOutCubic)
_PULSE = 0.12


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
        # The felt covers the whole view, so nothing has to be painted beneath it.
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._backdrop = Backdrop(self._scene)
        self._geometry: TableGeometry | None = None
        self._laid_for: object = None
        self._sprites: dict[Piece, Sprite] = {}
        self._leaving: list[Sprite] = []
        self._tracks: list[_Track] = []
        self._motion = Motion()
        self._jobs: deque[Callable[[], None]] = deque()
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self.finish)
        self._waiting: list[tuple[CardSpec, Sprite]] = []  # For the card renderer.
        card_renderer().rendered.connect(self._on_rendered)

    @property
    def poses(self) -> dict[Piece, Pose]:
        return {piece: sprite.pose for piece, sprite in self._sprites.items()}

    @property
    def is_moving(self) -> bool:
        return self._clock.state() == QAbstractAnimation.State.Running

    def move_to(self, geometry: TableGeometry, poses: Mapping[Piece, Pose], motion: Motion) -> None:
        """Start moving the pieces to these poses, from wherever they are now."""
        self._clock.stop()
        self._remove_leaving()
        self._geometry = geometry
        self._motion, self._tracks = motion, []
        for piece in [piece for piece in self._sprites if piece not in poses]:
            sprite = self._sprites.pop(piece)
            if piece in motion.exits:
                self._leaving.append(sprite)
                self._tracks.append(_Track(sprite, sprite.pose, motion.exits[piece], 0, _LEAVE))
            else:
                self._scene.removeItem(sprite.item)
        rendering = Rendering.now(self.devicePixelRatioF())
        for piece, pose in poses.items():
            sprite = self._sprites.get(piece) or self._add_sprite(piece, pose)
            sprite.aim(pose, rendering)
            start = motion.origins.get(piece, sprite.pose) if motion.origins else sprite.pose
            if start is not sprite.pose:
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
        # A new card takes a frame or two to render, so it is requested before all else.
        blank = (sprite for sprite in self._sprites.values() if sprite.is_blank)
        self._update_pixmaps(sprite for sprite in blank if isinstance(sprite.piece, Card))
        self.do_while_moving(self._update_all_pixmaps)

    def do_while_moving(self, *jobs: Callable[[], None]) -> None:
        """Do one job in each of the next frames, or all at once if no piece moves.

        Together they would hold up the first frame. A job that is waiting is not added again.
        """
        self._jobs += (job for job in jobs if job not in self._jobs)
        if not self.is_moving:
            self.finish()

    def finish(self) -> None:
        self._clock.stop()
        for track in self._tracks:
            track.sprite.put(track.end)
        self._tracks = []
        self._remove_leaving()
        while self._jobs:
            self._jobs.popleft()()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_felt()

    def _add_sprite(self, piece: Piece, pose: Pose) -> Sprite:
        sprite = self._sprites[piece] = Sprite(self._scene, piece, pose._replace(opacity=0))
        return sprite

    def _update_all_pixmaps(self) -> None:
        self._update_pixmaps(self._sprites.values())

    def _update_pixmaps(self, sprites: Iterable[Sprite]) -> None:
        """Give each sprite its pixmap, or have it rendered. Those that show nothing come first."""
        self._waiting = []
        outdated = [sprite for sprite in sprites if not sprite.is_sharp]
        outdated.sort(key=lambda each: (not each.is_blank, self._motion.delays.get(each.piece, 0)))
        for sprite in outdated:
            if isinstance(found := sprite.find_pixmap(), QPixmap):
                sprite.set_pixmap(found)
            elif sprite.is_blank and not self._motion.duration:  # No animation hides the wait.
                sprite.set_pixmap(card_renderer().render_now(found))
            else:
                self._waiting.append((found, sprite))
        card_renderer().request(id(self), (spec for spec, _ in self._waiting), urgent=True)

    def _on_rendered(self, rendered: CardSpec, pixmap: QPixmap) -> None:
        for spec, sprite in self._waiting:
            if spec == rendered:
                sprite.set_pixmap(pixmap)

    def _tick(self) -> None:
        if not self.is_moving:
            return
        now, motion = self._clock.currentTime(), self._motion
        for track in self._tracks:
            pose = track.pose((now - track.delay) / motion.duration)
            if motion.pulse and track.sprite.piece == motion.pulse[0] and now > motion.duration:
                swell = math.sin(math.pi * (now - motion.duration) / max(1, motion.pulse[1]))
                pose = pose._replace(width=pose.width * (1 + _PULSE * swell))
            if pose != track.sprite.pose:
                track.sprite.put(pose)
        if now and self._jobs:  # At 0 the clock only starts, which is no frame of its own.
            self._jobs.popleft()()

    def _remove_leaving(self) -> None:
        while self._leaving:
            self._scene.removeItem(self._leaving.pop().item)

    def _lay_felt(self) -> None:
        self.setSceneRect(QRectF(self.rect()))
        self._backdrop.lay_felt(self)

    def _lay_backdrop(self) -> None:
        look = THEME.zoom, THEME.table, THEME.size_at_rest
        wanted = self._geometry, self.devicePixelRatioF(), look
        if self._geometry and wanted != self._laid_for:
            self._laid_for = wanted
            self._lay_felt()
            self._backdrop.lay_inlay(self._geometry, self.devicePixelRatioF())

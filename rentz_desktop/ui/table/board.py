"""The table as one widget. It shows pictures and prompts, and knows nothing of the game."""

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from .. import pace
from ..pace import INSTANT, Pace
from ..theme import THEME
from ..widgets.bar import bar_height
from ..widgets.buttons import PRESS_KEYS, Button
from ..widgets.panels import centred, natural_height
from . import plate
from .arrange import arrange
from .cloth import Cloth
from .corner import Corner
from .hand import HandInput
from .motion import Motion, motion_of
from .note import Note
from .picture import Picture
from .pieces import Piece, Pose
from .prompt import Prompt
from .stage import Place, Stage
from .topbar import TopBar


def _pixels(rect: QRectF) -> QRect:
    return QRectF(rect.topLeft() * THEME.zoom, rect.size() * THEME.zoom).toRect()


class Board(QWidget):
    nudged = Signal()  # A click or a key that nothing in particular took.

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.picture: Picture | None = None
        self.prompt: Prompt | None = None
        self._tempo = INSTANT
        self._poses: dict[Piece, Pose] = {}
        self._plates: list[plate.Plate] = []
        self._notes: list[Note] = []
        self.cloth = Cloth(self)
        self._corner = Corner(self)
        self.bar = TopBar(self)
        self.aside = Button(name="aside", height=36)  # For what may be done at any time.
        self.aside.setParent(self)
        self.aside.hide()
        self.hand = HandInput(self)
        self.hand.touched.connect(self._follow_pointer)

    def present(self, picture: Picture, tempo: Pace, *, happening: bool = False) -> int:
        """Show a picture, and act out its event if that is `happening`. Returns how long."""
        self.picture, self._tempo = picture, tempo
        stage = self._stage(picture)
        self._seat(picture, stage)
        self._corner.setGeometry(_pixels(stage.corner))
        self._corner.present(picture)
        self.aside.setGeometry(_pixels(stage.above_corner))
        self.bar.present(picture)
        before, self._poses = self._poses, arrange(picture, stage)
        self.hand.follow(picture, stage, self._poses)
        motion = Motion(tempo.motion(pace.LIFT))
        if happening:
            motion = motion_of(picture, stage, before, self._poses, tempo)
        self.cloth.travel(stage, self.hand.touching(self._poses), motion)
        self._place_prompt()
        return motion.length

    def set_prompt(self, prompt: Prompt | None) -> None:
        if earlier := self.prompt:
            if earlier.isAncestorOf(self.focusWidget() or self) or earlier.hasFocus():
                self.setFocus()
            earlier.hide()
            earlier.deleteLater()
        self.prompt = prompt
        if prompt:
            prompt.setParent(self)
            prompt.installEventFilter(self)
            prompt.show()
            self._place_prompt()
            prompt.fade_in(self._tempo.fade(pace.REVEAL))

    def finish(self) -> None:
        self.cloth.finish()
        for each in self._plates:
            each.finish()

    def redraw(self) -> None:
        """Lay everything out again, at once."""
        self.cloth.setGeometry(self.rect())
        self.bar.setGeometry(0, 0, self.width(), THEME.px(bar_height()))
        if self.picture:
            tempo = self._tempo
            self.present(self.picture, INSTANT)
            self._tempo = tempo

    def _stage(self, picture: Picture) -> Stage:
        width, height = self.width() / THEME.zoom, self.height() / THEME.zoom
        return Stage(width, height, len(picture.players), picture.home, picture.mode)

    def _seat(self, picture: Picture, stage: Stage) -> None:
        for seat in range(len(self._plates), stage.seats):
            self._plates.append(plate.Plate(self, seat))
            self._notes.append(Note(self, seat))
        left, top, right, bottom = plate.MARGINS
        for seat, (each, note) in enumerate(zip(self._plates, self._notes, strict=True)):
            each.setVisible(seat < stage.seats)
            note.setVisible(seat < stage.seats)
            if seat < stage.seats:
                each.setGeometry(_pixels(stage.plate(seat).adjusted(-left, -top, right, bottom)))
                each.present(picture, self._tempo.motion(pace.COUNT))
                note.setGeometry(_pixels(stage.note(seat)))
                note.present(picture, stage.side(seat), self._tempo)

    def _place_prompt(self) -> None:
        if not (self.prompt and self.picture):
            return
        prompt, stage = self.prompt, self._stage(self.picture)
        room, area = _pixels(stage.room(prompt.place)), _pixels(stage.area)
        rect = room
        if prompt.place is Place.MIDDLE:
            width = max(THEME.px(prompt.wanted_width), prompt.minimumSizeHint().width())
            rect = centred(QSize(width, min(natural_height(prompt, width), area.height())), room)
            if rect.top() < room.top():  # Cover the top seat wholly, not by half.
                rect.moveTop(area.top())
        elif prompt.place is Place.BESIDE_HAND:
            height = natural_height(prompt, rect.width())
            rect.setTop(rect.bottom() + 1 - max(height, _pixels(stage.corner).height() + 1))
            self.aside.move(self.aside.x(), rect.top() - self.aside.height() - THEME.px(8))
        prompt.setGeometry(rect)
        prompt.raise_()

    def _follow_pointer(self) -> None:
        if self.picture and self.picture.legal is not None:
            ms = 0 if self.hand.is_dragging else self._tempo.motion(pace.LIFT)
            self.cloth.travel(
                self._stage(self.picture), self.hand.touching(self._poses), Motion(ms)
            )

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.DevicePixelRatioChange):
            self.redraw()
        return super().event(event)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if watched is self.prompt and event.type() == QEvent.Type.LayoutRequest:
            self._place_prompt()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.nudged.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has done all that a double click should."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (self.prompt and self.prompt.take_key(event)) or self.hand.take_key(event):
            return
        if event.key() in PRESS_KEYS and not event.isAutoRepeat():
            self.nudged.emit()
        else:
            event.ignore()

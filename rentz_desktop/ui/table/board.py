"""The table as one widget. It shows pictures and prompts, and knows nothing of the game."""

import math
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ...engine.actions import Action
from .. import narration, pace
from ..language import tr
from ..pace import INSTANT, Pace
from ..theme import THEME
from ..widgets.bar import bar_height
from ..widgets.buttons import PRESS_KEYS, Button
from ..widgets.focus import Readout
from . import placing, plate
from .arrange import arrange, marking
from .cloth import Cloth
from .corner import Corner
from .hand import HandInput
from .motion import Motion, motion_of
from .note import Note
from .picture import Picture
from .pieces import Piece, Pose
from .placing import pixels
from .prompt import Prompt
from .remark import Badge, Remark, badge_on
from .stage import Stage, stage_of
from .topbar import TopBar


class Board(QWidget):
    nudged = Signal()  # A click or a key that nothing in particular took.

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.picture: Picture | None = None
        self.prompt: Prompt | None = None
        self.remark: Remark | None = None
        self.marked: Action | None = None
        self._badge: Badge | None = None
        self._tempo = INSTANT
        self._poses: dict[Piece, Pose] = {}
        self._plates: list[plate.Plate] = []
        self._notes: list[Note] = []
        self._seated_for: object = None
        self.cloth = Cloth(self)
        self._middle = Readout(self)  # Screen readers cannot see the cards of the scene.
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
        self.setAccessibleName(tr("Card table"))
        self._middle.setGeometry(pixels(stage.middle))
        self._middle.setAccessibleName(narration.on_the_table(picture.table, picture.players))
        self._corner.setGeometry(pixels(stage.corner))
        self._corner.present(picture)
        self.aside.setGeometry(pixels(stage.above_corner))
        self.bar.present(picture)
        remark_top = math.inf
        if self.remark:
            remark_top = placing.remark_room(self.remark, stage, self.prompt).top()
        poses = marking(arrange(picture, stage, remark_top / THEME.zoom), self.marked)
        before, self._poses = self._poses, poses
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
        self.prompt, self._badge = prompt, None
        if prompt:
            prompt.setParent(self)
            prompt.installEventFilter(self)
            prompt.show()
            self._badge = badge_on(prompt, self.marked) if self.marked else None
            self._place_prompt()
            prompt.fade_in(self._tempo.fade(pace.REVEAL))

    def set_remark(self, remark: Remark | None, marked: Action | None = None) -> None:
        """Show the coach's words beside the hand, and mark the action that they are about."""
        focused = self.focusWidget() or self
        had_focus = self.remark is not None and self.remark.isAncestorOf(focused)
        if had_focus:
            self.setFocus()
        for earlier in filter(None, (self.remark, self._badge)):
            earlier.hide()
            earlier.deleteLater()
        self.remark = remark
        self._badge = badge_on(self.prompt, marked) if self.prompt and marked else None
        if remark:
            remark.setParent(self)
            remark.installEventFilter(self)
            remark.show()
            if had_focus and (same := remark.findChild(Button, focused.objectName())):
                same.select()
        self.marked = marked
        if self.picture and not self.cloth.is_moving:
            self.redraw()
        elif self.picture:
            self.present(self.picture, self._tempo)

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
        return stage_of(width, height, len(picture.players), picture.home, picture.mode)

    def _seat(self, picture: Picture, stage: Stage) -> None:
        if (stage, THEME.zoom) != self._seated_for:
            self._seated_for = stage, THEME.zoom
            self._place_seats(stage)
        for seat in range(stage.seats):
            self._plates[seat].present(picture, self._tempo.motion(pace.COUNT))
            self._notes[seat].present(picture, stage.side(seat), self._tempo)

    def _place_seats(self, stage: Stage) -> None:
        for seat in range(len(self._plates), stage.seats):
            self._plates.append(plate.Plate(self, seat))
            self._notes.append(Note(self, seat))
            self._order_tab_stops()
        left, top, right, bottom = plate.MARGINS
        for seat, (each, note) in enumerate(zip(self._plates, self._notes, strict=True)):
            each.setVisible(seat < stage.seats)
            note.setVisible(seat < stage.seats)
            if seat < stage.seats:
                each.setGeometry(pixels(stage.plate(seat).adjusted(-left, -top, right, bottom)))
                note.setGeometry(pixels(stage.note(seat)))

    def _order_tab_stops(self) -> None:
        """From the board, Tab goes round the cards and buttons first, and the readouts last."""
        stops = self.aside, self._middle, self._corner, *self._plates, self.bar.round, self
        for earlier, later in pairwise(stops):
            QWidget.setTabOrder(earlier, later)

    def _place_prompt(self) -> None:
        if self.picture is None:
            return
        stage = self._stage(self.picture)
        if self.prompt:
            placing.place_prompt(self.prompt, stage, self.aside)
        if self.remark:
            placing.place_remark(self.remark, stage, self.prompt, self.aside)
            placing.clear_corner(self._corner, self.remark, stage, self.picture)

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
        if watched in (self.prompt, self.remark) and event.type() == QEvent.Type.LayoutRequest:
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

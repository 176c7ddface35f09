"""The table as one widget. It shows a scene and prompts, and knows nothing of the game."""

from collections.abc import Collection
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.rules import Direction
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.services import timing
from rentz_desktop.ui.services.timing import INSTANT, Pace
from rentz_desktop.ui.text import narration
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import bar_height
from rentz_desktop.ui.widgets.buttons import PRESS_KEYS, Button, Pressable
from rentz_desktop.ui.widgets.commands import Command, Handlers
from rentz_desktop.ui.widgets.focus import Readout
from rentz_desktop.ui.widgets.screen import Screen

from .overlays import seat_plate
from .overlays.hand_input import HandInput
from .overlays.last_trick_panel import LastTrickPanel
from .overlays.seat_badge import SeatBadge
from .overlays.top_bar import Tool, TopBar
from .overlays.tracker import Tracker
from .prompts import placing
from .prompts.coach_panel import CoachPanel, HintMark, mark_button
from .prompts.placing import pixels
from .prompts.prompt import Prompt
from .scene.arrange import arrange, with_mark
from .scene.geometry import TableGeometry, geometry_of
from .scene.motion import Motion, motion_of
from .scene.pieces import Piece, Pose
from .scene.state import SceneState
from .scene.view import SceneView

_TOOLS = {
    Command.UNDO: Tool.UNDO,
    Command.HINT: Tool.HINT,
    Command.SCORES: Tool.SCORES,
    Command.TRICKS: Tool.TRICKS,
    Command.COVER_OR_SKIP: Tool.COVER_OR_SKIP,
    Command.RULES: Tool.RULES,
}


class TableWidget(QWidget):
    pressed_elsewhere = Signal()  # A click or a key that no card or button took.
    card_chosen = Signal(object)
    tool_pressed = Signal(object)
    _tools_changed = Signal()

    def __init__(self, parent: Screen, tools: Collection[Tool] = ()) -> None:
        """The screen offers each tool's command for as long as its button can be pressed."""
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.state: SceneState | None = None
        self.prompt: Prompt | None = None
        self.coach_panel: CoachPanel | None = None
        self.marked: Action | None = None
        self.shows_tracker = True
        self._hint_mark: HintMark | None = None
        self._pace = INSTANT
        self._poses: dict[Piece, Pose] = {}
        self._plates: list[seat_plate.SeatPlate] = []
        self._badges: list[SeatBadge] = []
        self._seated_for: object = None
        self._usable: Collection[Command] = ()
        self.scene_view = SceneView(self)
        self._middle = Readout(self)  # Screen readers cannot see the cards of the scene.
        self._last_trick = LastTrickPanel(self)
        self._tracker = Tracker(self)
        self._bar = TopBar(self, tools)
        self._hand_button = Button(name=Tool.COVER_OR_SKIP, height=36)
        self._hand_button.setParent(self)
        self._hand_button.hide()
        self.hand = HandInput(self)
        self.hand.highlight_changed.connect(self._follow_pointer)
        self.hand.chosen.connect(self.card_chosen)
        self._tools: dict[Tool, Pressable] = {
            Tool.RULES: self._bar.heading,
            Tool.COVER_OR_SKIP: self._hand_button,
        }
        self._tools |= self._bar.buttons
        for tool, button in self._tools.items():
            button.on_click(partial(self.tool_pressed.emit, tool))
        self._tools[Tool.TRICKS] = self._tracker  # It needs no screen to do its work.
        parent.offer(self._commands)
        self._tools_changed.connect(parent.commands_changed)

    def enable(self, tool: Tool, enabled: bool) -> None:
        if enabled != self._tools[tool].isEnabled():
            self._tools[tool].setEnabled(enabled)
            self._report_tools()

    def hide_tool(self, tool: Tool) -> None:
        self._tools[tool].hide()
        self._report_tools()

    def add_buttons(self, *buttons: Button) -> None:
        """Put more buttons at the right of the bar, before Back."""
        side = self._bar.right_side
        for button in buttons:
            side.insertWidget(side.indexOf(self._bar.buttons[Tool.BACK]), button)

    def set_round_title(self, title: str) -> None:
        self._bar.round_title = title

    def set_hand_button(self, label: str) -> None:
        """Show the button beside the hand, or hide it if there is no label."""
        if label != self._hand_button.accessibleName():
            self._hand_button.set_label(label)
            self._hand_button.setVisible(bool(label))
            self._report_tools()

    def retranslate(self) -> None:
        self._bar.retranslate()

    def present(self, state: SceneState, pace: Pace, *, happening: bool = False) -> int:
        """Show a state, and animate its event if that is `happening`. Returns the milliseconds."""
        before, seated_for = self.state, self._seated_for
        self.state, self._pace = state, pace
        ms = self._lay_out(state, pace, happening=happening)
        parts = self._present_seats, self._present_bar_and_tracker, self._present_last_trick
        # Nothing may lag behind a change of the layout, or of whose cards are open.
        if before and before.owner == state.owner and seated_for == self._seated_for:
            self.scene_view.do_while_moving(*parts)
        else:
            for present in parts:
                present()
        return ms

    def set_prompt(self, prompt: Prompt | None) -> None:
        if earlier := self.prompt:
            if earlier.isAncestorOf(self.focusWidget() or self) or earlier.hasFocus():
                self.setFocus()
            earlier.hide()
            earlier.deleteLater()
        self.prompt, self._hint_mark = prompt, None
        self.setAccessibleDescription(self._spoken(prompt) if prompt else "")
        if prompt:
            prompt.setParent(self)
            prompt.installEventFilter(self)
            prompt.show()
            self._hint_mark = mark_button(prompt, self.marked) if self.marked else None
            self._place_prompt()
            prompt.fade_in(self._pace.fade(timing.REVEAL))

    def set_coach_panel(self, coach_panel: CoachPanel | None, marked: Action | None = None) -> None:
        """Show the coach's words beside the hand, and mark the action that they are about."""
        focused = self.window().focusWidget() or self
        had_focus = self.coach_panel is not None and self.coach_panel.isAncestorOf(focused)
        if had_focus:
            self.setFocus()
        for earlier in filter(None, (self.coach_panel, self._hint_mark)):
            earlier.hide()
            earlier.deleteLater()
        self.coach_panel = coach_panel
        self._hint_mark = mark_button(self.prompt, marked) if self.prompt and marked else None
        if coach_panel:
            coach_panel.setParent(self)
            coach_panel.installEventFilter(self)
            coach_panel.show()
            if had_focus and (same := coach_panel.findChild(Button, focused.objectName())):
                same.select()
        self.mark(marked)

    def mark(self, marked: Action | None) -> None:
        """Ring a card, or none."""
        self.marked = marked
        if self.state and not self.scene_view.is_moving:
            self.redraw()
        elif self.state:
            self.present(self.state, self._pace)

    def finish(self) -> None:
        self.scene_view.finish()
        for each in self._plates:
            each.finish()

    def redraw(self) -> None:
        """Show everything again, at once."""
        self._fit_window()
        if self.state:
            pace = self._pace
            self.present(self.state, INSTANT)
            self._pace = pace

    def _present_seats(self) -> None:
        assert self.state
        geometry = self._geometry(self.state)
        for seat in range(geometry.seats):
            self._plates[seat].present(self.state, self._pace.motion(timing.COUNT))
            self._badges[seat].present(self.state, geometry.side(seat), self._pace)

    def _present_bar_and_tracker(self) -> None:
        assert self.state
        self.setAccessibleName(tr("Card table"))
        self._middle.setAccessibleName(narration.on_the_table(self.state.table, self.state.players))
        self._bar.present(self.state)
        self._tracker.present(self.state if self.shows_tracker else None)
        self._report_tools()

    def _present_last_trick(self) -> None:
        assert self.state
        self._last_trick.present(self.state)
        if self.coach_panel:
            self._place_prompt()

    def _lay_out(self, state: SceneState, pace: Pace, *, happening: bool = False) -> int:
        """Put everything in its place. Returns the milliseconds that the cards take."""
        geometry = self._geometry(state)
        self._place_seats(geometry)
        self._last_trick.setGeometry(pixels(geometry.last_trick))
        hands_are_open = len(state.frame.hands) > 1
        self._tracker.setGeometry(pixels(geometry.tracker(hands_are_open=hands_are_open)))
        self._hand_button.setGeometry(pixels(geometry.hand_button))
        poses = with_mark(arrange(state, geometry), self.marked)
        before, self._poses = self._poses, poses
        self.hand.follow(state, geometry, self._poses)
        motion = Motion(pace.motion(timing.LIFT))
        if happening:
            motion = motion_of(state, geometry, before, self._poses, pace)
        self.scene_view.move_to(geometry, self.hand.with_highlight(self._poses), motion)
        self._place_prompt()
        return motion.length

    def _spoken(self, prompt: Prompt) -> str:
        """What a screen reader says unasked, as the focus stays on the table. Others may hear."""
        if prompt.is_secret and self.state and self.state.shared:
            return ""
        return "\n".join(filter(None, (prompt.accessibleName(), prompt.accessibleDescription())))

    def _fit_window(self) -> None:
        self.scene_view.setGeometry(self.rect())
        self._bar.setGeometry(0, 0, self.width(), THEME.px(bar_height()))

    def _commands(self) -> Handlers:
        buttons = ((command, self._tools[tool]) for command, tool in _TOOLS.items())
        return {c: each.click for c, each in buttons if each.isEnabled() and not each.isHidden()}

    def _report_tools(self) -> None:
        if (usable := self._commands().keys()) != self._usable:
            self._usable = usable
            self._tools_changed.emit()

    def _geometry(self, state: SceneState) -> TableGeometry:
        width, height = self.width() / THEME.zoom, self.height() / THEME.zoom
        step = 1 if state.table.rules.direction is Direction.CLOCKWISE else -1
        seats = len(state.players)
        return geometry_of(width, height, seats, state.home, state.mode, step, state.is_public)

    def _place_seats(self, geometry: TableGeometry) -> None:
        if (geometry, THEME.zoom) == self._seated_for:
            return
        self._seated_for = geometry, THEME.zoom
        self._middle.setGeometry(pixels(geometry.middle))
        for seat in range(len(self._plates), geometry.seats):
            self._plates.append(seat_plate.SeatPlate(self, seat))
            self._badges.append(SeatBadge(self, seat))
            self._order_tab_stops()
        left, top, right, bottom = seat_plate.MARGINS
        for seat, (each, badge) in enumerate(zip(self._plates, self._badges, strict=True)):
            each.setVisible(seat < geometry.seats)
            badge.setVisible(seat < geometry.seats)
            if seat < geometry.seats:
                each.setGeometry(pixels(geometry.plate(seat).adjusted(-left, -top, right, bottom)))
                badge.setGeometry(pixels(geometry.badge(seat)))

    def _order_tab_stops(self) -> None:
        """Tab goes round the cards and buttons first, and the readouts last."""
        stops = (
            self._hand_button,
            self._middle,
            self._last_trick,
            self._tracker,
            *self._plates,
            self._bar.round,
            self,
        )
        for earlier, later in pairwise(stops):
            QWidget.setTabOrder(earlier, later)

    def _place_prompt(self) -> None:
        if self.state is None:
            return
        geometry = self._geometry(self.state)
        if self.prompt:
            placing.place_prompt(self.prompt, geometry, self._hand_button)
        if self.coach_panel:
            placing.place_coach_panel(self.coach_panel, geometry, self.prompt, self._hand_button)
            placing.move_last_trick_aside(self._last_trick, self.coach_panel, geometry, self.state)

    def _follow_pointer(self) -> None:
        if self.state and self.state.legal is not None:
            ms = 0 if self.hand.is_dragging else self._pace.motion(timing.LIFT)
            self.scene_view.move_to(
                self._geometry(self.state), self.hand.with_highlight(self._poses), Motion(ms)
            )

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.DevicePixelRatioChange):
            self.redraw()
        return super().event(event)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if watched in (self.prompt, self.coach_panel) and event.type() == QEvent.Type.LayoutRequest:
            self._place_prompt()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_window()
        if self.state:
            self._lay_out(self.state, INSTANT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed_elsewhere.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has done all that a double click should."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (self.prompt and self.prompt.take_key(event)) or self.hand.take_key(event):
            return
        if event.key() in PRESS_KEYS and not event.isAutoRepeat():
            self.pressed_elsewhere.emit()
        else:
            event.ignore()

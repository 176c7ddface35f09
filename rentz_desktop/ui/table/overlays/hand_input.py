"""Mouse and keyboard for the cards in hand: a transparent button lies over each."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QLocale, QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QRegion, QTransform
from PySide6.QtWidgets import QApplication, QWidget

from rentz_desktop.engine.cards import Card
from rentz_desktop.ui.graphics import images
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.table.scene.geometry import TableGeometry
from rentz_desktop.ui.table.scene.pieces import Piece, Pose, Tag
from rentz_desktop.ui.table.scene.state import SceneState
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import ARROWS, PRESS_KEYS, Pressable

_ABOVE_ALL = 100


class CardButton(Pressable):
    highlight_changed = Signal()  # The hover, the focus or the drag has changed.
    dropped = Signal(QPointF)

    def __init__(self, parent: QWidget, card: Card) -> None:
        super().__init__(parent)
        self.dragged: QPoint | None = None  # How far from where it was pressed.
        self._pressed_at: QPoint | None = None
        self.setObjectName(str(card))

    def lay_over(self, pose: Pose, reach: float) -> None:
        """Cover the card, and the strip that it leaves when it rises."""
        turn = QTransform.fromScale(THEME.zoom, THEME.zoom).translate(pose.x, pose.y)
        outline = images.card_rect(pose.width).adjusted(0, 0, 0, reach).toRect()
        shape = turn.rotate(pose.angle).mapToPolygon(outline)
        self.setGeometry(shape.boundingRect())
        self.setMask(QRegion(shape.translated(-self.pos())))

    def event(self, event: QEvent) -> bool:
        handled, kind = super().event(event), QEvent.Type
        if event.type() in (kind.Enter, kind.Leave, kind.FocusIn, kind.FocusOut):
            self.highlight_changed.emit()
        return handled

    def cancel_press(self) -> None:
        if self._pressed_at is not None:
            self.dragged = self._pressed_at = None
            self.highlight_changed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = self.mapToParent(event.position().toPoint())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None:
            return
        moved = self.mapToParent(event.position().toPoint()) - self._pressed_at
        # Twice the usual distance, so that an unsteady click is still a click.
        if (
            self.dragged is not None
            or moved.manhattanLength() > 2 * QApplication.startDragDistance()
        ):
            self.dragged = moved
            self.highlight_changed.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None or event.button() != Qt.MouseButton.LeftButton:
            return
        dragged, self.dragged, self._pressed_at = self.dragged, None, None
        if dragged is None:
            self.click()
        else:
            self.dropped.emit(QPointF(dragged) / THEME.zoom)


class HandInput(QObject):
    chosen = Signal(object)
    highlight_changed = Signal()

    def __init__(self, table_widget: QWidget) -> None:
        super().__init__(table_widget)
        self._table_widget = table_widget
        self._buttons: dict[Card, CardButton] = {}
        self._legal: tuple[Card, ...] = ()
        self._card_width = 0.0
        self._laid_for: object = None

    def follow(
        self, state: SceneState, geometry: TableGeometry, poses: Mapping[Piece, Pose]
    ) -> None:
        """Keep a button over each card of the open hand, and over nothing else."""
        cards, earlier = state.hand(state.owner), self._buttons
        laid = [(card, poses[card]) for card in cards]
        wanted = laid, state.legal, state.confirming, THEME.zoom, QLocale()
        if wanted == self._laid_for:  # As after most moves of the others.
            return
        self._laid_for = wanted
        is_rearranged = cards != [card for card in earlier if card in cards]
        self._legal, self._card_width = state.legal or (), geometry.hand_card
        self._buttons = {c: earlier.pop(c) if c in earlier else self._button(c) for c in cards}
        for button in earlier.values():
            button.blockSignals(True)
            if button.hasFocus():
                self._table_widget.setFocus()
            button.setAccessibleName("")
            button.hide()
            button.deleteLater()
        previous: QWidget = self._table_widget
        for card, button in self._buttons.items():
            asked, legal = state.legal is not None, card in self._legal
            button.setAccessibleName(terms.card_name(card))
            button.confirms = state.confirming and legal
            button.lay_over(poses[card], geometry.lift)
            button.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not asked)
            shape = Qt.CursorShape.PointingHandCursor if legal else Qt.CursorShape.ArrowCursor
            if shape != button.cursor().shape():  # Setting it is a slow call to the system.
                button.setCursor(shape)
            button.setAccessibleDescription(tr("cannot be played") if asked and not legal else "")
            if is_rearranged:
                button.raise_()
                button.show()
                QWidget.setTabOrder(previous, button)
            previous = button

    def with_highlight(self, poses: Mapping[Piece, Pose]) -> dict[Piece, Pose]:
        """The poses, with the card under the pointer or the keyboard standing out."""
        changed = dict(poses)
        for card, button in self._buttons.items():
            pose = poses[card]._replace(ring=poses[card].ring or button.shows_focus)
            if button.dragged is not None and self._legal:
                moved = QPointF(button.dragged) / THEME.zoom
                pose = pose._replace(x=pose.x + moved.x(), y=pose.y + moved.y(), layer=_ABOVE_ALL)
            elif card in self._legal and button.is_lit:
                pose = pose._replace(y=pose.y - pose.width / 16)
            changed[card] = pose
            if button.confirms and button.shows_focus and button.dragged is None:
                above = QPointF(pose.x, pose.y - pose.width * images.CARD_ASPECT / 2 - 12)
                changed[Tag(tr("Once more to play"))] = Pose.at(above, 200, layer=_ABOVE_ALL)
        return changed

    @property
    def is_dragging(self) -> bool:
        return any(button.dragged is not None for button in self._buttons.values())

    def take_key(self, event: QKeyEvent) -> bool:
        """Arrows select, Enter plays, and a digit plays the card in that place."""
        cards, key = list(self._buttons), Qt.Key(event.key())
        if not self._legal:
            return False
        current = next((card for card in cards if self._buttons[card].shows_focus), None)
        if key in ARROWS and current:
            self._buttons[cards[(cards.index(current) + ARROWS[key]) % len(cards)]].select()
        elif key in ARROWS or (key in PRESS_KEYS and not event.isAutoRepeat()):
            # The first press only selects, so that one too many plays no card.
            legal = [card for card in cards if card in self._legal]
            self._buttons[legal[-1] if key == Qt.Key.Key_Left else legal[0]].select()
        elif 0 <= key - Qt.Key.Key_1 < len(cards) and not event.isAutoRepeat():
            self._buttons[cards[key - Qt.Key.Key_1]].click()
        else:
            return False
        return True

    def _button(self, card: Card) -> CardButton:
        button = CardButton(self._table_widget, card)
        button.highlight_changed.connect(self.highlight_changed)
        button.on_click(lambda: self.chosen.emit(card))
        button.dropped.connect(lambda moved: self._drop(card, moved))
        return button

    def _drop(self, card: Card, moved: QPointF) -> None:
        if moved.y() < -self._card_width / 2:
            self.chosen.emit(card)
        self.highlight_changed.emit()

"""A button for each choice of a decision, with what the choice is worth."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from rentz_desktop.coach.hints import Option
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.view import View
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.table.prompts.option_table import worth_of, worths_heading
from rentz_desktop.ui.text import coach_phrases
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Look, Pressable, draw_face
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import down

_CARDS_IN_A_ROW = 4


class _Choice(Pressable):
    def __init__(self, action: Action, label: str) -> None:
        super().__init__()
        self._is_card, self._label = isinstance(action, Card), label
        self._worth, self._is_made = Span("…"), False
        self.setObjectName(f"choice-{action}")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_worth(self, figure: str, option: Option | None, *, is_made: bool) -> None:
        colour = theme.LOSS if option and option.is_worse else theme.GAIN
        if option is None or option.is_unsure:
            colour = theme.MUTED
        self._worth, self._is_made = Span(figure, 14, 700, colour), is_made
        self.setAccessibleName(f"{self._label}: {figure}")
        self.setAccessibleDescription(tr("Played") if is_made else "")
        self.update()

    def sizeHint(self) -> QSize:
        return THEME.size(0, 40 + THEME.growth(8) if self._is_card else 36)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_face(painter, rect, Look.PLAIN, self)
        if self._is_made:
            shapes.box(painter, rect, 10, None, theme.GOLD, width=2)
        room, label = shapes.inset(rect, 4, 0), Span(self._label, 15, 700)
        if self._is_card:
            for share, span in ((0.29, label), (0.72, self._worth)):
                text.draw_line(
                    painter, shapes.row(room, share * rect.height(), 17), [span], text.CENTRE
                )
        else:
            room = shapes.inset(room, 6, 0)
            room.setRight(text.draw_line(painter, room, [self._worth], text.RIGHT).left() - 6)
            text.draw_line(painter, room, [label._replace(is_name=True)])
        self.draw_focus(painter, rect)


class Choices(QWidget):
    """The buttons keep their order and their places when the figures arrive."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._heading = Label("", 12, 600, theme.MUTED)
        self._buttons: dict[Action, _Choice] = {}
        self._grid = QGridLayout()
        self._grid.setSpacing(4)
        for column in range(_CARDS_IN_A_ROW):
            self._grid.setColumnStretch(column, 1)
        self.setLayout(down(self._heading, self._grid, gap=3))

    def show_choices(
        self, view: View | None, options: Sequence[Option], made: Action | None
    ) -> None:
        legal = view.legal if view and len(view.legal) > 1 else ()
        if {*legal} != self._buttons.keys():
            self._lay_out(view, legal)
        self._heading.setText(worths_heading(legal) if legal else "")
        known = {option.action: option for option in options}
        for action, button in self._buttons.items():
            figure = worth_of(known[action], legal) if known else "…"
            button.show_worth(figure, known.get(action), is_made=action == made)

    def _lay_out(self, view: View | None, legal: Sequence[Action]) -> None:
        for button in self._buttons.values():
            button.hide()
            button.deleteLater()
        self._buttons = {}
        if view is None:
            return
        cards = THEME.hand_order.sorted(action for action in legal if isinstance(action, Card))
        for index, action in enumerate((*cards, *(a for a in legal if a not in cards))):
            label = coach_phrases.action_name(action, view.table.rules)
            button = self._buttons[action] = _Choice(action, label)
            button.on_click(partial(self.chosen.emit, action))
            if action in cards:
                self._grid.addWidget(button, *divmod(index, _CARDS_IN_A_ROW))
            else:
                self._grid.addWidget(button, index, 0, 1, _CARDS_IN_A_ROW)
            button.show()

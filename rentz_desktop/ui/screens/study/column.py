"""The column beside the study board's table: the graph, the tricks, and the coach's words."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rentz_desktop.coach.review import Moment
from rentz_desktop.engine.cards import Card
from rentz_desktop.ui.graphics import shapes, theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.screens.coach.examples import examples_dialog
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import across, down, holder
from rentz_desktop.ui.widgets.panels import scrolling

from . import remarks
from .board import Board, LineKind
from .choices import Choices
from .graph import ExpectationGraph
from .trick_list import Marks, TrickList


class StudyColumn(QWidget):
    """Shows a `Board`, and passes each click on to it."""

    idea_wanted = Signal(object)
    dialog_wanted = Signal(object)

    board: Board

    def __init__(self, bar: QWidget) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._graph, self._tricks, self._choices = ExpectationGraph(), TrickList(), Choices()
        self._title, self._said = Label("", 16, 700), Label("", 14)
        self._idea = Button(act=self._show_idea, name="idea", height=36)
        self._example = Button(act=self._show_example, name="example", height=36)
        self._deeper = Button(act=lambda: self.board.look_deeper(), name="deeper", height=36)
        self._graph.moment_chosen.connect(lambda index: self.board.go_to(index))
        self._tricks.setCursor(Qt.CursorShape.PointingHandCursor)
        self._tricks.card_chosen.connect(self._go_to_card)
        self._choices.chosen.connect(lambda action: self.board.choose(action))
        buttons = across(self._idea, self._example, self._deeper, gap=4)
        self._words = holder(down(self._title, self._said, buttons, None, self._choices, gap=5))
        self._words.setObjectName("remark")
        self._words.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        body = down(self._graph, self._tricks, gap=7, margins=(10, 6, 10, 8))
        body.add(scrolling(self._words), stretch=1)
        self.setLayout(down(bar, gap=0).add(body, stretch=1))

    @property
    def spoken(self) -> str:
        return f"{self._title.text()}. {self._said.text()}"

    def show_board(self, board: Board) -> None:
        self.board = board
        judgements, line, moment = board.judgements, board.line, board.moment
        behind = () if board.kind is LineKind.PLAYED else board.played
        shown, dashed = (judgements.expectations(each, board.seat) for each in (line, behind))
        self._graph.show_lines(shown, dashed, board.index, max(len(line), len(behind)))
        own = (each for each in line if each.deal and each.deal.to_move == board.seat)
        mistakes = [
            m.action for m in own if isinstance(m.action, Card) and judgements.is_mistake(m)
        ]
        parting = None if board.parting is None else _card_at(line[board.parting])
        marks = Marks(board.seat, _card_at(moment), mistakes, parting)
        self._tricks.show_table(line[-1].step.table, moment.players, marks)
        self._show_words(board)
        self._choices.show_choices(moment.view, judgements.options(moment), moment.action)

    def sizeHint(self) -> QSize:
        return THEME.size(THEME.by_size(330, 290), 0)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            painter.fillRect(rect, QColor(theme.PANEL))

    def _show_words(self, board: Board) -> None:
        remark, hint = remarks.on_moment(board), board.hint
        self._title.setText(remark.title)
        self._title.set_colour(remark.colour)
        self._said.setText(remark.said)
        self._said.set_size(THEME.by_size(15, 14))
        self._words.setAccessibleName(self.spoken)
        compared = [each.action for each in hint.examples] if hint else []
        is_deep = board.judgements.is_deep(board.moment)
        for button, label, is_offered in (
            (self._idea, tr("Lesson"), hint and hint.idea),
            (self._example, tr("Example"), compared and board.moment.action in (*compared, None)),
            (self._deeper, tr("Look deeper"), hint and not is_deep),
        ):
            button.set_label(label)
            button.setVisible(bool(is_offered))
        self._deeper.setEnabled(not board.is_looking_deeper)
        if board.is_looking_deeper:
            self._deeper.set_label(tr("Analysing…"))

    def _go_to_card(self, card: Card) -> None:
        self.board.go_to([moment.action for moment in self.board.line].index(card))

    def _show_idea(self) -> None:
        if hint := self.board.hint:
            self.idea_wanted.emit(hint.idea)

    def _show_example(self) -> None:
        if (view := self.board.moment.view) and (hint := self.board.hint):
            self.dialog_wanted.emit(examples_dialog(self.window(), view, hint, self.board.setup))


def _card_at(moment: Moment) -> Card | None:
    """The card that is about to be played or, once a trick is full, the one that takes it."""
    table = moment.step.table
    if table.is_trick_complete:
        return table.trick.highest
    return moment.action if isinstance(moment.action, Card) else None

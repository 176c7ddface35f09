"""The study board's table: every hand face up, and a panel that leads to the other lines."""

from dataclasses import replace

from PySide6.QtCore import Signal

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.players import Kind
from rentz_desktop.match.audience import Audience
from rentz_desktop.match.secrecy import frame_for
from rentz_desktop.ui.services.timing import Pace
from rentz_desktop.ui.table.prompts.coach_panel import CoachPanel
from rentz_desktop.ui.table.scene.state import SceneState
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.screen import Screen

from . import remarks
from .board import Board, LineKind


class StudyTable(TableWidget):
    """Shows a `Board`, and passes each click on to it."""

    guess_wanted = Signal()

    _board: Board

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent)
        self.shows_tracker = False
        self._panel_shows: object = None
        self.card_chosen.connect(self._try_card)

    def show_board(self, board: Board, has_mistakes: bool, pace: Pace) -> None:
        self._board, remark = board, remarks.on_line(board)
        offers = _offers(board, has_mistakes=has_mistakes)
        if (shows := (board, remark, offers)) != self._panel_shows:
            self._panel_shows = shows
            acts = {
                "guess": self.guess_wanted.emit,
                "expert": board.let_expert_play,
                "go-on": board.go_on,
            }
            buttons = (Button(offers[name], acts[name], name=name, height=36) for name in offers)
            panel = CoachPanel("line", "book", remark.title, remark.said, *buttons)
            self.set_coach_panel(panel, _marked(board))
        elif _marked(board) != self.marked:
            self.mark(_marked(board))
        if (state := _scene_state(board)) != self.state:
            self.present(state, pace)

    def _try_card(self, card: Card) -> None:
        if (view := self._board.moment.view) and card in view.legal:
            self._board.choose(card)


def _offers(board: Board, *, has_mistakes: bool) -> dict[str, str]:
    """The labels of the panel's buttons, by their names."""
    if board.kind is LineKind.EXPERT:
        return {"go-on": tr("Continue")} if board.can_go_on else {}
    is_played = board.kind is LineKind.PLAYED
    offers = {"guess": tr("Guess first")} if is_played and has_mistakes else {}
    if is_played or board.line[-1].deal:
        offers["expert"] = tr("Expert in my seat")
    return offers


def _marked(board: Board) -> Action | None:
    """The line's next move, or the best one if there is none yet or it is a mistake."""
    action, hint = board.moment.action, board.hint
    return hint.best if hint and (action is None or hint.option(action).is_worse) else action


def _labels(board: Board) -> dict[Action | None, str]:
    action = board.moment.action
    labels = {_marked(board): tr("Better") if action else tr("Hint")}
    if board.index == board.parting:
        labels[board.played[board.index].action] = tr("Played")
    is_new = board.parting is not None and board.index >= board.parting
    labels[action] = tr("Expert") if board.is_experts else tr("Tried") if is_new else tr("Played")
    return labels


def _scene_state(board: Board) -> SceneState:
    moment, view, seat = board.moment, board.moment.view, board.seat
    players, labels = list(moment.players), _labels(board)
    if board.expert_from is not None and board.index >= board.expert_from:
        players[seat] = replace(players[seat], kind=Kind.EXPERT)
    legal = view.legal if view and view.seat == seat else ()
    cards = tuple(action for action in legal if isinstance(action, Card))
    return SceneState(
        frame_for(Audience(sees_all=True), moment.step),
        tuple(players),
        seat,
        seat,
        view.seat if view else None,
        waiting=view is not None,
        legal=cards or None,
        tags=tuple((card, labels[card]) for card in cards if card in labels),
    )

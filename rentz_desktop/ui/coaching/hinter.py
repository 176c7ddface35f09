"""The Hint button of a table. The coach is loaded when first asked, to keep the start quick."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from ...engine.view import View
from ..errand import Errand
from ..language import tr
from ..session import Session
from ..table.board import Board
from ..table.remark import Remark
from ..widgets.buttons import Button

if TYPE_CHECKING:
    from ...coach.hints import Hint


class Hinter(QObject):
    """A hint lasts as long as its question is on screen and uncovered, and no longer."""

    def __init__(self, board: Board, session: Session) -> None:
        super().__init__(board)
        self._board, self._session = board, session
        self._view: View | None = None
        self._hint: Hint | None = None
        self._with_figures = False
        self._errand = Errand(self)
        self._errand.found.connect(self._on_found)
        board.bar.hint.on_click(self._ask)

    def follow(self, view: View | None) -> None:
        """`view` is the question that its player can see now."""
        players, button = self._session.setup.players, self._board.bar.hint
        button.setVisible(any(player.is_human and player.hints for player in players))
        if view is not self._view:
            self._errand.cancel()
            if self._hint:
                self._board.set_remark(None)
            self._view, self._hint, self._with_figures = view, None, False
        button.setEnabled(view is not None and players[view.seat].hints)
        self._show()

    def _ask(self) -> None:
        from ...coach.hints import hint_for

        if self._hint:
            self._turn_over()
        elif (view := self._view) and not self._errand.is_running:
            self._errand.start(lambda cancelled: [hint_for(view, cancelled=cancelled)])

    def _on_found(self, hints: Sequence["Hint"]) -> None:
        self._session.mark_assisted()
        self._hint = hints[0]
        self._show()

    def _turn_over(self) -> None:
        self._with_figures = not self._with_figures
        self._show()

    def _show(self) -> None:
        if not (hint := self._hint):
            return
        from . import phrases
        from .figures import Figures

        title, said = (
            phrases.advice(hint.best),
            phrases.why(hint.best, hint.reasons, self._session.setup.players),
        )
        label = tr("Why?") if self._with_figures else tr("Compare")
        turn = Button(label, self._turn_over, name="compare", height=36)
        if len(hint.options) == 1:
            remark = Remark("advice", "bulb", title, said)
        elif self._with_figures:
            remark = Remark("advice", "bulb", title, "", Figures(hint.options), turn)
        else:
            remark = Remark("advice", "bulb", title, said, turn)
        self._board.set_remark(remark, hint.best)

"""Take the README's screenshot: the real window, in the middle of a seeded match."""

import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from rentz_desktop.ai import create_player
from rentz_desktop.engine import Game
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.setup import Setup
from rentz_desktop.ui.app import startup
from rentz_desktop.ui.app.main_window import MainWindow
from rentz_desktop.ui.app.ui_driver import UiDriver
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.services.timing import INSTANT
from rentz_desktop.ui.widgets.players_form import usual_players

TARGET = Path(__file__).resolve().parent.parent / "docs" / "table.png"


def _is_telling(game: Game) -> bool:
    """The human is last to play in a Totals Minus, with a choice, early in the round."""
    table = game.table
    if not (table.sheet.results and table.pick and table.pick.contract is Contract.TOTALS_MINUS):
        return False
    last_to_play = game.to_move == 0 and len(table.trick.cards) == 3
    return last_to_play and len(table.tricks) == 2 and len(game.legal_actions()) in (2, 3)


def _position() -> Game:
    player = create_player("normal", seed=1)
    for seed in range(1000):
        game = Game.begin(Setup(seed, 0, usual_players(1), Rules.parse(4, {"neve": True})))
        while game.to_move is not None:
            if _is_telling(game):
                return game
            game = game.apply(player.choose(game.view(game.to_move)))
    raise LookupError("no match has such a position")


def main() -> None:
    startup.prepare(QApplication([]))
    with tempfile.TemporaryDirectory() as folder:
        window = MainWindow(Path(folder), INSTANT)
        window.resize(theme.REGULAR_WINDOW)
        window.show()
        window.start_match(_position())
        UiDriver(window).wait_to_be_asked()
        window.grab().save(str(TARGET))
        window.close()


if __name__ == "__main__":
    main()

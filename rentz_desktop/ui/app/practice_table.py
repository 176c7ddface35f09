"""A table whose match has no file: a lesson, a puzzle, or another try at a round."""

from collections.abc import Mapping

from rentz_desktop.engine import Game
from rentz_desktop.match.opponents import Opponent
from rentz_desktop.ui.open_match.game import OpenGame
from rentz_desktop.ui.screens.help.rules import open_rules
from rentz_desktop.ui.screens.play.modes import TableMode
from rentz_desktop.ui.screens.play.screen import PlayScreen

from .context import Context


def open_practice_table(
    context: Context, game: Game, mode: TableMode, opponents: Mapping[int, Opponent] | None = None
) -> None:
    """Show the table over the present screen. Its match ends when it is left."""
    stack, preferences = context.stack, context.preferences
    match = OpenGame(
        stack,
        context.user_data,
        preferences,
        game,
        opponents=opponents,
        asks_every_card=mode.asks_every_card,
    )
    screen = PlayScreen(stack, match, mode, preferences)
    screen.rules_wanted.connect(lambda table: open_rules(stack, table))
    screen.removed.connect(match.close)
    mode.left.connect(screen.closed)
    stack.open_screen(screen)
    match.start()

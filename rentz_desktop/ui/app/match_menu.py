"""The commands and the menu of the open match or pad."""

from collections.abc import Callable

from rentz_desktop.ui.open_match.base import OpenMatch
from rentz_desktop.ui.screens.matches import saving
from rentz_desktop.ui.screens.play.menu import open_menu
from rentz_desktop.ui.screens.play.screen import PlayScreen
from rentz_desktop.ui.screens.score_pad.screen import PadScreen
from rentz_desktop.ui.widgets.commands import Command, Handlers

from .context import Context, Controller
from .phone_controller import PhoneController


class MatchMenu(Controller):
    def __init__(self, context: Context, phones: PhoneController) -> None:
        super().__init__(context)
        self._phones = phones

    def attach(
        self, screen: PlayScreen | PadScreen, match: OpenMatch, own: Callable[[], Handlers]
    ) -> None:
        """Give a screen its menu, with the commands of every match and its `own`."""
        screen.offer(lambda: self._commands(match))
        screen.offer(own)
        screen.menu_wanted.connect(lambda: open_menu(self._stack, match.is_saved))

    def _commands(self, match: OpenMatch) -> Handlers:
        handlers: dict[Command, Callable[[], object]] = {Command.HOME: self._go_home}
        if not match.is_saved:
            handlers[Command.EXPORT] = lambda: saving.save_elsewhere(
                self._stack, self._user_data, match.match
            )
        if any(player.is_human for player in match.match.setup.players):
            handlers[Command.PHONES] = self._phones.invite
        return handlers

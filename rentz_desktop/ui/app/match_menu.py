"""The menu of the open match or pad."""

from rentz_desktop.ui.open_match.base import OpenMatch
from rentz_desktop.ui.screens.matches import saving
from rentz_desktop.ui.screens.play.menu import Actions, MenuEntry, menu_dialog
from rentz_desktop.ui.screens.settings.dialog import open_settings

from .context import Context, Controller
from .phone_controller import PhoneController


class MatchMenu(Controller):
    def __init__(self, context: Context, phones: PhoneController) -> None:
        super().__init__(context)
        self._phones = phones

    def show(self, match: OpenMatch, own_actions: Actions) -> None:
        """Show the entries that every match has, with those of its own kind."""
        stack = self._stack
        actions = {
            MenuEntry.SETTINGS: lambda: open_settings(stack, self._preferences),
            MenuEntry.HOME: self._go_home,
            MenuEntry.QUIT: stack.close,
            MenuEntry.EXPORT: lambda: saving.save_elsewhere(stack, self._user_data, match.match),
            **own_actions,
        }
        if any(player.is_human for player in match.match.setup.players):
            actions[MenuEntry.PHONES] = self._phones.invite
        stack.open_dialog(menu_dialog(stack, match.is_saved, actions))

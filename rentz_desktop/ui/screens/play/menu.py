"""The menu of an open match or pad."""

from collections.abc import Iterable

from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.commands import Command
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import Box, across, down
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

_ENTRIES = (
    *(Command.ADJUSTMENT, Command.FORGOTTEN, Command.NAMES, Command.TAKEOVER, Command.NEW_TABLE),
    *(Command.PAD_RULES, Command.PLAYERS, Command.FINISH, Command.PLAY_ON, Command.EVENING),
    *(Command.PHONES, Command.EXPORT, Command.NEW, Command.RULES, Command.KEYS, Command.SETTINGS),
    *(Command.HOME, Command.QUIT),
)


def open_menu(stack: ScreenStack, is_saved: bool) -> None:
    """Show the commands that the screen offers. One runs once the menu has closed."""
    stack.commands.update()
    actions = stack.commands.actions
    is_pad = actions[Command.ADJUSTMENT].isEnabled()
    dialog = Dialog(stack, tr("Menu") if is_pad else tr("Paused"), 640)

    def column(commands: Iterable[Command]) -> Box:
        buttons = down(gap=8)
        for command in commands:
            button = Button(actions[command].text(), dialog.accept, name=command, height=38)
            button.on_click(actions[command].trigger)
            buttons.add(button)
        return buttons.add(None)

    label = tr("Back to the sheet") if is_pad else tr("Back to the table")
    back = Button(label, dialog.reject, Look.GOLD, name="back", key=tr("Esc"))
    offered = [command for command in _ENTRIES if actions[command].isEnabled()]
    half = (len(offered) + 1) // 2
    columns = across(gap=16).add(column(offered[:half]), column(offered[half:]), stretch=1)
    saved = (
        tr("The pad is saved after every round.")
        if is_pad
        else tr("The match is saved after every move.")
    )
    said = saved if is_saved else tr("This match is not saved.")
    note = Label(said, 13, 400, theme.MUTED if is_saved else theme.LOSS, centred=True)
    dialog.fill(down(back, columns, note, gap=8), default=back)
    stack.open_dialog(dialog)

"""The menu of a match in progress."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto

from PySide6.QtWidgets import QWidget

from rentz_desktop.engine import Game, amend
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import down
from rentz_desktop.ui.widgets.panels import Dialog


class MenuEntry(StrEnum):
    RULES = auto()
    SETTINGS = auto()
    PLAYERS = auto()
    PHONES = auto()
    FINISH = auto()
    NEW = auto()
    HOME = auto()
    QUIT = auto()
    EXPORT = auto()


def menu_dialog(
    window: QWidget, game: Game, is_saved: bool, actions: Mapping[MenuEntry, Callable[[], object]]
) -> Dialog:
    """It offers the entries that make sense now. An action runs once the menu has closed."""
    dialog = Dialog(window, tr("Paused"), 400)
    back = Button(tr("Back to the table"), dialog.reject, Look.GOLD, name="back", key=tr("Esc"))
    body, can_finish = down(back, gap=8), amend.earliest_finish(game) < game.setup.rules.rounds
    for entry, label, is_offered in (
        (MenuEntry.RULES, tr("Rules"), True),
        (MenuEntry.SETTINGS, tr("Settings"), True),
        (MenuEntry.PLAYERS, tr("Who plays"), game.to_move is not None),
        (MenuEntry.PHONES, tr("Use phones"), MenuEntry.PHONES in actions),
        (MenuEntry.FINISH, tr("Finish early"), can_finish),
        (MenuEntry.NEW, tr("New match"), True),
        (MenuEntry.HOME, tr("Home"), True),
        (MenuEntry.QUIT, tr("Quit"), True),
        (MenuEntry.EXPORT, tr("Save elsewhere…"), not is_saved),
    ):
        if is_offered:
            button = Button(label, dialog.accept, name=entry, height=38)
            button.on_click(actions[entry])
            body.add(button)
    said = (
        tr("The match is saved after every move.") if is_saved else tr("This match is not saved.")
    )
    note = Label(said, 13, 400, theme.MUTED if is_saved else theme.LOSS, centred=True)
    dialog.fill(body.add(note), default=back)
    return dialog

"""The menu of an open match or pad."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto

from PySide6.QtWidgets import QWidget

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


Actions = Mapping[MenuEntry, Callable[[], object]]


def menu_dialog(window: QWidget, is_saved: bool, actions: Actions) -> Dialog:
    """The menu, with the entries that have an action. An action runs once the menu has closed."""
    dialog = Dialog(window, tr("Paused"), 400)
    back = Button(tr("Back to the table"), dialog.reject, Look.GOLD, name="back", key=tr("Esc"))
    body = down(back, gap=8)
    for entry, label in (
        (MenuEntry.RULES, tr("Rules")),
        (MenuEntry.SETTINGS, tr("Settings")),
        (MenuEntry.PLAYERS, tr("Who plays")),
        (MenuEntry.PHONES, tr("Use phones")),
        (MenuEntry.FINISH, tr("Finish early")),
        (MenuEntry.NEW, tr("New match")),
        (MenuEntry.HOME, tr("Home")),
        (MenuEntry.QUIT, tr("Quit")),
        (MenuEntry.EXPORT, tr("Save elsewhere…")),
    ):
        if entry in actions and not (entry is MenuEntry.EXPORT and is_saved):
            button = Button(label, dialog.accept, name=entry, height=38)
            button.on_click(actions[entry])
            body.add(button)
    said = (
        tr("The match is saved after every move.") if is_saved else tr("This match is not saved.")
    )
    note = Label(said, 13, 400, theme.MUTED if is_saved else theme.LOSS, centred=True)
    dialog.fill(body.add(note), default=back)
    return dialog

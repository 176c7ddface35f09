"""The menu of an open match or pad."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto

from PySide6.QtWidgets import QWidget

from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import Box, across, down
from rentz_desktop.ui.widgets.panels import Dialog


class MenuEntry(StrEnum):
    RULES = auto()
    KEYS = auto()
    SETTINGS = auto()
    PLAYERS = auto()
    PHONES = auto()
    FINISH = auto()
    NEW = auto()
    HOME = auto()
    QUIT = auto()
    EXPORT = auto()
    # The rest are a score pad's, and stand in a column of their own.
    ADJUSTMENT = auto()
    FORGOTTEN = auto()
    NAMES = auto()
    TAKEOVER = auto()
    NEW_TABLE = auto()
    PAD_RULES = auto()
    PLAY_ON = auto()
    EVENING = auto()


Actions = Mapping[MenuEntry, Callable[[], object]]


def menu_dialog(window: QWidget, is_saved: bool, actions: Actions) -> Dialog:
    """The menu, with the entries that have an action. An action runs once the menu has closed."""
    usual = {
        MenuEntry.RULES: tr("Rules"),
        MenuEntry.KEYS: tr("Keyboard"),
        MenuEntry.SETTINGS: tr("Settings"),
        MenuEntry.PLAYERS: tr("Who plays"),
        MenuEntry.PHONES: tr("Use phones"),
        MenuEntry.FINISH: tr("Finish early"),
        MenuEntry.NEW: tr("New match"),
        MenuEntry.HOME: tr("Home"),
        MenuEntry.QUIT: tr("Quit"),
        **({} if is_saved else {MenuEntry.EXPORT: tr("Save elsewhere…")}),
    }
    of_pad = {
        MenuEntry.ADJUSTMENT: tr("Penalty or bonus"),
        MenuEntry.FORGOTTEN: tr("A forgotten round"),
        MenuEntry.NAMES: tr("Names and seats"),
        MenuEntry.TAKEOVER: tr("Someone takes over"),
        MenuEntry.NEW_TABLE: tr("A guest joins or leaves"),
        MenuEntry.PAD_RULES: tr("Change rules or length"),
        MenuEntry.FINISH: tr("Finish early"),
        MenuEntry.PLAY_ON: tr("Play on", "a finished pad"),
        MenuEntry.EVENING: tr("The whole evening"),
    }
    if is_pad := MenuEntry.ADJUSTMENT in actions:
        del usual[MenuEntry.FINISH]
    dialog = Dialog(window, tr("Menu") if is_pad else tr("Paused"), 700 if is_pad else 400)

    def column(labels: Mapping[MenuEntry, str]) -> Box:
        buttons = down(gap=8)
        for entry in (entry for entry in labels if entry in actions):
            button = Button(labels[entry], dialog.accept, name=entry, height=38)
            button.on_click(actions[entry])
            buttons.add(button)
        return buttons.add(None)

    label = tr("Back to the sheet") if is_pad else tr("Back to the table")
    back = Button(label, dialog.reject, Look.GOLD, name="back", key=tr("Esc"))
    columns = across(gap=16).add(*map(column, (of_pad, usual) if is_pad else (usual,)), stretch=1)
    saved = (
        tr("The pad is saved after every round.")
        if is_pad
        else tr("The match is saved after every move.")
    )
    said = saved if is_saved else tr("This match is not saved.")
    note = Label(said, 13, 400, theme.MUTED if is_saved else theme.LOSS, centred=True)
    dialog.fill(down(back, columns, note, gap=8), default=back)
    return dialog

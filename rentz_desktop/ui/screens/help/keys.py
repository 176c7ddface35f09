"""The dialog that lists the keys."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.commands import Command, keys
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.screen_stack import ScreenStack


def open_keys(stack: ScreenStack) -> None:
    lines = [
        ("← →", tr("Select a card, a contract or an answer")),
        (tr("Enter"), tr("Play it, or go on")),
        (tr("Space"), tr("Show my cards, or finish an animation")),
        ("1–8", tr("Play the card in that place")),
        ("0", tr("Play the rest out, when that is offered")),
        (tr("Tab"), tr("Go to the next button")),
        (tr("Esc"), tr("Menu, or back")),
    ]
    _open(stack, lines, Command)


def open_pad_keys(stack: ScreenStack) -> None:
    lines = [
        ("0–9", tr("Choose that contract or name, or enter that count")),
        ("↑ ↓", tr("Go to another player")),
        ("← →", tr("Change a count by one; in Totals, go to another column")),
        ("+ −", tr("In Totals, change a count by one")),
        (tr("Space"), tr("Choose the selected name")),
        (tr("Enter"), tr("Write the round down, or correct the selected one")),
        ("N", tr("Switch the blind pick on or off")),
        ("P", tr("Type the points, or have them worked out")),
        (tr("Tab"), tr("Go to the next button")),
        (tr("Esc"), tr("Menu, or back")),
    ]
    of_the_table = (Command.HINT, Command.TRICKS, Command.COVER_OR_SKIP, Command.MUTE)
    _open(stack, lines, [command for command in Command if command not in of_the_table])


def _open(stack: ScreenStack, lines: list[tuple[str, str]], commands: Iterable[Command]) -> None:
    native = QKeySequence.SequenceFormat.NativeText
    actions = [stack.commands.actions[command] for command in commands if keys(command)]
    lines += [(action.shortcut().toString(native), action.text()) for action in actions]
    columns = down(gap=8), down(gap=8)
    for index, (key, said) in enumerate(lines):
        label = Label(key, 15, 700, theme.GOLD)
        label.setAlignment(Qt.AlignmentFlag.AlignTop)
        row = across().add(label, stretch=2).add(Label(said), stretch=5)
        columns[2 * index // len(lines)].add(row)
    dialog = Dialog(stack, tr("Keyboard"), 900)
    dialog.setAccessibleDescription(". ".join(f"{key}: {said}" for key, said in lines))
    body = across(gap=24).add(*(column.add(None) for column in columns), stretch=1)
    dialog.fill(body, None, dialog.accept_button(tr("Done"), "done"))
    stack.open_dialog(dialog)

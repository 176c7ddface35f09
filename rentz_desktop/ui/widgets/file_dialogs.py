"""The system's dialogs for choosing a file."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from rentz_desktop.ui.graphics import images, theme
from rentz_desktop.ui.text.translation import tr

from .buttons import Button, Look
from .panels import Dialog
from .screen_stack import ScreenStack

Use = Callable[[Path], object]
_Place = QStandardPaths.StandardLocation
_DOCUMENTS = _Place.DocumentsLocation
_ARROWS = {"backButton": "previous", "forwardButton": "next", "toParentButton": "up"}


def _dialog(
    parent: QWidget,
    title: str,
    kind: str,
    suffixes: Sequence[str],
    use: Use,
    place: _Place = _DOCUMENTS,
) -> QFileDialog:
    folder = QStandardPaths.writableLocation(place)
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    dialog = QFileDialog(
        parent, title, folder if Path(folder).is_dir() else str(Path.home()), f"{kind} ({patterns})"
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: use(Path(name)))
    return dialog


def _open(dialog: QFileDialog) -> None:
    dialog.open()
    # Where the system has no dialog, Qt shows its own, whose black arrows vanish on our palette.
    for name, icon in _ARROWS.items():
        if button := dialog.findChild(QToolButton, name):
            button.setIcon(QIcon(images.picture_pixmap(f"icons/{icon}", 64, theme.TEXT)))


def ask_to_open(
    parent: QWidget, title: str, kind: str, suffixes: str, use: Use, place: _Place = _DOCUMENTS
) -> None:
    """`suffixes` are separated by spaces. The dialog begins in the folder `place`."""
    dialog = _dialog(parent, title, kind, suffixes.split(), use, place)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    _open(dialog)


def ask_to_save(stack: ScreenStack, title: str, kind: str, name: str, use: Use) -> None:
    """Whatever the user types, the file gets the suffix of `name`, and replaces none unasked."""
    suffix = Path(name).suffix

    # Qt's own default suffix is left out after any dot, as in a date. With a desktop portal it is
    # also added only after the dialog has checked whether the file exists.
    def add_suffix(typed: Path) -> None:
        path = typed.with_name(typed.name + suffix)
        if typed.name.lower().endswith(suffix):
            use(typed)
        elif "FLATPAK_ID" in os.environ:
            # The portal grants only the very name that was chosen, and would hide any other file.
            again = partial(ask_to_save, stack, title, kind, path.name, use)
            stack.open_dialog(_suffix_notice(stack, title, suffix, again))
        elif os.path.lexists(path):
            stack.open_dialog(_replace_question(stack, path, use))
        else:
            use(path)

    dialog = _dialog(stack, title, kind, [suffix], add_suffix)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(name)
    _open(dialog)


def _suffix_notice(window: QWidget, title: str, suffix: str, again: Callable[[], None]) -> Dialog:
    dialog = Dialog(window, title, 620)
    said = tr("Nothing has been saved yet, because the name has to end in {suffix}.")
    go_on = dialog.accept_button(tr("Add that and choose the folder"), "again")
    go_on.on_click(again)
    dialog.fill(dialog.say(said.format(suffix=suffix)), None, dialog.cancel_button(), go_on)
    return dialog


def _replace_question(window: QWidget, path: Path, use: Use) -> Dialog:
    dialog = Dialog(window, tr("Replace this file?"), 620)
    said = tr("There is already a file called {file} in that folder.").format(file=path.name)
    replace = Button(tr("Replace it"), dialog.accept, Look.RED, name="replace")
    replace.on_click(lambda: use(path))
    cancel = dialog.cancel_button()
    dialog.fill(dialog.say(said), None, cancel, replace, default=cancel)
    return dialog

"""The system's dialogs for choosing a file."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from rentz_desktop.ui.graphics import images, theme

Use = Callable[[Path], object]
_ARROWS = {"backButton": "previous", "forwardButton": "next", "toParentButton": "up"}


def _dialog(
    parent: QWidget, title: str, kind: str, suffixes: Sequence[str], use: Use
) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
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


def ask_to_open(parent: QWidget, title: str, kind: str, suffixes: str, use: Use) -> None:
    """`suffixes` are separated by spaces."""
    dialog = _dialog(parent, title, kind, suffixes.split(), use)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    _open(dialog)


def ask_to_save(parent: QWidget, title: str, kind: str, name: str, use: Use) -> None:
    dialog = _dialog(parent, title, kind, [Path(name).suffix], use)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    _open(dialog)

"""The dialog that offers scores as text for a chat, as a picture and as a spreadsheet."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QSizePolicy

from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.services.notices import Notices
from rentz_desktop.ui.text.bidi import plain
from rentz_desktop.ui.text.translation import tr

from .buttons import Button, Look
from .file_dialogs import ask_to_save
from .labels import Label
from .layouts import across, down
from .panels import Dialog, centred
from .screen_stack import ScreenStack


class Export(NamedTuple):
    """Something to export, and the words for it."""

    name: str  # Heads the message that a file has been written.
    title: str
    failure: str
    file_stem: str
    text: str
    write_picture: Callable[[Path], None]  # Both of these raise OSError.
    write_csv: Callable[[Path], None]
    preview: QPixmap | None = None  # The picture, if the dialog is to show it.


class _Preview(QLabel):
    """A picture, as large as it fits."""

    def __init__(self, picture: QPixmap, description: str) -> None:
        super().__init__()
        self._picture = picture
        self.setAccessibleName(tr("Picture"))
        self.setAccessibleDescription(description)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def sizeHint(self) -> QSize:
        return THEME.size(0, THEME.by_size(520, 430))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._picture.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        fitted = self._picture.scaled(
            size * self.devicePixelRatio(), mode=Qt.TransformationMode.SmoothTransformation
        )
        with QPainter(self) as painter:
            painter.drawPixmap(centred(size, self.rect()), fitted)


def offer_export(stack: ScreenStack, notices: Notices, export: Export) -> None:
    """Ask for the kind and the place, write the file, and say how that went."""

    def save(write: Callable[[Path], None], path: Path) -> None:
        if notices.attempt(export.failure, lambda: write(path)):
            stack.tell(export.name, tr("{file} has been written.").format(file=path.name))

    def copy_text() -> None:
        dialog.accept()
        QGuiApplication.clipboard().setText(plain(export.text))
        stack.tell(tr("Copied, ready to paste"), export.text)

    def copy_picture(picture: QPixmap) -> None:
        dialog.accept()
        QGuiApplication.clipboard().setPixmap(picture)
        stack.tell(tr("Copied, ready to paste"), tr("Paste the picture into a chat or an e-mail."))

    preview = export.preview
    dialog = Dialog(stack, export.title, 1040 if preview else 460)
    choices = down(Label(tr("To send to the family, or to keep count."), colour=theme.MUTED))
    if preview:
        choices.add(
            Button(
                tr("Copy the picture"), partial(copy_picture, preview), Look.GOLD, name="picture"
            )
        )
    look = Look.PLAIN if preview else Look.GOLD
    choices.add(Button(tr("Copy the standings as text"), copy_text, look, name="text"))
    for kind, label, write in (
        ("png", tr("Picture"), export.write_picture),
        ("csv", tr("Spreadsheet"), export.write_csv),
    ):
        button = Button(f"{label} ({kind.upper()})", dialog.accept, name=kind)
        file, use = f"{export.file_stem}.{kind}", partial(save, write)
        button.on_click(partial(ask_to_save, stack, export.title, label, file, use))
        choices.add(button)
    if preview:
        shown = across(gap=18).add(_Preview(preview, export.text), stretch=1)
        choices = shown.add(choices.add(None))
    dialog.fill(choices)
    stack.open_dialog(dialog)

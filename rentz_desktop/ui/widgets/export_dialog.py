"""The dialog that offers scores as text for a chat, as a picture and as a spreadsheet."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.services.notices import Notices
from rentz_desktop.ui.text.bidi import plain
from rentz_desktop.ui.text.translation import tr

from .buttons import Button, Look
from .exports import write_csv, write_picture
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
    rows: Sequence[Sequence[object]]  # For a spreadsheet.
    picture: Callable[[], QImage]
    has_preview: bool = False  # Whether the dialog shows the picture.


class _Preview(QLabel):
    """A picture, as large as it fits."""

    def __init__(self, picture: QImage, description: str) -> None:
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
            painter.drawImage(centred(size, self.rect()), fitted)


def offer_export(stack: ScreenStack, notices: Notices, export: Export) -> None:
    """Ask for the kind and the place, write the file, and say how that went."""

    def report(path: Path, error: OSError | None) -> None:
        if error:
            notices.post_failure(export.failure, error)
        else:
            stack.tell(export.name, tr("{file} has been written.").format(file=path.name))

    def save(kind: str, path: Path) -> None:
        """Write the file in the background, since a long sheet's picture is slow to compress."""
        if kind == "png":
            write = partial(write_picture, export.picture(), path)
        else:
            write = partial(write_csv, export.rows, path)
        task = Task(stack, Priority.SAVE)
        task.done.connect(partial(report, path))
        task.done.connect(task.deleteLater)
        task.start(lambda cancelled: _error_of(write))

    def copy_text() -> None:
        dialog.accept()
        QGuiApplication.clipboard().setText(plain(export.text))
        stack.tell(tr("Copied, ready to paste"), export.text)

    def copy_picture(picture: QImage) -> None:
        dialog.accept()
        QGuiApplication.clipboard().setImage(picture)
        stack.tell(tr("Copied, ready to paste"), tr("Paste the picture into a chat or an e-mail."))

    preview = export.picture() if export.has_preview else None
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
    for kind, label in (("png", tr("Picture")), ("csv", tr("Spreadsheet"))):
        button = Button(f"{label} ({kind.upper()})", dialog.accept, name=kind)
        file, use = f"{export.file_stem}.{kind}", partial(save, kind)
        button.on_click(partial(ask_to_save, stack, export.title, label, file, use))
        choices.add(button)
    if preview:
        shown = across(gap=18).add(_Preview(preview, export.text), stretch=1)
        choices = shown.add(choices.add(None))
    dialog.fill(choices)
    stack.open_dialog(dialog)


def _error_of(write: Callable[[], None]) -> OSError | None:
    """Write a file, and return the error if that fails. A task would report it as a crash."""
    try:
        write()
    except OSError as error:
        return error
    return None

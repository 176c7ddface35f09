"""The dialog after an error that nobody foresaw."""

from pathlib import Path

from ...engine import Game
from ...storage.files import write_json
from ..keeper import breakable
from ..language import tr
from ..widgets.buttons import Button, Look
from ..widgets.file_dialogs import ask_to_save
from ..widgets.labels import Label
from ..widgets.layouts import down
from ..widgets.panels import Dialog
from ..window import MainWindow


def mishap_dialog(window: MainWindow, log: Path, game: Game | None) -> Dialog:
    dialog = Dialog(window, tr("Something went wrong"), 620)
    dialog.setObjectName("mishap")
    said = tr(
        "This is a fault in Rentz. Your match is saved, and Continue takes it up again. The "
        "details are in the file below; nothing has been sent anywhere."
    )
    home = Button(tr("Home"), dialog.accept, Look.GOLD, name="home", key=tr("Enter"))
    home.on_click(window.go_home)
    export = [_export_button(window, dialog, game)] if game else []
    dialog.fill(down(Label(said, 16), Label(breakable(log), 14)), *export, None, home, default=home)
    return dialog


def _export_button(window: MainWindow, dialog: Dialog, game: Game) -> Button:
    def write(path: Path) -> None:
        failed = tr("The match could not be exported")
        window.keeper.attempt(failed, lambda: write_json(path, game.to_record()))

    def ask() -> None:
        ask_to_save(dialog, tr("Export the match"), tr("Rentz matches"), "bug-report.rentz", write)

    return Button(tr("Export for a bug report…"), ask, name="export")

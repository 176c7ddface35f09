"""The dialog that follows an unexpected error."""

from functools import partial

from rentz_desktop.engine import Game
from rentz_desktop.ui.services.notices import breakable
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.file_dialogs import ask_to_save
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.panels import Dialog

from .main_window import MainWindow


def crash_dialog(window: MainWindow, game: Game | None) -> Dialog:
    dialog = Dialog(window, tr("Something went wrong"), 680)
    said = tr(
        "This is a fault in Rentz. The details are in the file below; nothing has been sent "
        "anywhere."
    )
    body = dialog.say(said).add(Label(breakable(window.user_data.errors.path), 14))
    home = Button(tr("Home"), dialog.accept, Look.PLAIN if game else Look.GOLD, name="home")
    home.on_click(window.go_home)
    if game:
        play_on = dialog.accept_button(tr("Play on"), "play-on")
        dialog.fill(body, _export_button(window, dialog, game), None, home, play_on)
    else:
        dialog.fill(body, None, home, default=home)
    return dialog


def _export_button(window: MainWindow, dialog: Dialog, game: Game) -> Button:
    def ask() -> None:
        write = partial(window.user_data.exports.export, game)
        ask_to_save(dialog, tr("Export the match"), tr("Rentz matches"), "bug-report.rentz", write)

    return Button(tr("Export for a bug report…"), ask, name="export")

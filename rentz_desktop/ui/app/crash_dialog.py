"""The dialog that follows an unexpected error."""

from functools import partial

from rentz_desktop.storage.matches import Match, suffix_of
from rentz_desktop.ui.screens.matches.saving import ask_where_to_export
from rentz_desktop.ui.services.notices import breakable
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.panels import Dialog

from .application import Application


def crash_dialog(app: Application, match: Match | None) -> Dialog:
    dialog = Dialog(app.window, tr("Something went wrong"), 680)
    said = tr(
        "This is a fault in Rentz. The details are in the file below; nothing has been sent "
        "anywhere."
    )
    body = dialog.say(said).add(Label(breakable(app.user_data.errors.path), 14))
    home = Button(tr("Home"), dialog.accept, Look.PLAIN if match else Look.GOLD, name="home")
    home.on_click(app.go_home)
    if match:
        play_on = dialog.accept_button(tr("Play on"), "play-on")
        dialog.fill(body, _export_button(app, match), None, home, play_on)
    else:
        dialog.fill(body, None, home, default=home)
    return dialog


def _export_button(app: Application, match: Match) -> Button:
    def ask() -> None:
        write = partial(app.user_data.exports.export, match)
        ask_where_to_export(app.window, f"bug-report{suffix_of(match)}", write)

    return Button(tr("Export for a bug report…"), ask, name="export")

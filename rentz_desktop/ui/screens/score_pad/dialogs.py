"""The score pad's questions."""

from PySide6.QtWidgets import QWidget

from rentz_desktop.ui.open_match.pad import OpenPad
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.panels import Dialog


def play_longer_question(window: QWidget, open_pad: OpenPad) -> Dialog:
    """Asks for how long a pad whose rounds are all played is to go on."""

    def button(label: str, more: int, name: str) -> Button:
        made = Button(label, dialog.accept, name=name)
        made.on_click(lambda: open_pad.play_on(more))
        return made

    dialog = Dialog(window, tr("Play on", "a finished pad"), 720)
    one = button(tr("One more round"), 1, "one")
    each = button(tr("One more for each"), len(open_pad.players), "each")
    said = tr("Every round has been played. The stake is settled again at the new end.")
    dialog.fill(dialog.say(said), dialog.cancel_button(), None, one, each)
    open_pad.changed_on_phone.connect(dialog.reject)
    return dialog

"""The dialog with every trick of the round so far."""

from PySide6.QtWidgets import QWidget

from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.table.scene.state import SceneState
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.panels import Dialog

from .trick_panel import TrickPanel

_IN_A_ROW = 3


def trick_list(window: QWidget, state: SceneState) -> Dialog:
    dialog, panels = Dialog(window, tr("The tricks of this round"), 560), []
    for number, trick in enumerate(state.table.tricks, 1):
        panels.append(panel := TrickPanel())
        panel.edge = theme.LINE
        panel.show_trick(tr("Trick {number}").format(number=number), trick, state)
    rows = (across(*panels[n : n + _IN_A_ROW], None) for n in range(0, len(panels), _IN_A_ROW))
    body = down(*rows) if panels else dialog.say(tr("No trick has been taken yet."))
    dialog.fill(body, None, dialog.accept_button(tr("Done"), "done"))
    return dialog

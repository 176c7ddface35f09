"""The menu of a match in progress."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import down
from rentz_desktop.ui.widgets.panels import Dialog


class MenuDialog(Dialog):
    def __init__(
        self,
        window: QWidget,
        entries: Mapping[str, tuple[str, Callable[[], object]]],
        is_saved: bool,
    ) -> None:
        """Each entry has a name, a label, and what it does once the menu has closed."""
        super().__init__(window, tr("Paused"), 400)
        back = Button(tr("Back to the table"), self.reject, Look.GOLD, name="back", key=tr("Esc"))
        body = down(back, gap=8)
        for name, (label, act) in entries.items():
            button = Button(label, self.accept, name=name, height=38)
            button.on_click(act)
            body.add(button)
        note = Label(tr("The match is saved after every move."), 13, 400, theme.MUTED, centred=True)
        if not is_saved:
            note.setText(tr("This match is not saved."))
            note.set_colour(theme.LOSS)
        self.fill(body.add(note), default=back)

"""The offer that the first start makes."""

from collections.abc import Callable

from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.panels import Panel


class Welcome(Panel):
    def __init__(self, learn: Callable[[], object], play: Callable[[], object]) -> None:
        self._title, self._said = Label("", 22, 700), Label(colour=theme.MUTED)
        self._learn = Button(act=learn, look=Look.GOLD, name="guided")
        self._play = Button(act=play, name="short-match")
        buttons = across().add(self._learn, self._play, stretch=1)
        column = down(self._title, self._said, buttons, gap=8, margins=(20, 22, 20, 16))
        super().__init__(column, band=True)

    def retranslate(self) -> None:
        self._title.setText(tr("New to Rentz?"))
        self._said.setText(tr("Learn by playing one round, with each step explained."))
        self.setAccessibleName(self._title.text())
        self._learn.set_label(tr("Guided round"))
        self._play.set_label(tr("Short match"))

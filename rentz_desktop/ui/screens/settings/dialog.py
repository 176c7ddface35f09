"""The settings. A change takes effect at once."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout

from rentz_desktop.storage.pictures import PictureUse
from rentz_desktop.storage.settings import Language, Speed
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.screens.help.keys import open_keys
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.text.translation import NAMES, tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.commands import Command
from rentz_desktop.ui.widgets.inputs import Segments, Switch, explained
from rentz_desktop.ui.widgets.labels import Caption, Label, ProblemLabel
from rentz_desktop.ui.widgets.layouts import Box, across, down, holder
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.screen_stack import ScreenStack
from rentz_desktop.ui.widgets.stepper import Stepper

from .look_choice import LookChoice
from .suit_order import SuitOrder

_GAP = 10


class SettingsDialog(Dialog):
    outdated = Signal()  # It has closed because the language changed, and should open again.

    def __init__(
        self, window: ScreenStack, preferences: Preferences, move: Callable[[], None]
    ) -> None:
        super().__init__(window, tr("Settings"), 820)
        self._preferences = preferences
        self.choices: dict[str, Segments[Any]] = {}
        self.switches: dict[str, Switch] = {}
        self.looks = {use: LookChoice(preferences, use) for use in PictureUse}
        pages = {
            "general": (tr("General"), self._general(window, move)),
            "looks": (tr("Table and cards"), down(*self.looks.values(), gap=6)),
            "hand": (tr("My hand"), self._hand()),
            "playing": (tr("During play"), self._playing()),
        }
        titles = {key: title for key, (title, _) in pages.items()}
        self.pages = Segments(tr("Page of the settings"), titles, "general")
        shown = QGridLayout()
        for key, (_, layout) in pages.items():
            tab, page = self.pages.buttons[key], holder(layout.add(None))
            policy = page.sizePolicy()
            policy.setRetainSizeWhenHidden(True)  # So that the tabs stay under the pointer.
            page.setSizePolicy(policy)
            shown.addWidget(page, 0, 0)
            if not tab.isChecked():
                page.hide()
            tab.setObjectName(key)
            tab.toggled.connect(page.setVisible)
        done = self.accept_button(tr("Done"), "done")
        self.fill(down(self.pages, shown, gap=14), None, done)

    def focus_language(self) -> None:
        choice = self.choices["language"]
        choice.buttons[choice.value()].setFocus()

    def _general(self, window: ScreenStack, move: Callable[[], None]) -> Box:
        full_screen = Switch(window.isFullScreen())
        full_screen.clicked.connect(window.commands.actions[Command.FULL_SCREEN].trigger)
        self.volume = Stepper(tr("Volume"), 0, 100, self._preferences.settings.volume, step=10)
        self.volume.spin.valueChanged.connect(lambda value: self._change("volume", value))
        problem = ProblemLabel(13)
        self.volume.edited.connect(lambda: problem.show_problem(self.volume.problem))
        keys = Button(tr("Keyboard"), lambda: open_keys(window), name="keys")
        moving = Button(tr("Move to a new computer…"), move, name="move")
        return down(
            self._choice(
                "language", tr("Language"), {Language.SYSTEM: tr("As the system"), **NAMES}
            ),
            self._choice("text_size", tr("Text size"), {n: f"{n}%" for n in (100, 125, 150)}),
            full_screen.explained(tr("Full screen"), ""),
            self._switch("sound", tr("Sounds"), ""),
            explained(tr("Volume"), "", self.volume),
            problem,
            across(keys, moving, None),
            gap=_GAP,
        )

    def _hand(self) -> Box:
        how = Label(tr("Tap a suit to move it to the left."), 13, colour=theme.MUTED)
        ranks = {False: tr("Rising: the ace last"), True: tr("Falling: the ace first")}
        return down(
            down(Caption(tr("Order of the suits")), SuitOrder(self._preferences), how, gap=5),
            self._choice("hand_falls", tr("Order within a suit"), ranks),
            self._switch(
                "four_colours", tr("Four-colour deck"), tr("Blue clubs and amber diamonds")
            ),
            self._switch("confirm", tr("Select, then confirm"), tr("A card takes a second click")),
            gap=_GAP,
        )

    def _playing(self) -> Box:
        speeds = {Speed.SLOW: tr("Slow"), Speed.NORMAL: tr("Usual"), Speed.FAST: tr("Fast")}
        switches = {
            "reduced_motion": (tr("Reduced motion"), tr("Cards fade instead of flying")),
            "keep_trick": (tr("Keep each trick"), tr("It stays on the table until a click")),
            "tracker": (tr("Card tracker"), tr("The cards still out, and who lacks a suit")),
            "play_forced": (
                tr("Forced cards play themselves"),
                tr("Others then see that you had no choice"),
            ),
            "coach_speaks_up": (
                tr("The coach speaks up"),
                tr("After a costly move. It counts as a hint"),
            ),
        }
        rows = (self._switch(key, *words) for key, words in switches.items())
        return down(self._choice("speed", tr("Animation speed"), speeds), *rows, gap=_GAP)

    def _choice(self, key: str, title: str, labels: Mapping[Any, str]) -> Box:
        value = getattr(self._preferences.settings, key)
        choice = Segments(title, labels, value if value in labels else next(iter(labels)))
        choice.changed.connect(lambda: self._change(key, choice.value()))
        self.choices[key] = choice
        return down(Caption(title), choice, gap=5)

    def _switch(self, key: str, title: str, note: str) -> Box:
        switch = self.switches[key] = Switch(getattr(self._preferences.settings, key))
        switch.toggled.connect(lambda on: self._change(key, on))
        return switch.explained(title, note)

    def _change(self, key: str, value: Any) -> None:
        self._preferences.change(**{key: value})
        if key in ("sound", "volume"):
            self._preferences.sounds.play("round")
        if key == "language":
            self.accept()
            self.outdated.emit()


def open_settings(
    stack: ScreenStack, preferences: Preferences, move: Callable[[], None]
) -> SettingsDialog:
    dialog = SettingsDialog(stack, preferences, move)
    dialog.outdated.connect(lambda: open_settings(stack, preferences, move).focus_language())
    stack.open_dialog(dialog)
    return dialog

"""The program's commands. Each is one QAction, which its keys and every menu share."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from rentz_desktop.ui.text.translation import tr

_Standard = QKeySequence.StandardKey
# What our keys type in the Russian and Ukrainian layouts. Qt finds the Latin letter of such a key
# only if a Latin layout is installed too.
_CYRILLIC = dict(zip("HSTCKMZQ,", ["Р", "ЫІ", "Е", "С", "Л", "Ь", "Я", "Й", "Б"], strict=True))  # noqa: RUF001


class Command(StrEnum):
    UNDO = auto()
    HINT = auto()
    SCORES = auto()
    TRICKS = auto()
    COVER_OR_SKIP = auto()
    RULES = auto()
    KEYS = auto()
    SETTINGS = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    QUIT = auto()
    NEW = auto()
    HOME = auto()
    PLAYERS = auto()
    PHONES = auto()
    FINISH = auto()
    EXPORT = auto()
    # The rest are a score pad's.
    ADJUSTMENT = auto()
    FORGOTTEN = auto()
    NAMES = auto()
    TAKEOVER = auto()
    NEW_TABLE = auto()
    PAD_RULES = auto()
    PLAY_ON = auto()
    EVENING = auto()


Handlers = Mapping[Command, Callable[[], object]]  # What each command does on one screen.

# The platform's own keys, and ours where it has none. On macOS, Qt reads "Ctrl" as Command.
_KEYS = {
    Command.UNDO: (_Standard.Undo, "Ctrl+Z"),
    Command.HINT: (None, "H"),
    Command.SCORES: (None, "S"),
    Command.TRICKS: (None, "T"),
    Command.COVER_OR_SKIP: (None, "C"),
    Command.RULES: (_Standard.HelpContents, "F1"),
    Command.KEYS: (None, "K"),
    Command.SETTINGS: (None, "Ctrl+,"),
    Command.MUTE: (None, "M"),
    Command.FULL_SCREEN: (_Standard.FullScreen, "F11"),
    Command.QUIT: (_Standard.Quit, "Ctrl+Q"),
}
_ROLES = {
    Command.SETTINGS: QAction.MenuRole.PreferencesRole,
    Command.QUIT: QAction.MenuRole.QuitRole,
}


class Commands:
    """The window's actions. Only those that the screen in front offers are enabled."""

    def __init__(self, window: QWidget, offered: Callable[[], Handlers]) -> None:
        self._offered = offered
        self._enabled: set[Command] = set()
        self.actions = {command: QAction(window) for command in Command}
        for command, action in self.actions.items():
            action.setEnabled(False)
            action.setAutoRepeat(False)
            action.setShortcuts([*keys(command), *cyrillic_keys(command)])
            # Without a role, Qt would guess one from the text, and only in English.
            action.setMenuRole(_ROLES.get(command, QAction.MenuRole.NoRole))
            action.triggered.connect(partial(self._run, command))
            window.addAction(action)
        self.retranslate()

    def retranslate(self) -> None:
        for command, label in _labels().items():
            self.actions[command].setText(label)

    def update(self) -> None:
        """Enable the commands that are offered now, and no others."""
        offered = set(self._offered())
        for command in offered ^ self._enabled:
            self.actions[command].setEnabled(command in offered)
        self._enabled = offered

    def _run(self, command: Command, checked: bool = False) -> None:
        if handler := self._offered().get(command):
            handler()


def _labels() -> dict[Command, str]:
    return {
        Command.UNDO: tr("Undo"),
        Command.HINT: tr("Hint"),
        Command.SCORES: tr("Score sheet"),
        Command.TRICKS: tr("The tricks of this round"),
        Command.COVER_OR_SKIP: tr("Cover my cards, or skip to the result"),
        Command.RULES: tr("Rules"),
        Command.KEYS: tr("Keyboard"),
        Command.SETTINGS: tr("Settings"),
        Command.MUTE: tr("Sounds on or off"),
        Command.FULL_SCREEN: tr("Full screen"),
        Command.QUIT: tr("Quit"),
        Command.NEW: tr("New match"),
        Command.HOME: tr("Home"),
        Command.PLAYERS: tr("Who plays"),
        Command.PHONES: tr("Use phones"),
        Command.FINISH: tr("Finish early"),
        Command.EXPORT: tr("Save elsewhere…"),
        Command.ADJUSTMENT: tr("Penalty or bonus"),
        Command.FORGOTTEN: tr("A forgotten round"),
        Command.NAMES: tr("Names and seats"),
        Command.TAKEOVER: tr("Someone takes over"),
        Command.NEW_TABLE: tr("A guest joins or leaves"),
        Command.PAD_RULES: tr("Change rules or length"),
        Command.PLAY_ON: tr("Play on", "a finished pad"),
        Command.EVENING: tr("The whole evening"),
    }


def keys(command: Command) -> list[QKeySequence]:
    """The keys that give a command, if it has any."""
    if command not in _KEYS:
        return []
    standard, ours = _KEYS[command]
    bound = QKeySequence.keyBindings(standard) if standard else []
    # Leave out special keys such as "Exit", which few keyboards have.
    return [key for key in bound if not key.toString().isalpha()] or [QKeySequence(ours)]


def cyrillic_keys(command: Command) -> list[QKeySequence]:
    """The command's keys as a Cyrillic layout types them."""
    return [
        QKeySequence(key.toString()[:-1] + letter)
        for key in keys(command)
        for letter in _CYRILLIC.get(key.toString().split("+")[-1], "")
    ]

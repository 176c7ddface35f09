"""The keyboard's commands, bound as each platform expects."""

from enum import Enum, auto

from PySide6.QtGui import QKeySequence

from rentz_desktop.ui.text.translation import tr

_Standard = QKeySequence.StandardKey
# What our keys type in the Russian and Ukrainian layouts. Qt finds the Latin letter of such a key
# only if a Latin layout is installed too.
_CYRILLIC = dict(zip("HSTCKMZQ,", ["Р", "ЫІ", "Е", "С", "Л", "Ь", "Я", "Й", "Б"], strict=True))  # noqa: RUF001


class Command(Enum):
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


def meaning(command: Command) -> str:
    return {
        Command.UNDO: tr("Undo"),
        Command.HINT: tr("Hint"),
        Command.SCORES: tr("Score sheet"),
        Command.TRICKS: tr("The tricks of this round, with the tracker on"),
        Command.COVER_OR_SKIP: tr("Cover my cards, or skip to the result"),
        Command.RULES: tr("Rules"),
        Command.KEYS: tr("This list"),
        Command.SETTINGS: tr("Settings"),
        Command.MUTE: tr("Sounds on or off"),
        Command.FULL_SCREEN: tr("Full screen"),
        Command.QUIT: tr("Quit"),
    }[command]


def keys(command: Command) -> list[QKeySequence]:
    """The platform's own keys, or else ours. On macOS, Qt reads "Ctrl" as Command."""
    standard, ours = {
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
    }[command]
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

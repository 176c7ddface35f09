"""Translation. Every text that a user sees goes through `tr`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache

from PySide6.QtCore import QCoreApplication, QLocale, QObject, QTranslator

from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.runtime.assets import read_asset

from .bidi import Sentence

NAMES = {Language.ENGLISH: "English", Language.ROMANIAN: "Română"}  # Each in its own words.

_other_language = ContextVar[Language | None]("other language", default=None)


def tr(text: str, meaning: str = "", n: int = -1) -> str:
    """A text in the user's language; `n` picks the plural form and replaces "%n".

    lupdate finds these calls only with literal texts, a positional `n`, and outside f-strings.
    The result's `format` isolates right-to-left text, such as a name.
    """
    return _translated(text, meaning, n, _other_language.get())


def spoken_language() -> Language | None:
    """The language of the innermost `speaking`, or None outside any."""
    return _other_language.get()


def decimal(value: float, places: int) -> str:
    """A number with the decimal sign of the language that `tr` speaks."""
    language = _other_language.get()
    return (QLocale(language) if language else QLocale()).toString(float(value), "f", places)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Have `tr` speak this language for a while, such as a phone's. The screen keeps its own."""
    earlier = _other_language.set(language)
    try:
        yield
    finally:
        _other_language.reset(earlier)


@lru_cache(maxsize=1024)  # A move asks for the same hundred texts as the last.
def _translated(text: str, meaning: str, n: int, language: Language | None) -> str:
    if language is None:
        return Sentence(QCoreApplication.translate("", text, meaning or None, n))
    said = _catalogue(language).translate("", text, meaning or None, n) or text
    return Sentence(said.replace("%n", str(n)))


class _Translation(QTranslator):
    def __init__(self, parent: QObject | None, language: Language) -> None:
        super().__init__(parent)
        self.code = language
        self._content = read_asset(f"translations/rentz_{language}.qm")  # Qt does not copy it.
        self.load(self._content)


@cache
def _catalogue(language: Language) -> _Translation:
    return _Translation(None, language)


def resolved(language: Language, preferred: Sequence[str] | None = None) -> Language:
    """The language itself, or the first of the system's `preferred` ones that the game speaks."""
    if language is not Language.SYSTEM:
        return language
    tags = QLocale.system().uiLanguages() if preferred is None else preferred
    codes = (tag.split("-")[0] for tag in tags)
    return next((Language(code) for code in codes if code in NAMES), Language.ENGLISH)


def other_language() -> Language:
    """The language that the home screen offers to switch to."""
    return next(language for language in NAMES if not QLocale().name().startswith(language))


def set_language(language: Language) -> None:
    """Switch the whole program. English has a file too, for its plurals."""
    app, wanted = QCoreApplication.instance(), resolved(language)
    assert app is not None
    if earlier := app.findChild(_Translation):
        if earlier.code is wanted:
            return
        app.removeTranslator(earlier)
        earlier.setParent(None)
    system = QLocale.system()
    QLocale.setDefault(QLocale(system.name() if system.name().startswith(wanted) else wanted))
    app.installTranslator(_Translation(app, wanted))
    _translated.cache_clear()

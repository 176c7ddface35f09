"""Translation. Every text that a user sees goes through `tr`."""

from PySide6.QtCore import QCoreApplication, QTranslator

from .assets import read_asset


def tr(text: str, meaning: str = "", n: int = -1) -> str:
    """A text in the user's language; `n` picks the plural form and replaces "%n".

    lupdate finds these calls only with literal texts, a positional `n`, and outside f-strings.
    """
    return QCoreApplication.translate("", text, meaning or None, n)


class Translation(QTranslator):
    def use(self, code: str) -> None:
        """Switch the whole program. English has a file too, for its plurals."""
        self._content = read_asset(f"translations/rentz_{code}.qm")  # Qt does not copy it.
        self.load(self._content)
        QCoreApplication.installTranslator(self)

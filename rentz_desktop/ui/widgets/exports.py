"""The files that scores are exported as: a table for spreadsheets, and a picture."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QWidget

from rentz_desktop.storage.files import replace_file
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text.bidi import plain

_SHARPNESS = 2  # Pixels of the picture to a design pixel.
_NUMERIC = ("Nd", "Sc", "Zs", "Cf")  # Digits, currency signs, and blanks that may be dropped.


def as_text(name: str) -> str:
    """A spreadsheet takes =1+1 for a formula and 007 for a number, unless an apostrophe leads."""
    name = plain(name) or name
    first = unicodedata.normalize("NFKC", name)[0]
    is_computed = first in "=+-−@%(.,#'" or unicodedata.category(first) in _NUMERIC
    return f"'{name}" if is_computed else name


def write_csv(rows: Iterable[Sequence[object]], path: Path) -> None:
    """Write a table whose names have been through `as_text`. Raises OSError."""
    # Where the comma is the decimal sign, as in Romania, spreadsheets split at semicolons.
    delimiter = ";" if QLocale.system().decimalPoint() == "," else ","
    content = io.StringIO()
    csv.writer(content, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    replace_file(path, content.getvalue().encode("utf-8-sig"))  # Excel needs the byte-order mark.


def picture_of(widget: QWidget) -> QImage:
    """A picture of a widget, equally sharp whatever the size of the window."""
    ratio = _SHARPNESS / THEME.zoom
    picture = QImage(widget.size() * ratio, QImage.Format.Format_RGB32)
    picture.setDevicePixelRatio(ratio)
    picture.fill(QColor(theme.PANEL))
    widget.render(picture)
    return picture


def write_picture(picture: QImage, path: Path) -> None:
    """Write a PNG file. This is safe on any thread. Raises OSError."""
    content = QBuffer()
    picture.save(content, "PNG")  # type: ignore[call-overload]
    replace_file(path, bytes(content.data().data()))

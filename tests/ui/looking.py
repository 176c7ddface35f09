"""What a person, or a screen reader, can find out from the window."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractScrollArea, QFileDialog, QLabel, QLineEdit, QWidget

from rentz_desktop.engine.cards import Card
from rentz_desktop.ui.graphics import images
from rentz_desktop.ui.graphics.card_renderer import card_renderer
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.table.overlays.seat_plate import SeatPlate
from rentz_desktop.ui.table.prompts.coach_panel import CoachPanel

SOLO = ["human", "normal", "normal"]
FAMILY = ["human"] * 3
LONG_NAMES = [
    "Maria-Magdalena Constantinescu-Ștefănesc",
    "<b>Ana</b> & %1 {name}",
    "Gheorghe Vasilescu",
    "W" * 40,
    "Bunica Ecaterina",
    "Ștefan cel Mare și Sfânt",
]


def said(widget):
    """Every text and accessible name on show."""
    shown = [w for w in (widget, *widget.findChildren(QWidget)) if w.isVisible()]
    texts = [(w.accessibleName(), w.accessibleDescription()) for w in shown]
    texts += [(w.text(),) for w in shown if isinstance(w, QLabel)]
    return "\n".join(text for group in texts for text in group if text)


def remark(driver):
    """What the study board says of a decision, once the coach has worked that out."""
    driver.wait(lambda: driver.window.front.board.hint and driver.find("deeper"), "the reason")
    return said(driver.find("remark"))


def faces(driver):
    """The cards that lie face up."""
    return {str(piece) for piece in driver.table_widget.scene_view.poses if isinstance(piece, Card)}


def face_of(pose):
    """The rectangle of a card in the table's real pixels, without its angle."""
    face = images.card_rect(pose.width * THEME.zoom)
    return face.translated(pose.x * THEME.zoom, pose.y * THEME.zoom)


def played(driver):
    return " ".join(map(str, driver.table_widget.state.table.played))


def choose_file(driver, path):
    dialog = next(d for d in driver.window.findChildren(QFileDialog) if d.isVisible())
    dialog.findChild(QLineEdit).setText(str(path))
    dialog.accept()
    driver.wait_until_loaded()


def screenshot(driver):
    """The window, once every card that it shows has been rendered."""
    while True:
        driver.wait(lambda: not card_renderer().is_busy, "the cards")
        picture = driver.window.grab()  # Painting is what requests a widget's cards.
        if not card_renderer().is_busy:
            return picture.toImage()


def clipped(driver):
    """The words of every label that does not fit, and whatever sticks out or hides a plate."""
    screenshot(driver)
    for widget in driver.window.findChildren(QWidget):
        if not widget.isVisible() or widget.isWindow():
            continue
        if isinstance(widget, QAbstractScrollArea) and widget.horizontalScrollBar().isVisible():
            yield said(widget)
        if isinstance(widget, CoachPanel):
            plates = filter(QWidget.isVisible, widget.parent().findChildren(SeatPlate))
            inner = widget.geometry().adjusted(6, 6, -6, -6)  # A plate has a transparent margin.
            if any(plate.geometry().intersects(inner) for plate in plates):
                yield said(widget)
        if isinstance(widget, QLabel) and widget.text():
            wraps = widget.wordWrap()
            if wraps and widget.heightForWidth(widget.width()) > widget.height() + 1:
                yield widget.text()
            if widget.minimumSizeHint().width() > widget.width() + 1 and "WWW" not in widget.text():
                yield widget.text()
        if widget.parent() is driver.window.screen_shown.focusProxy() and widget.layout():
            placed = QRect(widget.mapTo(driver.window, QPoint()), widget.size())
            if not driver.window.rect().contains(placed):
                yield said(widget)


def contrast(first, second):
    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.05 + sum(w * p for w, p in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted(map(luminance, (first, second)))
    return lighter / darker

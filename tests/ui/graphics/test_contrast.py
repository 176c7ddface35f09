"""Text keeps a contrast of 4.5 to 1 on every table, and on any picture of one's own."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QLabel

from rentz_desktop.ui.graphics import felt, theme
from rentz_desktop.ui.graphics.card_renderer import CardSpec
from rentz_desktop.ui.graphics.looks import TABLES, Cloth
from rentz_desktop.ui.graphics.pixmap_cache import PixmapCache
from rentz_desktop.ui.widgets.labels import Label
from tests.matches import ENDS, game, random_match
from tests.ui.looking import SOLO, contrast, screenshot

INKS = theme.TEXT, theme.SOFT, theme.MUTED, theme.GOLD, theme.LOSS, theme.GAIN


def under_backing(colour):
    pixel = QImage(1, 1, QImage.Format.Format_RGB32)
    pixel.fill(QColor(colour))
    with QPainter(pixel) as painter:
        painter.fillRect(pixel.rect(), QColor(theme.BACKING))
    return pixel.pixelColor(0, 0)


@pytest.mark.parametrize("table", ["white", *(c for t in TABLES.values() for c in t.colours)])
def test_every_ink_can_be_read_on_the_backing(table):
    assert min(contrast(ink, under_backing(table)) for ink in INKS) >= 4.5


def test_one_table_is_light():
    middles = (felt.draw_surface(t, QSize(64, 40)).pixelColor(20, 20) for t in TABLES.values())
    assert any(contrast(middle, "black") > 10 for middle in middles)


def text_on_the_bare_table(driver, monkeypatch):
    """The first pixel of text under which the table shows more than it does through a backing."""

    def grey(colour):
        monkeypatch.setitem(TABLES, "felt", Cloth("", (colour,) * 3, colour))
        for size in (101, 100):  # This draws every cached text again.
            driver.app.preferences.change(text_size=size)
        image = screenshot(driver).convertToFormat(QImage.Format.Format_Grayscale8)
        return bytes(image.constBits())

    with monkeypatch.context() as monkeypatch:
        monkeypatch.setattr(PixmapCache, "find", find_only_cards)
        with_text = grey("white")
        monkeypatch.setattr(QPainter, "drawText", lambda *arguments: None)
        monkeypatch.setattr(Label, "set_colour", hide_text)
        for label in driver.window.findChildren(QLabel):
            hide_text(label)
        on_white, on_black = grey("white"), grey("black")
    most = under_backing("white").lightness() - under_backing("black").lightness() + 2
    pixels = enumerate(zip(with_text, on_white, on_black, strict=True))
    found = (at for at, (text, white, black) in pixels if text != white and white - black > most)
    return next((divmod(at, driver.window.width())[::-1] for at in found), None)


def hide_text(label, colour=None):
    palette = label.palette()
    palette.setColor(palette.ColorRole.WindowText, QColor(0, 0, 0, 0))
    label.setPalette(palette)


def find_only_cards(cache, key, find=PixmapCache.find):
    return find(cache, key) if isinstance(key, CardSpec) else None


@pytest.mark.parametrize(
    "moment",
    [
        game(SOLO, hands=ENDS),
        game(SOLO, hands=ENDS, actions="tricks 9C 10C JC 10H"),
        next(
            moment
            for moment in random_match(4, 1, contracts=["rentz"], refusals=0)
            if len(moment.table.out) == 1 and moment.to_move == 0
        ),
    ],
    ids=["the picker", "a trick", "the columns"],
)
def test_no_text_lies_on_the_bare_table(launch, monkeypatch, moment):
    driver = launch(moment)
    driver.app.preferences.change(tracker=True)
    assert text_on_the_bare_table(driver, monkeypatch) is None


def test_the_check_finds_a_label_on_the_bare_table(launch, monkeypatch):
    driver = launch(game(SOLO, hands=ENDS, actions="tricks"))
    label = Label("Lost on linen")
    label.setParent(driver.table_widget)
    label.move(20, 90)
    label.show()
    assert label.geometry().contains(*text_on_the_bare_table(driver, monkeypatch))

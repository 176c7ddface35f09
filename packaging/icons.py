"""The game's icon, in the formats of the three platforms.

Pillow and Qt are imported late, because wine.sh reads the paths here with a Python that has
neither.
"""

from pathlib import Path

from project import ROOT, WORK

SOURCE = ROOT / "assets" / "icon.svg"
FOLDER = WORK / "icons"
ICO = FOLDER / "rentz.ico"
ICNS = FOLDER / "rentz.icns"
SIDES = (16, 24, 32, 48, 64, 128, 256)


def png(side: int) -> Path:
    return FOLDER / f"{side}.png"


def draw_all() -> None:
    from PIL import Image

    FOLDER.mkdir(parents=True, exist_ok=True)
    for side in (*SIDES, 1024):
        _draw(side)
    *smaller, largest = (Image.open(png(side)) for side in SIDES)
    largest.save(ICO, append_images=smaller, sizes=[(side, side) for side in SIDES])
    Image.open(png(1024)).save(ICNS)


def _draw(side: int) -> None:
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter)
    image.save(str(png(side)))

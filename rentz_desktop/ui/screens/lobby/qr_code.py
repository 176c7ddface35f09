"""A link as a QR code."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent

from rentz_desktop.ui.graphics import shapes, theme
from rentz_desktop.ui.widgets.layouts import Sized


class QrCode(Sized):
    def __init__(self, side: float) -> None:
        super().__init__(side, side)
        self._link, self._image = "", QImage()

    def set_link(self, link: str) -> None:
        if link == self._link:
            return
        import segno  # Only phones need it.

        # `segno.make` might choose a Micro QR code, which phones do not read.
        rows = [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=4)]
        self._link, self._image = link, QImage(len(rows), len(rows), QImage.Format.Format_ARGB32)
        self._image.fill(Qt.GlobalColor.transparent)
        for y, row in enumerate(rows):
            for x in (x for x, is_dark in enumerate(row) if is_dark):
                self._image.setPixelColor(x, y, QColor(theme.INK))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            shapes.box(painter, rect, 14, theme.PAPER)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
            painter.drawImage(rect, self._image)

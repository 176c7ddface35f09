"""Drawing an SVG while other threads run."""

from PySide6.QtCore import SIGNAL, SLOT, QByteArray, QObject, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer


class _Renderer(QObject):
    """PySide6 holds the GIL during a call of QSvgRenderer, but not while a signal reaches it."""

    load = Signal(QByteArray)
    render = Signal("QPainter*", QRectF)  # type: ignore[arg-type]

    def __init__(self) -> None:
        super().__init__()
        svg = QSvgRenderer(self)
        for call in ("load(QByteArray)", "render(QPainter*,QRectF)"):
            QObject.connect(self, SIGNAL(call), svg, SLOT(call))


def render(painter: QPainter, content: bytes, rect: QRectF) -> None:
    renderer = _Renderer()
    renderer.load.emit(QByteArray(content))
    renderer.render.emit(painter, rect)

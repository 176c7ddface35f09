"""A cache of recently used pixmaps. QPixmapCache has a timer that would wake an idle game."""

from collections import OrderedDict
from collections.abc import Hashable

from PySide6.QtGui import QImage, QPixmap


class PixmapCache:
    def __init__(self, megabytes: int) -> None:
        self._pixmaps: OrderedDict[Hashable, QPixmap] = OrderedDict()
        self._most, self._bytes = megabytes * 2**20, 0

    def find(self, key: Hashable) -> QPixmap | None:
        if key in self._pixmaps:
            self._pixmaps.move_to_end(key)
        return self._pixmaps.get(key)

    def store(self, key: Hashable, image: QImage) -> QPixmap:
        """Add an image, and drop the oldest ones to make room. The newest is always kept."""
        if key in self._pixmaps:
            self._drop(key)
        pixmap = self._pixmaps[key] = QPixmap.fromImage(image)
        self._bytes += _size(pixmap)
        while self._bytes > self._most and len(self._pixmaps) > 1:
            self._drop(next(iter(self._pixmaps)))
        return pixmap

    def _drop(self, key: Hashable) -> None:
        self._bytes -= _size(self._pixmaps.pop(key))


def _size(pixmap: QPixmap) -> int:
    return 4 * pixmap.width() * pixmap.height()

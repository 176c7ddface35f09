"""Garbage collection that runs only on the GUI thread, and never wakes an idle game."""

import gc

from PySide6.QtCore import QAbstractEventDispatcher, QObject, QTimer

_QUIET_MS = 1500
_OVERDUE = 5  # At this many times its threshold, a full collection no longer waits for a pause.


class GarbageCollector(QObject):
    """Python's own collection could start on an opponent's thread, and destroy a widget there."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        self._quiet = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._quiet.timeout.connect(self._collect_all)
        QAbstractEventDispatcher.instance().aboutToBlock.connect(self._collect_what_is_due)

    def _collect_what_is_due(self) -> None:
        """Apply Python's own thresholds, each time that the event loop runs out of work."""
        counts, limits = gc.get_count(), gc.get_threshold()
        if counts[2] > _OVERDUE * limits[2]:
            self._collect_all()
        elif counts[0] > limits[0]:
            gc.collect(1 if counts[1] >= limits[1] else 0)
        elif counts[2] > limits[2]:
            self._quiet.start()  # A full collection is slow, so it waits until nothing moves.

    def _collect_all(self) -> None:
        self._quiet.stop()
        gc.collect()

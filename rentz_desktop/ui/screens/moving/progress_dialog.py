"""A dialog that stands while long work is done in the background."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine import RecordError
from rentz_desktop.storage.all_data import Steps
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import down
from rentz_desktop.ui.widgets.panels import Dialog


class _End(NamedTuple):
    result: object = None
    error: OSError | RecordError | None = None


class ProgressDialog(Dialog):
    """Shows how far the steps have come, and closes at their end. Cancel stops them."""

    succeeded = Signal(object)  # The result of the steps.
    failed = Signal(object)  # Their OSError or RecordError.

    def __init__(self, window: QWidget, title: str, steps: Steps[object]) -> None:
        super().__init__(window, title, 560)
        self._done = Label("", 16)
        self._show(0)
        self.fill(down(self._done), None, self.cancel_button())
        task = Task(self, Priority.HINT)
        task.yielded.connect(self._show)
        task.failed.connect(self.reject)
        self.finished.connect(task.cancel)
        task.start(lambda cancelled: _percentages(steps))

    def _show(self, news: int | _End) -> None:
        if isinstance(news, int):
            self._done.setText(tr("{percent}% is done.").format(percent=news))
            return
        self.accept()
        if news.error:
            self.failed.emit(news.error)
        else:
            self.succeeded.emit(news.result)


def _percentages(steps: Steps[object]) -> Iterator[int | _End]:
    shown = 0
    try:
        while True:
            if (percent := int(100 * next(steps))) != shown:
                yield (shown := percent)
    except StopIteration as stop:
        yield _End(stop.value)
    except (OSError, RecordError) as error:
        yield _End(error=error)

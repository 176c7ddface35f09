"""A dialog whose changes a stray Esc cannot lose."""

from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.screen_stack import ScreenStack


class EditorDialog(Dialog):
    """A dialog that asks before changes are lost. Cancel is deliberate, and does not ask."""

    def __init__(self, stack: ScreenStack, title: str, width: float = 1080) -> None:
        super().__init__(stack, title, width)
        self._stack = stack
        self._content_at_first: object = None

    def content(self) -> object:
        """All that has been entered, as a value that can be compared."""
        raise NotImplementedError

    def present(self) -> None:
        self._content_at_first = self._content_at_first or self.content()
        super().present()

    @property
    def has_unsaved_work(self) -> bool:
        return self.content() != self._content_at_first

    def dismiss(self) -> None:
        if self.has_unsaved_work:
            self._stack.ask_to_discard(self.reject)
        else:
            self.reject()

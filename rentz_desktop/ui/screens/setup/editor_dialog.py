"""A dialog whose changes a stray Esc cannot lose."""

from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.panels import Dialog, discard_question
from rentz_desktop.ui.widgets.screen_stack import ScreenStack


class EditorDialog(Dialog):
    """Esc and the cross ask first if anything was changed. Cancel is deliberate, and does not."""

    def __init__(self, stack: ScreenStack, title: str) -> None:
        super().__init__(stack, title, 1080)
        self._stack = stack
        self._content_at_first: object = None

    def content(self) -> object:
        """All that has been entered, as a value that can be compared."""
        raise NotImplementedError

    def present(self) -> None:
        self._content_at_first = self._content_at_first or self.content()
        super().present()

    def dismiss(self) -> None:
        if self.content() == self._content_at_first:
            self.reject()
            return
        title, said = tr("Leave without saving?"), tr("What you have changed here would be lost.")
        self._stack.open_dialog(discard_question(self._stack, title, said, self.reject))

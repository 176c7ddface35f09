"""What the score pad's editors have in common."""

from rentz_desktop.ui.screens.setup.editor_dialog import EditorDialog
from rentz_desktop.ui.widgets.labels import ProblemLabel
from rentz_desktop.ui.widgets.screen_stack import ScreenStack


class CheckedDialog(EditorDialog):
    """An editor that says what is wrong once the user tries to finish, until that is put right."""

    def __init__(self, stack: ScreenStack, title: str, width: float) -> None:
        super().__init__(stack, title, width)
        self.problem = ProblemLabel(14)

    def find_problem(self) -> str:
        """What is wrong with the content, if anything."""
        raise NotImplementedError

    def follow_problem(self) -> None:
        if self.problem.text():
            self.problem.show_problem(self.find_problem())

    def is_right(self) -> bool:
        self.problem.show_problem(self.find_problem())
        if self.problem.text():
            self.scroll_to(self.problem)
        return not self.problem.text()

    def accept_if_right(self) -> bool:
        if is_right := self.is_right():
            self.accept()
        return is_right

"""Moving to a new computer: saving everything to one file, and bringing that file in."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rentz_desktop import clock
from rentz_desktop.engine import RecordError
from rentz_desktop.storage.moving_file import SUFFIX
from rentz_desktop.ui.screens.moving import dialogs
from rentz_desktop.ui.screens.moving.progress_dialog import ProgressDialog
from rentz_desktop.ui.services.moving import Arrival, Moving
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.file_dialogs import ask_to_open, ask_to_save

from .context import Context, Controller


class MovingController(Controller):
    """All of it happens over the home screen, so that no open match changes meanwhile."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._moving = Moving(context.user_data, context.preferences)

    def offer(self) -> None:
        stack, kind = self._stack, tr("Rentz moving files")
        name = f"rentz-{clock.today()}{SUFFIX}"
        save = partial(ask_to_save, stack, tr("Save everything"), kind, name, self.save_all)
        bring_in = partial(ask_to_open, stack, tr("Bring the file in"), kind, SUFFIX, self.bring_in)
        stack.open_dialog(dialogs.moving_menu(stack, save, bring_in))

    def save_all(self, path: Path) -> None:
        self._leave_for_home()
        dialog = ProgressDialog(self._stack, tr("Saving everything"), self._moving.save_all(path))
        dialog.succeeded.connect(partial(self._tell_saved, path))
        title = tr("The file could not be written")
        dialog.failed.connect(lambda error: self._stack.tell(title, _cause_of(error)))
        self._stack.open_dialog(dialog)

    def bring_in(self, path: Path) -> None:
        """Read a moving file, and show what it would add."""
        self._leave_for_home()
        dialog = ProgressDialog(self._stack, tr("Reading the file"), self._moving.read(path))
        dialog.succeeded.connect(self._preview)
        title = tr("Nothing has been brought in")
        dialog.failed.connect(partial(self._user_data.notices.report, title, path))
        self._stack.open_dialog(dialog)

    def _leave_for_home(self) -> None:
        self._stack.close_dialogs()
        self._go_home()

    def _tell_saved(self, path: Path, damaged: Sequence[Path]) -> None:
        said = tr(
            "Take {file} to the new computer, on a memory stick or by e-mail. In Rentz there, "
            "choose Settings, and then “Move to a new computer”."
        ).format(file=path.name)
        if count := len(damaged):
            said += "\n\n" + tr(
                "%n match(es) cannot be read, and stayed behind. Matches shows why.", "", count
            )
        self._stack.tell(tr("The file has been written"), said)

    def _preview(self, arrival: Arrival) -> None:
        own, store = self._preferences.settings, self._user_data.matches.store
        if added := dialogs.what_is_added(arrival, self._moving.additions(arrival), own, store):
            twice = sum(match.is_second_state for match in arrival.matches.new)
            add = partial(self._add, arrival)
            self._stack.open_dialog(dialogs.preview(self._stack, added, twice, add))
        else:
            said = tr("This computer already has everything that is in the file.")
            self._stack.tell(tr("There is nothing to add"), said)

    def _add(self, arrival: Arrival) -> None:
        def finish() -> None:
            self._moving.add_the_rest(arrival)
            self._go_home()
            said = tr("Your matches and the rest are now on this computer too.")
            self._stack.tell(tr("Everything has been added"), said)

        def stop(cause: str = "") -> None:
            self._go_home()
            said = tr("Bring the file in again to add the rest.")
            self._stack.tell(tr("Only a part has been added"), f"{cause} {said}".lstrip())

        dialog = ProgressDialog(self._stack, tr("Adding"), self._moving.add_files(arrival))
        dialog.succeeded.connect(finish)
        dialog.failed.connect(lambda error: stop(_cause_of(error)))
        dialog.rejected.connect(lambda: stop())
        self._stack.open_dialog(dialog)


def _cause_of(error: OSError | RecordError) -> str:
    cause = error.message(tr) if isinstance(error, RecordError) else error.strerror or error
    return tr("The cause: {cause}.").format(cause=cause)

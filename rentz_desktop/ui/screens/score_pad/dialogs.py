"""The score pad's menu, and its questions."""

from collections.abc import Callable

from rentz_desktop.engine import RecordError
from rentz_desktop.engine.pad import Pad
from rentz_desktop.ui.text import score_pad
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.panels import Dialog, discard_question
from rentz_desktop.ui.widgets.screen_stack import ScreenStack


def ask_to_discard(stack: ScreenStack, discard: Callable[[], object]) -> None:
    said = tr("What you have just entered is not on the sheet yet, and would be lost.")
    stack.open_dialog(discard_question(stack, tr("Leave this round?"), said, discard))


def ask_to_remove(stack: ScreenStack, pad: Pad, number: int, apply: Callable[[Pad], None]) -> None:
    try:
        shorter = pad.without_round(number)
    except RecordError as error:
        assert error.round is not None
        error.in_round(error.round + 1)  # That is its number on the sheet that the user sees.
        advice = tr(
            "The later rounds would move up. Correct this round instead, or remove those first."
        )
        said = score_pad.why_refused(error, pad.setup.rules)
        stack.tell(tr("This round cannot be removed"), f"{said}\n\n{advice}")
        return
    dialog = Dialog(stack, tr("Remove round {round}?").format(round=number), 620)
    said = tr("You can enter it again, or undo this.")
    if number < len(pad.rounds):
        said = tr("The later rounds move up and keep their points, but their choosers may change.")
    remove = Button(tr("Remove the round"), dialog.accept, Look.RED, name="confirm")
    remove.on_click(lambda: apply(shorter))
    cancel = dialog.cancel_button()
    dialog.fill(dialog.say(said), None, cancel, remove, default=cancel)
    stack.open_dialog(dialog)

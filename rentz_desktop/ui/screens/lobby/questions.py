"""The questions that are put to the people at the screen while phones are in use."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from rentz_desktop.remote.players import PhonePlayers
from rentz_desktop.remote.votes import SCREEN
from rentz_desktop.ui.phones import vote_state
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.screen_stack import ScreenStack


class Pending:
    """A question that stays on the screen until it is answered, or no longer arises."""

    def __init__(self, stack: ScreenStack, answer: Callable[[bool], None]) -> None:
        self._stack, self._answer = stack, answer
        self._about: object = None
        self._dialog: Dialog | None = None

    def show(self, about: object, make: Callable[[], Dialog]) -> None:
        """`about` is what the question is about, or None if there is nothing to ask."""
        if about == self._about:
            return
        self.withdraw()
        self._about = about
        if about is not None:
            dialog = self._dialog = make()
            self._stack.open_dialog(dialog)
            dialog.finished.connect(self._on_finished)

    def withdraw(self) -> None:
        dialog, self._dialog, self._about = self._dialog, None, None
        if dialog:
            dialog.reject()

    def _on_finished(self, result: int) -> None:
        if self._dialog:  # Otherwise it has been withdrawn.
            self._dialog = None
            self._answer(result == Dialog.DialogCode.Accepted)


def _yes_or_no(window: QWidget, title: str, said: str, yes: str) -> Dialog:
    """A question with no default key, because it can open under somebody's fingers."""
    dialog = Dialog(window, title, 560)
    buttons = (
        Button(tr("No"), dialog.reject, name="no"),
        Button(yes, dialog.accept, Look.GOLD, name="yes"),
    )
    dialog.fill(dialog.say(said), None, *buttons)
    return dialog


def claim(window: QWidget, phones: PhonePlayers) -> Dialog:
    assert phones.seating.claim is not None
    return _yes_or_no(window, *vote_state.claim_question(phones, phones.seating.claim))


def proposal(window: QWidget, phones: PhonePlayers) -> Dialog:
    """The request for the screen's consent to an undo or a stop, or the wait for the others'."""
    vote = phones.vote
    assert vote is not None
    title = vote_state.title(vote)
    if SCREEN not in vote.agreed:
        return _yes_or_no(window, title, vote_state.wish(phones, vote), tr("We agree"))
    dialog = Dialog(window, title, 560)
    dialog.fill(dialog.say(vote_state.wait(phones, vote)), None, dialog.cancel_button())
    return dialog


def firewall(window: QWidget, go_on: Callable[[], None]) -> Dialog:
    """Windows asks only once, and a Cancel there keeps the phones out for good."""
    dialog = Dialog(window, tr("Use phones"), 560)
    said = tr(
        "Windows may now ask whether Rentz may use the network. Allow it, for both private and "
        "public networks, or no phone can join."
    )
    dialog.fill(
        dialog.say(said), None, dialog.cancel_button(), dialog.accept_button(tr("OK"), "ok")
    )
    dialog.accepted.connect(go_on)
    return dialog

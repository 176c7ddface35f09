"""A score pad as the phones' content."""

import secrets
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from rentz_desktop.engine.pad_draft import Draft
from rentz_desktop.engine.pad_rounds import PadRound
from rentz_desktop.match.pad_changes import Change
from rentz_desktop.remote import limits
from rentz_desktop.remote.messages import Message
from rentz_desktop.remote.pad_messages import Enter, Field, PadRequest, PadWish, Write
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.text import score_pad

from . import form_state, pad_state
from .content import Content
from .pad_forms import AdjustmentForm, Form, RoundForm, Writer
from .state_parts import Json


class PadOwner(Writer, Protocol):
    """Whoever has the pad open, and makes every change to it."""

    @property
    def last_change(self) -> Change | None: ...

    def remove(self, index: int) -> None: ...

    def undo(self) -> None: ...

    def stop(self) -> None: ...

    def play_on(self) -> None: ...

    def start_rematch(self) -> None: ...


class PadContent(Content):
    """Every phone shows the sheet, and has a form of its own on which to write."""

    written = Signal(object)  # A phone has changed the pad, which was this before.

    def __init__(self, parent: QObject, owner: PadOwner, preferences: Preferences) -> None:
        super().__init__(parent, preferences)
        self._owner, self._pad = owner, owner.match
        self._sheet_name = secrets.token_hex(4)
        self._forms: dict[str, Form] = {}  # By phone, the oldest first.
        self._overtaken: dict[str, bool] = {}  # By phone: whether by another's entry of the round.

    def follow(self) -> None:
        """Hear that the pad has changed. A form that no longer fits closes, with a reason."""
        before, self._pad = self._pad, self._owner.match
        self._sheet_name = secrets.token_hex(4)
        closed = [
            phone for phone, form in self._forms.items() if not form.follow(before, self._pad)
        ]
        self._overtaken = dict.fromkeys(closed, len(self._pad.rounds) > len(before.rounds))
        for phone in closed:
            del self._forms[phone]
        self.changed.emit()

    def state_for(self, phone: str, language: Language) -> Json:
        form, overtaken = self._forms.get(phone), self._overtaken.get(phone)
        is_busy = form is not None and form.has_news(self._pad)
        last_change = self._owner.last_change
        return {
            **pad_state.pad(self._pad, self._sheet_name, last_change, is_busy, language),
            "form": form and form_state.form(form, self._pad),
            "problem": "" if overtaken is None else score_pad.overtaken(is_same_round=overtaken),
        }

    def hear(self, phone: str, message: Message) -> bool:
        before, form = self._pad, self._forms.get(phone)
        match message:
            case PadRequest(sheet) if sheet == self._sheet_name:
                is_taken = self._take_request(phone, message)
            case Enter(name) | Write(name) if form and name == form.name:
                is_taken = self._fill_in(phone, form, message)
            case _:
                return False
        if self._pad is not before:
            self.written.emit(before)
        self.changed_for.emit(phone)
        return is_taken

    def _take_request(self, phone: str, request: PadRequest) -> bool:
        pad, number, owner = self._pad, request.number, self._owner
        contracts, lines = pad.setup.rules.contracts, pad.entries
        if request.wish not in pad_state.possible_wishes(pad, owner.last_change):
            return False
        self._overtaken.pop(phone, None)
        match request.wish:
            case PadWish.ROUND if number < len(contracts):
                self._open(phone, RoundForm(pad.new_draft(contracts[number])))
            case PadWish.CORRECT if number < len(lines):
                if isinstance(line := lines[number], PadRound):
                    self._open(phone, RoundForm(Draft.correcting(pad.setup.rules, number, line)))
                else:
                    self._open(phone, AdjustmentForm(number))
            case PadWish.FORGOTTEN:
                self._open(phone, RoundForm(pad.forgotten_draft(), is_forgotten=True))
            case PadWish.ADJUST:
                self._open(phone, AdjustmentForm(None))
            case PadWish.UNDO:
                owner.undo()
            case PadWish.STOP:
                owner.stop()
            case PadWish.PLAY_ON:
                owner.play_on()
            case PadWish.REMATCH:
                owner.start_rematch()
            case _:
                return False
        return True

    def _open(self, phone: str, form: Form) -> None:
        self._forms.pop(phone, None)
        self._forms[phone] = form
        if len(self._forms) > limits.PAGES:
            del self._forms[next(iter(self._forms))]

    def _fill_in(self, phone: str, form: Form, message: Enter | Write) -> bool:
        if isinstance(message, Enter) and message.field not in (Field.DISCARD, Field.REMOVE):
            return form.enter(self._pad, message)
        del self._forms[phone]  # Its own change must not count as somebody else's.
        if isinstance(message, Write):
            if not form.write(self._owner, message):
                self._forms[phone] = form
        elif message.field is Field.REMOVE and form.corrects is not None:
            self._owner.remove(form.corrects)
        return True

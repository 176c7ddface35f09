"""The forms for entering a round. Each is one page, with a row for each player."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.pad_draft import Draft
from rentz_desktop.engine.pad_rounds import HIGHEST_TYPED
from rentz_desktop.engine.parts import Part
from rentz_desktop.engine.players import Player
from rentz_desktop.ui.text import score_pad, terms
from rentz_desktop.ui.text.parts import part_symbol
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import ARROWS, ENTER_KEYS
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.stepper import Stepper

from .row_widgets import NamePlate, NumberKey, RoundPoints

_TWO_DIGITS = 10  # A typed digit goes on to the next player, so it cannot begin such a number.
_UP_AND_DOWN = (Qt.Key.Key_Up, Qt.Key.Key_Down)


class Form(QWidget):
    """A page on which a round is entered. Nothing on it moves while that is done."""

    changed = Signal(object)  # The next draft.

    def __init__(self, draft: Draft, question: str) -> None:
        super().__init__()
        self.draft, self.question = draft, question

    @property
    def missing(self) -> str:
        """What to tell the user for as long as the question has no whole answer."""
        raise NotImplementedError

    @property
    def is_wrong(self) -> bool:
        """Whether the answer has to be changed, and not merely completed."""
        return False

    @property
    def guidance(self) -> str:
        """What to tell the user while the round is being entered."""
        return self.missing

    def show_draft(self, draft: Draft, totals: Sequence[int]) -> None:
        """`totals` are those before this round."""
        self.draft = draft

    def take_key(self, event: QKeyEvent) -> None:
        """Act on a key that the screen has no use for."""


class _RowsForm(Form):
    """A form with one question."""

    def __init__(self, players: Sequence[Player], draft: Draft, question: str) -> None:
        super().__init__(draft, question)
        self.plates = [NamePlate(seat, player) for seat, player in enumerate(players)]
        self.rows = [across(gap=5).add(plate, stretch=100) for plate in self.plates]
        self._points = [RoundPoints() for _ in players]
        column = down(gap=6)
        for row, points in zip(self.rows, self._points, strict=True):
            column.add(across().add(row, stretch=1).add(points), stretch=100)
        self.setLayout(column.add(None))
        self.setFocusProxy(self.plates[0])

    def show_draft(self, draft: Draft, totals: Sequence[int]) -> None:
        super().show_draft(draft, totals)
        for seat, points in enumerate(draft.points):
            scored = points * draft.rules.factor(draft.pick)
            self._points[seat].show_points(scored, totals[seat] + scored)
            self.plates[seat].show_state(self._note(seat), self._mark(seat))

    def take_key(self, event: QKeyEvent) -> None:
        if Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9 and not event.isAutoRepeat():
            self._take_digit(event.key() - Qt.Key.Key_0)
        elif event.key() in _UP_AND_DOWN:
            self._go_to((self._seat + ARROWS[Qt.Key(event.key())]) % len(self.plates))

    @property
    def _seat(self) -> int:
        """The row that the keyboard is in, or was in last."""
        return next((s for s, plate in enumerate(self.plates) if plate is self.focusWidget()), 0)

    def _go_to(self, seat: int) -> None:
        self.setFocusProxy(self.plates[seat])  # So the keyboard comes back here after a dialog.
        self.plates[seat].select()

    def _take_digit(self, digit: int) -> None:
        """Act on a digit that was typed."""

    def _mark(self, seat: int) -> str:
        return ""

    def _note(self, seat: int) -> str:
        return ""


class _NamesForm(_RowsForm):
    """A question that is answered with names."""

    def __init__(self, players: Sequence[Player], draft: Draft, question: str) -> None:
        super().__init__(players, draft, question)
        for seat, plate in enumerate(self.plates):
            plate.key = str(seat + 1)
            plate.on_click(partial(self._on_tap, seat))

    def _with_name(self, seat: int) -> Draft:
        raise NotImplementedError

    def _on_tap(self, seat: int) -> None:
        self.changed.emit(self._with_name(seat))

    def _take_digit(self, digit: int) -> None:
        if 1 <= digit <= len(self.plates):
            self.changed.emit(self._with_name(digit - 1))


class TakerForm(_NamesForm):
    """Who took a card, or the last trick."""

    def __init__(self, players: Sequence[Player], draft: Draft, part: Part) -> None:
        super().__init__(players, draft, score_pad.question(part))
        self._part = part

    @property
    def missing(self) -> str:
        is_open = self._part in self.draft.open_parts
        return tr("Tap a name, or type its number.") if is_open else ""

    def _with_name(self, seat: int) -> Draft:
        return self.draft.with_taker(self._part, seat)

    def _mark(self, seat: int) -> str:
        return part_symbol(self._part) if self.draft.counts(self._part)[seat] else ""


class OrderForm(_NamesForm):
    def __init__(self, players: Sequence[Player], draft: Draft) -> None:
        super().__init__(players, draft, tr("In what order did they go out?"))

    @property
    def missing(self) -> str:
        said = tr("Tap the names in order, or type their numbers. A second tap takes one back.")
        return "" if self.draft.finished else said

    def _with_name(self, seat: int) -> Draft:
        return self.draft.with_next_out(seat)

    def _mark(self, seat: int) -> str:
        place = self.draft.places.get(seat)
        return "" if place is None else tr("{place} out").format(place=terms.place(place + 1))


class CountForm(_RowsForm):
    """How many of a rank, of a suit or of the tricks each player took."""

    def __init__(self, players: Sequence[Player], draft: Draft, part: Part) -> None:
        super().__init__(players, draft, score_pad.question(part))
        self._part, self._supply = part, draft.rules.supply(part)
        counts = range(self._supply + 1)
        self._keys = [[NumberKey(s, p, count) for count in counts] for s, p in enumerate(players)]
        for seat, keys in enumerate(self._keys):
            self.plates[seat].on_click(partial(self._go_to, seat))
            self.rows[seat].add(*keys, stretch=250 // len(keys))
            for key in keys:
                key.on_click(partial(self._on_tap, seat, key.count))

    @property
    def missing(self) -> str:
        entered = self.draft.entered(self._part)
        if not entered and not self.is_wrong:
            return tr("Tap or type each player’s number. What must follow is filled in.")
        return (
            "" if entered == self._supply else score_pad.miscount(self._part, entered, self._supply)
        )

    @property
    def guidance(self) -> str:
        if self._supply >= _TWO_DIGITS and not self.draft.said:
            return tr("Tap or type each player’s number. From 10 up, tap it or use the arrows.")
        is_worked_out = self.draft.worked_out(self._part)
        return self.missing or (score_pad.worked_out() if is_worked_out else "")

    @property
    def is_wrong(self) -> bool:
        return self._part in self.draft.wrong_parts

    def show_draft(self, draft: Draft, totals: Sequence[int]) -> None:
        super().show_draft(draft, totals)
        for seat, count in enumerate(draft.counts(self._part)):
            for key in self._keys[seat]:
                key.show_state(count, is_said=(self._part, seat) in draft.said)

    def take_key(self, event: QKeyEvent) -> None:
        """Left and Right change a count by one, which also reaches those above 9."""
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            count = self.draft.counts(self._part)[self._seat] or 0
            self._type(max(0, min(self._supply, count + ARROWS[Qt.Key(event.key())])))
        super().take_key(event)

    def _mark(self, seat: int) -> str:
        count = self.draft.counts(self._part)[seat]
        return "" if count is None else str(count)

    def _note(self, seat: int) -> str:
        return tr("worked out") if seat in self.draft.worked_out(self._part) else ""

    def _on_tap(self, seat: int, count: int) -> None:
        self._go_past(seat)
        self.changed.emit(self.draft.with_count(self._part, seat, count))

    def _take_digit(self, digit: int) -> None:
        self._type(digit)
        self._go_past(self._seat)

    def _type(self, count: int) -> None:
        self.changed.emit(self.draft.with_count(self._part, self._seat, count))

    def _go_past(self, seat: int) -> None:
        self._go_to(min(seat + 1, len(self.plates) - 1))


class PointsForm(_RowsForm):
    """The points as the players reckon them, for a rule that the game lacks."""

    def __init__(self, players: Sequence[Player], draft: Draft) -> None:
        super().__init__(players, draft, tr("How many points does each get?"))
        self._steppers = [
            Stepper(player.name, -HIGHEST_TYPED, HIGHEST_TYPED, points, step=10)
            for player, points in zip(players, draft.points, strict=True)
        ]
        for seat, stepper in enumerate(self._steppers):
            stepper.spin.setObjectName(f"points-{seat}")
            stepper.edited.connect(self._on_edited)
            self.rows[seat].add(stepper)
            self.plates[seat].setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.plates[seat].on_click(partial(self._go_to, seat))
        self.setFocusProxy(self._steppers[0].spin)
        self._steppers[0].spin.selectAll()

    @property
    def missing(self) -> str:
        return next(filter(None, (stepper.problem for stepper in self._steppers)), "")

    @property
    def is_wrong(self) -> bool:
        return bool(self.missing)

    @property
    def guidance(self) -> str:
        if self.missing:
            return self.missing
        if self.draft.pick.blind:
            return tr("Type a loss with a minus. The pad multiplies for the blind pick.")
        return tr("Type a loss with a minus.")

    def _note(self, seat: int) -> str:
        """What the player was said to have taken, which the typed points do not erase."""
        counts = {part: self.draft.counts(part)[seat] for part in self.draft.parts}
        return terms.dotted(*(score_pad.taken(part, n) for part, n in counts.items() if n))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter leads from field to field, and saves only from the last."""
        seat = next((s for s, each in enumerate(self._steppers[:-1]) if each.spin.hasFocus()), None)
        if event.key() in ENTER_KEYS and seat is not None:
            self._go_to(seat + 1)
        else:
            event.ignore()

    def _go_to(self, seat: int) -> None:
        self._steppers[seat].spin.setFocus(Qt.FocusReason.TabFocusReason)

    def _on_edited(self) -> None:
        points = tuple(stepper.spin.value() for stepper in self._steppers)
        self.changed.emit(replace(self.draft, typed=points))

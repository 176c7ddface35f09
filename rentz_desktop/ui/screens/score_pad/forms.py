"""The forms for entering a round. Each asks one question, and has a row for each player."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.pad_rounds import HIGHEST_TYPED
from rentz_desktop.engine.parts import Part
from rentz_desktop.engine.players import Player
from rentz_desktop.match.pad_entry import RoundEntry
from rentz_desktop.ui.text import score_pad, terms
from rentz_desktop.ui.text.parts import part_symbol
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import ARROWS, ENTER_KEYS
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.stepper import Stepper

from .row_widgets import NamePlate, NumberKey, RoundPoints

_UP_AND_DOWN = (Qt.Key.Key_Up, Qt.Key.Key_Down)


class Form(QWidget):
    # Both carry the next entry. A typist may be ahead of the screen, so only a tap turns the page.
    tapped = Signal(object)
    typed = Signal(object)

    def __init__(self, players: Sequence[Player], entry: RoundEntry, question: str) -> None:
        super().__init__()
        self.entry, self.question = entry, question
        self.plates = [NamePlate(seat, player) for seat, player in enumerate(players)]
        self.rows = [across(gap=5).add(plate, stretch=100) for plate in self.plates]
        self._points = [RoundPoints() for _ in players]
        column = down(gap=6)
        for row, points in zip(self.rows, self._points, strict=True):
            column.add(across().add(row, stretch=1).add(points), stretch=100)
        self.setLayout(column.add(None))
        self.setFocusProxy(self.plates[0])

    @property
    def missing(self) -> str:
        """What to tell the user for as long as the question has no whole answer."""
        raise NotImplementedError

    @property
    def is_wrong(self) -> bool:
        """Whether the answer has to be changed, and not merely completed."""
        return False

    def show_entry(self, entry: RoundEntry, totals: Sequence[int]) -> None:
        """`totals` are those before this round."""
        self.entry = entry
        for seat, points in enumerate(entry.points):
            scored = points * entry.rules.factor(entry.pick)
            self._points[seat].show_points(scored, totals[seat] + scored)
            self.plates[seat].show_state(self._taken(seat), self._mark(seat))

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

    def _taken(self, seat: int) -> str:
        parts = self.entry.parts if self.entry.typed is None else []
        counts = {part: self.entry.counts(part)[seat] for part in parts if len(parts) > 1}
        return " · ".join(score_pad.taken(part, count) for part, count in counts.items() if count)


class _NamesForm(Form):
    """A question that is answered with names."""

    def __init__(self, players: Sequence[Player], entry: RoundEntry, question: str) -> None:
        super().__init__(players, entry, question)
        for seat, plate in enumerate(self.plates):
            plate.key = str(seat + 1)
            plate.on_click(partial(self._on_tap, seat))

    def _with_name(self, seat: int) -> RoundEntry:
        raise NotImplementedError

    def _on_tap(self, seat: int) -> None:
        self.tapped.emit(self._with_name(seat))

    def _take_digit(self, digit: int) -> None:
        if 1 <= digit <= len(self.plates):
            self.typed.emit(self._with_name(digit - 1))


class TakerForm(_NamesForm):
    """Who took a card, or the last trick."""

    def __init__(self, players: Sequence[Player], entry: RoundEntry, part: Part) -> None:
        super().__init__(players, entry, score_pad.question(part))
        self._part = part

    @property
    def missing(self) -> str:
        is_open = self._part in self.entry.open_parts
        return tr("Tap a name, or type its number.") if is_open else ""

    def _with_name(self, seat: int) -> RoundEntry:
        return self.entry.with_taker(self._part, seat)

    def _mark(self, seat: int) -> str:
        return part_symbol(self._part) if self.entry.counts(self._part)[seat] else ""


class OrderForm(_NamesForm):
    def __init__(self, players: Sequence[Player], entry: RoundEntry) -> None:
        super().__init__(players, entry, tr("In what order did they go out?"))

    @property
    def missing(self) -> str:
        said = tr("Tap the names in order, or type their numbers. A second tap takes one back.")
        return "" if self.entry.finished else said

    def _with_name(self, seat: int) -> RoundEntry:
        return self.entry.with_next_out(seat)

    def _mark(self, seat: int) -> str:
        order = self.entry.order
        if seat not in order:
            return ""
        return tr("{place} out").format(place=terms.place(order.index(seat) + 1))


class CountForm(Form):
    """How many of a rank, of a suit or of the tricks each player took."""

    def __init__(self, players: Sequence[Player], entry: RoundEntry, part: Part) -> None:
        super().__init__(players, entry, score_pad.question(part))
        self._part, self._supply = part, entry.supply(part)
        counts = range(self._supply + 1)
        self._keys = [[NumberKey(s, p, count) for count in counts] for s, p in enumerate(players)]
        for seat, keys in enumerate(self._keys):
            self.plates[seat].on_click(partial(self._go_to, seat))
            self.rows[seat].add(*keys, stretch=250 // len(keys))
            for key in keys:
                key.on_click(partial(self._on_tap, seat, key.count))

    @property
    def missing(self) -> str:
        entered = self.entry.entered(self._part)
        if not entered and not self.is_wrong:
            return tr("Tap or type each player’s number. What must follow is filled in.")
        said = score_pad.entered_so_far(self._part, entered, self._supply)
        return "" if entered == self._supply else said

    @property
    def is_wrong(self) -> bool:
        entry = self.entry
        return None not in entry.counts(self._part) and self._part in entry.open_parts

    def show_entry(self, entry: RoundEntry, totals: Sequence[int]) -> None:
        super().show_entry(entry, totals)
        for seat, count in enumerate(entry.counts(self._part)):
            for key in self._keys[seat]:
                key.show_state(count, is_said=(self._part, seat) in entry.said)

    def take_key(self, event: QKeyEvent) -> None:
        """Left and Right change a count by one, which also reaches those above 9."""
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            count = self.entry.counts(self._part)[self._seat] or 0
            self._type(max(0, min(self._supply, count + ARROWS[Qt.Key(event.key())])))
        super().take_key(event)

    def _mark(self, seat: int) -> str:
        count = self.entry.counts(self._part)[seat]
        return "" if count is None else str(count)

    def _on_tap(self, seat: int, count: int) -> None:
        self._go_past(seat)
        self.tapped.emit(self.entry.with_count(self._part, seat, count))

    def _take_digit(self, digit: int) -> None:
        self._type(digit)
        self._go_past(self._seat)

    def _type(self, count: int) -> None:
        self.typed.emit(self.entry.with_count(self._part, self._seat, count))

    def _go_past(self, seat: int) -> None:
        self._go_to(min(seat + 1, len(self.plates) - 1))


class PointsForm(Form):
    """The points as the players reckon them, for a rule that the game lacks."""

    def __init__(self, players: Sequence[Player], entry: RoundEntry) -> None:
        super().__init__(players, entry, tr("How many points does each get?"))
        self._steppers = [
            Stepper(player.name, -HIGHEST_TYPED, HIGHEST_TYPED, points, step=10)
            for player, points in zip(players, entry.points, strict=True)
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
        self.typed.emit(replace(self.entry, typed=points))


def form_for(players: Sequence[Player], entry: RoundEntry, part: Part | None) -> Form:
    """`part` is what to ask about, if the round is entered by its counts."""
    if entry.typed is not None:
        return PointsForm(players, entry)
    if part is None:
        return OrderForm(players, entry)
    return (TakerForm if entry.supply(part) == 1 else CountForm)(players, entry, part)

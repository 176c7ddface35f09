"""What one phone is entering on a score pad: a round, or a penalty or bonus."""

import secrets
from dataclasses import replace
from typing import Protocol

from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.pad_draft import Draft
from rentz_desktop.engine.pad_rounds import LONGEST_NOTE
from rentz_desktop.engine.sheet import Adjustment
from rentz_desktop.match import pad_races
from rentz_desktop.remote.pad_messages import Enter, Field, Write
from rentz_desktop.ui.text import score_pad
from rentz_desktop.ui.text.names import tidy


class Writer(Protocol):
    """Whoever puts a finished form on the sheet."""

    @property
    def match(self) -> Pad: ...

    def write(self, draft: Draft) -> None: ...

    def write_adjustment(self, entry: Adjustment, index: int | None) -> None: ...


class RoundForm:
    """A round that is being entered or corrected. Each message about it quotes its `name`."""

    def __init__(self, draft: Draft, *, is_forgotten: bool = False) -> None:
        self.name, self.draft, self.is_forgotten = secrets.token_hex(4), draft, is_forgotten
        self.was_refused = False  # Whether the last tap tried to write it before it was whole.

    @property
    def corrects(self) -> int | None:
        """The line that this form replaces."""
        return self.draft.index if self.draft.is_correction else None

    @property
    def contracts(self) -> list[Contract]:
        """The contracts to choose among. A written round may have one that the rules have lost."""
        return list(dict.fromkeys((*self.draft.rules.contracts, self.draft.pick.contract)))

    def has_news(self, pad: Pad) -> bool:
        return self.draft.uses_typed or pad.has_news(self.draft)

    def follow(self, before: Pad, after: Pad) -> bool:
        """Keep its place through a change of the pad. Returns False if it has none any more."""
        moved = pad_races.draft_after(self.draft, before, after)
        self.draft = moved or self.draft
        return moved is not None

    def enter(self, pad: Pad, tap: Enter) -> bool:
        """Take one tap. Returns False if the form has no such button."""
        entered = self._with_result(tap) or self._with_choice(pad, tap)
        self.draft, self.was_refused = entered or self.draft, False
        return entered is not None

    def write(self, writer: Writer, typed: Write) -> bool:
        """Returns False, and writes nothing, unless the round is whole."""
        draft = replace(self.draft, typed=typed.points) if self.draft.uses_typed else self.draft
        self.was_refused = len(draft.points) != draft.rules.seats or not draft.finished
        if not self.was_refused:
            writer.write(draft)
        return not self.was_refused

    def _with_result(self, tap: Enter) -> Draft | None:
        draft, parts = self.draft, self.draft.parts
        if tap.seat >= draft.rules.seats or tap.part >= max(1, len(parts)):
            return None
        if not parts:
            return draft.with_next_out(tap.seat) if tap.field is Field.NAME else None
        part, supply = parts[tap.part], draft.rules.supply(parts[tap.part])
        if tap.field is Field.NAME and supply == 1:
            return draft.with_taker(part, tap.seat)
        is_count = tap.field is Field.COUNT and tap.value <= supply
        return draft.with_count(part, tap.seat, tap.value) if is_count else None

    def _with_choice(self, pad: Pad, tap: Enter) -> Draft | None:
        draft, number = self.draft, tap.value
        match tap.field:
            case Field.PLACE if number <= len(pad.rounds) and not draft.is_correction:
                index = pad.round_places[number]
                return replace(draft, index=index, chooser=pad.picks_before(index).next_chooser)
            case Field.CHOOSER if number < draft.rules.seats:
                return replace(draft, chooser=number)
            case Field.CONTRACT if number < len(self.contracts):
                return replace(draft, pick=Pick(self.contracts[number], draft.pick.blind))
            case Field.BLIND:
                return replace(draft, pick=Pick(draft.pick.contract, bool(number)))
            case Field.TYPED:
                return draft.typing_points(bool(number))
        return None


class AdjustmentForm:
    """A penalty or bonus. The page keeps its note and points until they are to be written."""

    def __init__(self, corrects: int | None) -> None:
        self.name, self.corrects = secrets.token_hex(4), corrects
        self.refused: Adjustment | None = None  # What could not be written.
        self.added: list[Adjustment] = []  # What others have written since this form opened.

    def has_news(self, pad: Pad) -> bool:
        return True

    def follow(self, before: Pad, after: Pad) -> bool:
        if self.corrects is not None:
            self.corrects = pad_races.line_after(self.corrects, before, after)
            return self.corrects is not None
        new = after.entries[len(before.entries) :][-1:]
        self.added += [entry for entry in new if isinstance(entry, Adjustment)]
        return pad_races.is_same_table(before, after) and not after.is_full

    def enter(self, pad: Pad, tap: Enter) -> bool:
        return False

    def is_repeat(self, entry: Adjustment) -> bool:
        """Whether somebody else has just written the same points."""
        return any(other.scores == entry.scores for other in self.added)

    def write(self, writer: Writer, typed: Write) -> bool:
        """Returns False, and writes nothing, for a faulty entry or the first try at a repeat."""
        entry = Adjustment(tidy(typed.note)[:LONGEST_NOTE].rstrip(), typed.points)
        is_doubted = self.is_repeat(entry) and entry != self.refused
        is_whole = len(entry.scores) == writer.match.setup.rules.seats
        if not is_whole or is_doubted or score_pad.adjustment_problem(entry):
            self.refused = entry
            return False
        writer.write_adjustment(entry, self.corrects)
        return True


Form = RoundForm | AdjustmentForm

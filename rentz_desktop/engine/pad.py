"""A score pad: a match that is played with real cards, so that only its results are known."""

from dataclasses import dataclass, field, replace
from typing import Any

from . import pad_record
from .actions import Pick
from .errors import Cause, RecordError
from .pad_rounds import PadRound
from .setup import Setup
from .sheet import ScoreSheet


@dataclass(frozen=True, slots=True)
class Pad:
    """A pad at one moment. Making one raises RecordError for the first round that cannot be."""

    setup: Setup  # Nothing is dealt, so its seed is unused.
    rounds: tuple[PadRound, ...] = ()
    sheet: ScoreSheet = field(init=False, compare=False)

    def __post_init__(self) -> None:
        sheet = ScoreSheet(self.setup.rules, self.setup.first_chooser)
        for number, played in enumerate(self.rounds, 1):
            if cause := _why_not(played.pick, sheet):
                raise RecordError(cause, action=str(played.pick.contract)).in_round(number)
            sheet = sheet.with_round(played.pick, played.scores(sheet.rules))
        object.__setattr__(self, "sheet", sheet)

    @classmethod
    def from_record(cls, data: object) -> "Pad":
        """Check a parsed pad. Raises RecordError, which names the round and the cause."""
        return cls(*pad_record.read(data))

    def to_record(self) -> dict[str, Any]:
        return pad_record.write(self.setup, self.rounds)

    def sheet_before(self, number: int) -> ScoreSheet:
        """The sheet as it stood when this round, counted from 1, was to be chosen."""
        return replace(self.sheet, results=self.sheet.results[: number - 1])

    def with_round(self, number: int, played: PadRound) -> "Pad":
        """The pad with this round corrected, or added if it is the next."""
        return replace(self, rounds=(*self.rounds[: number - 1], played, *self.rounds[number:]))

    def without_round(self, number: int) -> "Pad":
        """The later rounds move up, and so may get other choosers."""
        return replace(self, rounds=(*self.rounds[: number - 1], *self.rounds[number:]))

    def finished_early(self) -> "Pad":
        """The shortest match that begins with these rounds. Everyone still picks equally often."""
        rules, planned = self.setup.rules, self.setup.planned_picks or self.setup.rules.picks
        for picks in range(1, rules.picks):
            setup = replace(self.setup, rules=replace(rules, picks=picks), planned_picks=planned)
            try:
                shorter = replace(self, setup=setup)
            except RecordError:
                continue
            if shorter.sheet.results == self.sheet.results:
                return shorter
        return self


def _why_not(pick: Pick, sheet: ScoreSheet) -> Cause | None:
    if sheet.is_complete:
        return Cause.MATCH_OVER
    if pick.contract not in sheet.remaining(sheet.next_chooser):
        return Cause.NOT_AVAILABLE
    if pick.blind and not sheet.may_pick_blind:
        return Cause.NO_BLIND_PICK
    if sheet.must_pick_blind and not pick.blind:
        return Cause.MUST_PICK_BLIND
    return None

"""A score pad: a match that is played with real cards, so that only its results are known."""

from dataclasses import dataclass, field, replace
from typing import Any

from . import pad_record
from .actions import Pick
from .contracts import Contract
from .errors import Cause, RecordError
from .pad_draft import Draft
from .pad_picks import Picks
from .pad_rounds import MOST_ENTRIES, Entry, PadRound
from .setup import Setup
from .sheet import Adjustment, Irregularity, Result, ScoreSheet


@dataclass(frozen=True, slots=True)
class Pad:
    """What the players say has happened, at one moment. pad_edits.py changes its table and rules.

    Making one with too many entries raises RecordError.
    """

    setup: Setup  # Nothing is dealt, so its seed is unused.
    entries: tuple[Entry, ...] = ()
    extra_rounds: int = 0  # Agreed on beyond those of the rules.
    evening: str | None = None  # The linked sheets of one evening share this.
    first_names: tuple[str, ...] | None = None  # The names at the start, if they have changed.
    draft: Draft | None = None  # The round that is half entered.
    sheet: ScoreSheet = field(init=False, compare=False)

    def __post_init__(self) -> None:
        if len(self.entries) > MOST_ENTRIES:
            raise RecordError(Cause.PAD_FULL, most=MOST_ENTRIES)
        object.__setattr__(self, "sheet", self._sheet())

    @classmethod
    def from_record(cls, data: object) -> "Pad":
        """Check a parsed pad. Raises RecordError, which names the round and the cause."""
        return cls(*pad_record.read(data))

    def to_record(self) -> dict[str, Any]:
        content = self.setup, self.entries, self.extra_rounds, self.evening, self.first_names
        return pad_record.write(pad_record.Content(*content, self.draft))

    @property
    def rounds(self) -> list[PadRound]:
        return [entry for entry in self.entries if isinstance(entry, PadRound)]

    @property
    def round_places(self) -> list[int]:
        """Where a round can go among the entries: before each round, or at the end."""
        rounds = (i for i, entry in enumerate(self.entries) if isinstance(entry, PadRound))
        return [*rounds, len(self.entries)]

    @property
    def is_full(self) -> bool:
        return len(self.entries) == MOST_ENTRIES

    def rounds_before(self, index: int) -> int:
        """How many rounds stand before this place among the entries."""
        return sum(isinstance(entry, PadRound) for entry in self.entries[:index])

    def picks_before(self, index: int) -> Picks:
        picks = Picks(self.setup)
        for played in self.rounds[: self.rounds_before(index)]:
            picks.add(played.chooser, played.pick)
        return picks

    def names_at(self, index: int) -> list[str]:
        """Who sat in each seat at this place among the entries."""
        later = self.rounds[self.rounds_before(index) :]
        earlier_people = dict(later[0].played_by) if later else {}
        return [earlier_people.get(s, player.name) for s, player in enumerate(self.setup.players)]

    def new_draft(self, contract: Contract | None = None, index: int | None = None) -> Draft:
        """An empty round for whoever's turn it is, at the end unless an `index` is given."""
        index = len(self.entries) if index is None else index
        picks = self.picks_before(index)
        seat = picks.next_chooser
        pick = Pick(contract or picks.remaining(seat)[0], picks.is_blind_forced(seat))
        return Draft(self.setup.rules, index, seat, pick)

    def forgotten_draft(self) -> Draft:
        """An empty round before the first pick out of turn, or else before the last round."""
        places = self.round_places[:-1]
        results = zip(places, self.sheet.results, strict=True)
        gaps = (i for i, result in results if Irregularity.OUT_OF_TURN in result.irregularities)
        return self.new_draft(index=next(gaps, places[-1]))

    def has_news(self, draft: Draft) -> bool:
        """Whether a draft says anything that the sheet does not."""
        if not draft.is_correction:
            return not draft.is_blank
        written = self.entries[draft.index]
        assert isinstance(written, PadRound)
        return draft != Draft.correcting(draft.rules, draft.index, written)

    def with_draft_written(self, draft: Draft) -> "Pad":
        """The pad with a finished draft in its place. Whoever sat there then has played it."""
        played = draft.finished
        assert played is not None
        names = zip(self.names_at(draft.index), self.setup.players, strict=True)
        played = replace(
            played,
            played_by=tuple((s, name) for s, (name, now) in enumerate(names) if name != now.name),
            was_in_turn=self.was_in_turn(draft),
        )
        return self.with_entry(draft.index, played, replaces=draft.is_correction)

    def was_in_turn(self, draft: Draft) -> bool:
        """Whether a draft corrects a pick that was in turn before the players changed seats."""
        old = self.entries[draft.index] if draft.is_correction else None
        return isinstance(old, PadRound) and old.was_in_turn and old.chooser == draft.chooser

    def with_entry(self, index: int, entry: Entry, *, replaces: bool = False) -> "Pad":
        entries = (*self.entries[:index], entry, *self.entries[index + replaces :])
        return replace(self, entries=entries, draft=None)

    def without_entry(self, index: int) -> "Pad":
        """A finished pad stays finished, so that its evening still counts."""
        entries = (*self.entries[:index], *self.entries[index + 1 :])
        shorter = replace(self, entries=entries, draft=None)
        if self.sheet.is_complete and not shorter.sheet.is_complete:
            return replace(shorter, setup=replace(self.setup, ended=True))
        return shorter

    def _sheet(self) -> ScoreSheet:
        setup, picks, results, adjustments = self.setup, Picks(self.setup), list[Result](), []
        for entry in self.entries:
            if isinstance(entry, Adjustment):
                adjustments.append((len(results), entry))
                continue
            found = picks.irregularities(entry.chooser, entry.pick, entry.was_in_turn)
            scores = entry.scores(setup.rules)
            results.append(Result(entry.chooser, entry.pick, scores, found, entry.played_by))
            picks.add(entry.chooser, entry.pick)
        return ScoreSheet(
            setup.rules,
            setup.first_chooser,
            tuple(results),
            tuple(adjustments),
            self.extra_rounds,
            bool(setup.ended),
        )

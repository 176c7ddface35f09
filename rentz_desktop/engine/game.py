"""A match: its set-up and its deals."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from . import events, record
from .actions import Action, parse_action
from .deal import Deal
from .errors import Cause, IllegalAction
from .setup import Setup
from .sheet import ScoreSheet
from .shuffle import deal_hands
from .table import Phase, Table
from .view import Step, View


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """A match at one moment. It never changes: `apply` returns the next one."""

    setup: Setup
    deals: tuple[Deal, ...]  # The last is in progress, unless the match is over or was stopped.

    @classmethod
    def from_record(cls, data: object) -> "Game":
        """Replay a parsed record. Raises RecordError, which names the place and the cause."""
        return cls.begin(*record.read(data))

    @classmethod
    def begin(cls, setup: Setup, deals: tuple[Deal, ...] = ()) -> "Game":
        """The match after these deals, with the next one dealt if it is due."""
        if setup.ended:
            return cls(setup, deals)
        if not deals:
            table = Table.dealt(ScoreSheet(setup.rules, setup.first_chooser))
        elif deals[-1].to_move is None and deals[-1].table.phase is not Phase.MATCH_OVER:
            table = deals[-1].table.redealt()
        else:
            return cls(setup, deals)
        hands = deal_hands(setup.seed, setup.rules.seats, len(table.sheet.results), table.refusals)
        return cls(setup, (*deals, Deal.begin(table, hands)))

    def to_record(self) -> dict[str, Any]:
        return record.write(self.setup, self.deals)

    @property
    def is_stopped(self) -> bool:
        """Whether the players ended the match before its last round was over."""
        if not self.setup.ended:
            return False
        return not self.deals or self.deals[-1].table.phase is not Phase.MATCH_OVER

    @property
    def last_step(self) -> Step:
        """The latest event. A stop clears the table, so nothing of an unfinished deal is in it."""
        if not self.is_stopped:
            return self.deals[-1].steps[-1]
        rules, chooser = self.setup.rules, self.setup.first_chooser
        sheet = self.deals[-1].table.sheet if self.deals else ScoreSheet(rules, chooser)
        return Step(events.MatchEnded(), Table.stopped(sheet), ((),) * rules.seats)

    @property
    def table(self) -> Table:
        return self.last_step.table

    @property
    def sheet(self) -> ScoreSheet:
        return self.table.sheet

    @property
    def to_move(self) -> int | None:
        """The seat that decides next, or None when the match is over."""
        return None if self.setup.ended else self.deals[-1].to_move

    def legal_actions(self) -> tuple[Action, ...]:
        return () if self.setup.ended else self.deals[-1].legal

    def apply(self, action: Action | str) -> "Game":
        """The match after an action or its notation. Raises IllegalAction."""
        if self.setup.ended:
            raise IllegalAction(Cause.MATCH_OVER)
        deal = self.deals[-1].apply(parse_action(str(action)))
        return self.begin(self.setup, (*self.deals[:-1], deal))

    def view(self, seat: int) -> View:
        """All that this seat may know, and nothing else."""
        if seat not in range(self.setup.rules.seats):
            raise IndexError(f"there is no seat {seat!r} at this table")
        if self.is_stopped:
            return View(seat, self.table, (), (), tuple(deal.table for deal in self.deals))
        return self.deals[-1].view(seat, tuple(deal.table for deal in self.deals[:-1]))

    @property
    def round_scores(self) -> tuple[tuple[int, ...], ...]:
        return tuple(result.scores for result in self.table.sheet.results)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.table.sheet.totals

    @property
    def final_points(self) -> tuple[int, ...] | None:
        return self.table.sheet.final_points

    def steps_since(self, earlier: "Game") -> list[Step]:
        """What happened between an earlier moment of this match and now."""
        steps = [step for deal in self.deals[len(earlier.deals) - 1 :] for step in deal.steps]
        return steps[len(earlier.deals[-1].steps) :]

    def rewind(self) -> Iterator["Game"]:
        """The match as it stood before each action, the latest first."""
        setup = replace(self.setup, ended=None)
        for index in reversed(range(len(self.deals))):
            for deal in reversed(self.deals[index].history()):
                yield Game(setup, (*self.deals[:index], deal))

    def __repr__(self) -> str:
        return f"<Game in round {self.table.round_number} of {self.setup.rules.rounds}>"

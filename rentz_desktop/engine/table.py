"""The public state of a match, built by applying its events one by one."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from . import events, scoring
from .actions import Pick
from .cards import HAND_SIZE, Hand, Suit
from .events import Event
from .layout import Layout
from .rules import Rules
from .scoring import ScoredPart, Tariff
from .sheet import ScoreSheet
from .tricks import Trick

_NO_TRICK = Trick()


class Phase(Enum):
    NEVE = auto()  # The chooser has not looked at their cards, and may pick blind.
    PICKING = auto()
    PLAYING = auto()
    VOID = auto()  # Someone refused Rentz, so the cards will be dealt again.
    ROUND_OVER = auto()
    MATCH_OVER = auto()


class Table(NamedTuple):
    """What a spectator knows. It omits whose turn it is, which would show who may refuse Rentz."""

    sheet: ScoreSheet
    chooser: int
    refusals: int  # How often Rentz has been refused in this round.
    phase: Phase
    layout: Layout
    held: tuple[int, ...]  # How many cards each seat holds.
    pick: Pick | None = None
    trick: Trick = _NO_TRICK
    tricks: tuple[Trick, ...] = ()
    out: tuple[int, ...] = ()  # The seats that have gone out in Rentz, in order.
    log: tuple[Event, ...] = ()  # The events since the cards were dealt.

    @classmethod
    def dealt(cls, sheet: ScoreSheet, refusals: int = 0) -> "Table":
        """The table of the sheet's next round, with the cards just dealt."""
        rules, chooser = sheet.rules, sheet.next_chooser
        phase = Phase.NEVE if sheet.may_pick_blind else Phase.PICKING
        held = (HAND_SIZE,) * rules.seats
        return cls(sheet, chooser, refusals, phase, Layout(rules.opening_rank), held)

    @classmethod
    def stopped(cls, sheet: ScoreSheet) -> "Table":
        """The empty table of a match that the players have ended with the rounds on this sheet."""
        table = cls.dealt(replace(sheet, is_ended=True))
        return table._replace(held=(0,) * sheet.rules.seats).after(events.MatchEnded())

    def redealt(self) -> "Table":
        """The table of the next deal, after a refusal or a finished round."""
        return Table.dealt(self.sheet, self.refusals if self.phase is Phase.VOID else 0)

    def after(self, event: Event) -> "Table":
        log = (*self.log, event)
        match event:
            case events.Played(seat, card):
                held = (*self.held[:seat], self.held[seat] - 1, *self.held[seat + 1 :])
                if self.is_rentz:
                    return self._replace(log=log, held=held, layout=self.layout.after(card))
                return self._replace(log=log, held=held, trick=self.trick.after(seat, card))
            case events.TrickTaken():
                return self._replace(log=log, trick=_NO_TRICK, tricks=(*self.tricks, self.trick))
            case events.Looked():
                return self._replace(log=log, phase=Phase.PICKING)
            case events.Picked(_, pick):
                return self._replace(log=log, phase=Phase.PLAYING, pick=pick)
            case events.RefusalTurn():
                return self  # Logging this would reveal which seat is being asked.
            case events.Refused():
                return self._replace(log=log, phase=Phase.VOID, refusals=self.refusals + 1)
            case events.WentOut(seat):
                return self._replace(log=log, out=(*self.out, seat))
            case events.RoundEnded():
                return self._scored()._replace(log=log, phase=Phase.ROUND_OVER)
            case events.MatchEnded():
                return self._replace(log=log, phase=Phase.MATCH_OVER)
        return self._replace(log=log)

    def _scored(self) -> "Table":
        assert self.pick is not None
        table = self._replace(out=(*self.out, *self.holding)) if self.is_rentz else self
        scores = tuple(map(table.points, range(self.rules.seats)))
        return table._replace(sheet=self.sheet.with_round(self.pick, scores))

    @property
    def rules(self) -> Rules:
        return self.sheet.rules

    @property
    def is_scored(self) -> bool:
        return self.phase in (Phase.ROUND_OVER, Phase.MATCH_OVER)

    @property
    def round_number(self) -> int:
        """The number of the current round, counted from 1."""
        return len(self.sheet.results) + (not self.is_scored)

    @property
    def prizes(self) -> tuple[int, ...]:
        """The points for each place, if the contract is Rentz or is played as Rentz is."""
        return self.rules.prizes(self.pick.contract) if self.pick else ()

    @property
    def is_rentz(self) -> bool:
        """Whether the cards are laid in columns. A family's own layout contract counts too."""
        return bool(self.prizes)

    @property
    def refusal_order(self) -> list[int]:
        """The seats whose turn to refuse the picked contract comes up, in order."""
        if not (self.pick and self.is_rentz and self.refusals < self.rules.refusals):
            return []
        asks_chooser = self.rules.chooser_refuses and not self.pick.blind
        return self.rules.seats_from(self.chooser)[0 if asks_chooser else 1 :]

    @property
    def is_trick_complete(self) -> bool:
        return len(self.trick.cards) == self.rules.seats

    @property
    def factor(self) -> int:
        return self.rules.factor(self.pick) if self.pick else 1

    @property
    def tariff(self) -> Tariff:
        assert self.pick is not None
        return scoring.tariff(self.rules, self.pick.contract)

    @property
    def holding(self) -> list[int]:
        """The seats that still hold cards."""
        return [seat for seat, count in enumerate(self.held) if count]

    @property
    def played(self) -> Hand:
        """Every card that has been played in this deal."""
        return tuple(event.card for event in self.log if isinstance(event, events.Played))

    @property
    def voids(self) -> set[tuple[int, Suit]]:
        """Each seat that has failed to follow a suit, with that suit."""
        return {
            (seat, trick.cards[0].suit)
            for trick in (*self.tricks, self.trick)
            for seat, card in trick.plays
            if card.suit is not trick.led
        }

    @property
    def still_out(self) -> int:
        """How many of the cards that score have not been taken yet."""
        scoring_cards = self.tariff.per_card
        taken = sum(card in scoring_cards for trick in self.tricks for card in trick.cards)
        return len(scoring_cards) - taken

    def may_look(self, seat: int) -> bool:
        """Whether a seat may see its own cards."""
        return not (self.phase is Phase.NEVE and seat == self.chooser)

    def taken(self, seat: int) -> list[Trick]:
        return [trick for trick in self.tricks if trick.winner == seat]

    def scored_parts(self, seat: int) -> list[ScoredPart]:
        if self.pick is None:
            return []
        took_last = len(self.tricks) == HAND_SIZE and self.tricks[-1].winner == seat
        return self.tariff.scored_parts(self.taken(seat), self.factor, took_last=took_last)

    def points(self, seat: int) -> int:
        """What a seat has scored in this round so far, with the neve factor."""
        if seat in self.out:
            return self.prizes[self.out.index(seat)] * self.factor
        return sum(self.trick_points(trick) for trick in self.taken(seat))

    def trick_points(self, trick: Trick) -> int:
        """What a past trick is worth, or the present one as it stands."""
        is_last = len(self.tricks) >= HAND_SIZE - 1 and trick not in self.tricks[: HAND_SIZE - 1]
        return self.tariff.points(trick.cards, is_last=is_last) * self.factor

    def playable(self, hand: Hand) -> Hand:
        """The cards of a hand that would be legal if it were that player's turn."""
        return self.layout.playable(hand) if self.is_rentz else self.trick.playable(hand)

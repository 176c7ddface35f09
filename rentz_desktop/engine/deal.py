"""One deal: whose turn it is, which actions are legal, and what each action leads to."""

from dataclasses import dataclass
from functools import cached_property

from . import events
from .actions import Action, Call, Pick
from .cards import ACE, HAND_SIZE, Card, Hands
from .errors import Cause, IllegalAction
from .rules import AceRule
from .table import Phase, Table
from .view import Step, View

_Turn = tuple[int | None, tuple[Action, ...]]  # The seat to move, and its legal actions.
_DEAL_OVER: _Turn = None, ()


@dataclass(frozen=True)
class Deal:
    steps: tuple[Step, ...]
    actions: tuple[Action, ...]
    to_move: int | None  # None when the deal is over.
    legal: tuple[Action, ...]

    @classmethod
    def begin(cls, table: Table, hands: Hands) -> "Deal":
        return cls((Step(events.Dealt(), table, hands),), (), *_chooser_turn(table))

    @property
    def table(self) -> Table:
        return self.steps[-1].table

    @property
    def dealt(self) -> Hands:
        return self.steps[0].hands

    @cached_property
    def notation(self) -> tuple[tuple[str, ...], str]:
        """The hands and actions as record text. It is cached, as every save writes every deal."""
        *hands, actions = (" ".join(map(str, items)) for items in (*self.dealt, self.actions))
        return tuple(hands), actions

    def view(self, seat: int, earlier: tuple[Table, ...] = ()) -> View:
        legal = self.legal if seat == self.to_move else ()
        return View(seat, self.table, self.steps[-1].hand(seat), legal, earlier)

    def apply(self, action: Action) -> "Deal":
        if self.to_move is None or action not in self.legal:
            raise IllegalAction(
                self._problem(action), action=str(action), legal=" ".join(map(str, self.legal))
            )
        move = _Move(self.steps[-1])
        turn = move.make(self.to_move, action)
        return Deal((*self.steps, *move.steps), (*self.actions, action), *turn)

    def history(self) -> list["Deal"]:
        """The deal as it stood before each of its actions."""
        deal, earlier = Deal.begin(self.steps[0].table, self.dealt), []
        for action in self.actions:
            earlier.append(deal)
            deal = deal.apply(action)
        return earlier

    def _problem(self, action: Action) -> Cause:
        if self.to_move is None:
            return Cause.MATCH_OVER
        if isinstance(action, Card) and isinstance(self.legal[0], Card):
            if action not in self.steps[-1].hands[self.to_move]:
                return Cause.NOT_HELD
            return Cause.DOES_NOT_FIT if self.table.is_rentz else Cause.MUST_FOLLOW
        if isinstance(action, Pick) and self.table.pick is None:
            if action.contract not in self.table.sheet.remaining(self.to_move):
                return Cause.NOT_AVAILABLE
            if action.blind:
                return Cause.NO_BLIND_PICK
            if self.table.sheet.must_pick_blind:
                return Cause.MUST_PICK_BLIND
        return Cause.NOT_NOW


def _chooser_turn(table: Table) -> _Turn:
    blind = table.phase is Phase.NEVE
    picks = tuple(Pick(contract, blind) for contract in table.sheet.remaining(table.chooser))
    may_look = blind and not table.sheet.must_pick_blind
    return table.chooser, (Call.LOOK, *picks) if may_look else picks


class _Move:
    """Collects the steps from one action up to the next decision."""

    def __init__(self, last: Step) -> None:
        self.steps: list[Step] = []
        self._table, self._hands = last.table, last.hands
        self._rules = last.table.rules

    def make(self, seat: int, action: Action) -> _Turn:
        match action:
            case Card():
                place = (hand := self._hands[seat]).index(action)
                hand = hand[:place] + hand[place + 1 :]
                self._hands = (*self._hands[:seat], hand, *self._hands[seat + 1 :])
                self._emit(events.Played(seat, action))
                if self._table.is_rentz:
                    return self._after_rentz_card(seat, action)
                return self._after_trick_card(seat)
            case Pick():
                self._emit(events.Picked(seat, action))
                return self._ask_refusal(self._table.refusal_order)
            case Call.LOOK:
                self._emit(events.Looked(seat))
                return _chooser_turn(self._table)
            case Call.ACCEPT:
                order = self._table.refusal_order
                return self._ask_refusal(order[order.index(seat) + 1 :])
            case Call.REFUSE:
                self._emit(events.Refused(seat))
                return _DEAL_OVER
            case Call.PASS:
                return self._turn_of(self._next(seat))

    def _emit(self, event: events.Event) -> None:
        self._table = self._table.after(event)
        self.steps.append(Step(event, self._table, self._hands))

    def _next(self, seat: int) -> int:
        """The next seat that still holds cards."""
        following = (seat + 1) % len(self._hands)
        return following if self._hands[following] else self._next(following)

    def _turn_of(self, seat: int) -> _Turn:
        while not (cards := self._table.playable(self._hands[seat])):
            self._emit(events.Passed(seat))
            seat = self._next(seat)
        return seat, cards

    def _ask_refusal(self, seats: list[int]) -> _Turn:
        for seat in seats:
            self._emit(events.RefusalTurn(seat))
            if self._rules.has_ends_to_refuse(self._hands[seat]):
                return seat, (Call.ACCEPT, Call.REFUSE)
        return self._turn_of(self._table.chooser)

    def _after_trick_card(self, seat: int) -> _Turn:
        if len(self._table.trick.cards) < self._rules.seats:
            return self._turn_of(self._next(seat))
        winner = self._table.trick.winner
        self._emit(events.TrickTaken(winner))
        table = self._table
        if len(table.tricks) == HAND_SIZE or (table.tariff.ends_early and not table.still_out):
            return self._end_round()
        return self._turn_of(winner)

    def _after_rentz_card(self, seat: int, card: Card) -> _Turn:
        if not self._hands[seat]:
            self._emit(events.WentOut(seat))
            if len(self._table.holding) == 1:
                return self._end_round()
        elif card.rank == ACE and self._rules.ace is not AceRule.NONE:
            fitting = self._table.playable(self._hands[seat])
            optional = self._rules.ace is AceRule.MAY
            if fitting or optional:
                self._emit(events.ExtraMove(seat))
            if fitting:
                return seat, (*fitting, Call.PASS) if optional else fitting
        if card.rank == self._rules.lowest_rank and self._rules.skip:
            seat = self._next(seat)
            self._emit(events.Skipped(seat, card))
        return self._turn_of(self._next(seat))

    def _end_round(self) -> _Turn:
        self._emit(events.RoundEnded())
        if self._table.sheet.is_complete:
            self._emit(events.MatchEnded())
        return _DEAL_OVER

"""Finds the moves that are plainly wrong, from what the seat on turn knows for certain.

A move is dominated if another one scores at least as much for the seat in this round, wherever the
hidden cards lie and whatever the others play. There are two rules:

- Two cards of a suit are twins if no unseen card lies between them. Exchanging them changes no
  trick's taker, only where their points go. So a trick that is surely taken should get the twin
  that is worth more, and one that is surely lost should get the other.
- A move that makes sure of the best score still possible dominates those that do not, and one that
  makes sure of the worst is dominated by them.

While a trick's taker is in doubt, either twin may be right.
"""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from .kernel.position import Position
from .kernel.primitives import PASS, bit, count, suit_of


class Certainty(Enum):
    """What is certain about a move, and makes it dominate another or be dominated."""

    TWIN_TAKES = auto()
    TWIN_LOSES = auto()
    ALL_POINTS = auto()  # The seat takes all the points that are left.
    NO_POINTS = auto()
    GOES_OUT = auto()  # The seat lays its last card before anybody else moves.


class Flaw(NamedTuple):
    """Why a move is dominated."""

    better: tuple[int, ...]  # Each of these moves dominates it, and is not dominated itself.
    certainty: Certainty
    is_own: bool = False  # Whether the certainty is about the dominated move, and not the better.

    @property
    def has_twin(self) -> bool:
        return self.certainty in (Certainty.TWIN_TAKES, Certainty.TWIN_LOSES)


def flaws(position: Position) -> dict[int, Flaw]:
    """The dominated moves of the seat on turn. Only that seat's hand is read."""
    ends = {move: _certain_end(position, move) for move in _each(position.legal())}
    grades = {move: _grade(position, end) for move, end in ends.items()}
    top = max(grades.values())
    best = tuple(move for move in ends if grades[move] == top)
    found = {}
    for move, end in ends.items():
        if grades[move] < top and (certainty := ends[best[0]] or end):
            found[move] = Flaw(best, certainty, is_own=not ends[best[0]])
    if top or position.rules.is_rentz:
        return found
    twins = {card: flaw for card in best if (flaw := _twin_flaw(position, card, best))}
    best = tuple(move for move in best if move not in twins)
    return twins | {move: flaw._replace(better=best) for move, flaw in found.items()}


def sensible_moves(position: Position) -> list[int]:
    """The moves that are not dominated. If those surely score alike, only the most natural one."""
    dominated = flaws(position)
    moves = [move for move in _each(position.legal()) if move not in dominated]
    if _certain_end(position, moves[0]):
        return [most_natural(position, moves)]
    return moves


def most_natural(position: Position, moves: Iterable[int]) -> int:
    """What a person plays if it makes no difference: penalties and high cards are thrown first."""
    rules = position.rules

    def appeal(move: int) -> tuple[int, int]:
        points = rules.prices[move] if surely_takes(position, move) else -rules.prices[move]
        return points, -(move & 15) if rules.fair_share > 0 else move & 15

    return max(moves) if rules.is_rentz else max(moves, key=appeal)


def surely_takes(position: Position, card: int) -> bool:
    higher = _unseen(position) & _above(card)
    may_overtake = any(higher & ~position.lacks[seat] for seat in _others(position)[0])
    return _is_highest(position, card) and not may_overtake


def surely_loses(position: Position, card: int) -> bool:
    """Whether the card is beaten already, or a later seat will have to beat it."""
    if not _is_highest(position, card):
        return True
    unseen = _unseen(position) & suit_of(card)
    room = sum(position.held[s] for s in _others(position)[1] if unseen & ~position.lacks[s])
    return not unseen & _below(card) and count(unseen) > room


def _twin_flaw(position: Position, card: int, cards: Iterable[int]) -> Flaw | None:
    takes = surely_takes(position, card)
    has_same_fate = surely_takes if takes else surely_loses
    if not has_same_fate(position, card):
        return None
    worth = {
        twin: position.rules.prices[twin] * (1 if takes else -1)
        for twin in cards
        if suit_of(twin) == suit_of(card)
        and not _unseen(position) & (_above(twin) ^ _above(card))
        and has_same_fate(position, twin)
    }
    most = max(worth.values())
    better = tuple(twin for twin in worth if worth[twin] == most)
    certainty = Certainty.TWIN_TAKES if takes else Certainty.TWIN_LOSES
    return None if card in better else Flaw(better, certainty)


def _certain_end(position: Position, move: int) -> Certainty | None:
    """How the round ends for the seat after this move, if that is certain."""
    rules = position.rules
    if rules.is_rentz:
        return Certainty.GOES_OUT if _goes_out(position, move) else None
    kept, unseen = _each(position.hands[position.turn] & ~bit(move)), _unseen(position)
    scores_later = (
        rules.per_trick or rules.last_trick or position.unplayed & rules.scoring & ~bit(move)
    )
    if surely_takes(position, move):
        may_lose_later = any(unseen & _above(card) for card in kept)
        return None if scores_later and may_lose_later else Certainty.ALL_POINTS
    if surely_loses(position, move):
        may_take_later = any(unseen & _below(card) for card in kept)
        return None if scores_later and may_take_later else Certainty.NO_POINTS
    return None


def _grade(position: Position, end: Certainty | None) -> int:
    """1 for the best score that is still possible, −1 for the worst, and 0 if it is open."""
    if end is None:
        return 0
    if end is Certainty.GOES_OUT:
        return 1 if _pays_to_go_out(position) else -1
    return 1 if (end is Certainty.ALL_POINTS) == (position.rules.fair_share > 0) else -1


def _goes_out(position: Position, move: int) -> bool:
    """Whether the seat can go out before anybody else moves or, if that does not pay, has to."""
    seat = position.turn
    if move == PASS:
        return False
    after = Position(position.rules, seat)
    after.copy_from(position)
    after.play(move)
    if after.turn != seat:
        return not after.held[seat]
    outcomes = (_goes_out(after, following) for following in _each(after.legal()))
    return any(outcomes) if _pays_to_go_out(position) else all(outcomes)


def _pays_to_go_out(position: Position) -> bool:
    return bool(position.rules.prizes[0] > position.rules.prizes[position.rules.seats - 1])


def _is_highest(position: Position, card: int) -> bool:
    return not position.in_trick or bool(bit(card) & _above(position.best))


def _others(position: Position) -> tuple[list[int], list[int]]:
    """The seats that are still to play to this trick, and those that have played."""
    seats = position.rules.seats
    others = [(position.turn + offset) % seats for offset in range(1, seats)]
    to_come = seats - 1 - position.in_trick
    return others[:to_come], others[to_come:]


def _unseen(position: Position) -> int:
    return position.unplayed & ~position.hands[position.turn]


def _above(card: int) -> int:
    return suit_of(card) & -bit(card + 1)


def _below(card: int) -> int:
    return suit_of(card) & (bit(card) - 1)


def _each(moves: int) -> list[int]:
    return [move for move in range(64) if moves >> move & 1]

"""A hand from a game with real cards: reading what was typed, and checking that it can be so.

The user is seat 0, and the others follow in the order of play. This module loads the kernel.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from rentz_desktop.ai.encoding import contract_rules, mask_of, move_of
from rentz_desktop.ai.kernel.hand_sampler import HandSampler
from rentz_desktop.ai.kernel.position import Position
from rentz_desktop.ai.kernel.primitives import NOBODY, bit, count
from rentz_desktop.ai.kernel.rng import Rng
from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Call, Pick
from rentz_desktop.engine.cards import HAND_SIZE, Card, Suit, deck, rank_letter
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.deal import Deal
from rentz_desktop.engine.rules import NeveForced, Rules
from rentz_desktop.engine.sheet import ScoreSheet
from rentz_desktop.engine.table import Table
from rentz_desktop.engine.view import View
from rentz_desktop.i18n import tr

from .playback import played_on

ME = 0
Move = Card | Call  # The only call is a pass.

_FULL_DECK = [Card(suit, rank) for suit in Suit for rank in range(2, 15)]
_MOVES: dict[str, Move] = {str(card): card for card in _FULL_DECK}
_MOVES |= dict.fromkeys(("PASS", "PAS", "-", "–", "—"), Call.PASS)
# A suit's sign ends a card. Phones add an invisible mark to it, which makes it an emoji.
_SIGNS = {ord(sign): f"{letter} " for sign, letter in zip("♣♦♥♠♧♢♡♤", "CDHS" * 2, strict=True)}
_SIGNS[ord("\N{VARIATION SELECTOR-16}")] = ""
_WORD = re.compile(r"(?:10|[2-9TJQKA]) [CDHS]\b|[^\s,;./|]+", re.IGNORECASE)
_LONGEST_QUOTE = 12


class Impossible(ValueError):
    """What was entered cannot have happened. `text` is the English message, with placeholders."""

    def __init__(
        self, text: str, card: Move | str = "", seat: int = ME, other: Card | str = ""
    ) -> None:
        super().__init__(text)
        self.text, self.card, self.seat, self.other = text, card, seat, other


class Followed(NamedTuple):
    """Where a round stands after the moves that were entered."""

    table: Table
    turn: int | None  # None once the round is over.
    is_after_ace: bool
    view: View | None  # The user's, if the user is to lay or play a card.


def read_moves(typed: str) -> list[Move]:
    """Read cards such as "10H" or "q♠", and passes. Raises Impossible.

    A last word that is only the beginning of one is left out, since it is still being typed.
    """
    plain, moves = unicodedata.normalize("NFKC", typed).translate(_SIGNS), []
    for word in _WORD.finditer(plain):
        notation = word[0].upper().replace(" ", "").replace("T", "10")
        if notation in _MOVES:
            moves.append(_MOVES[notation])
        elif word.end() < len(plain) or not any(each.startswith(notation) for each in _MOVES):
            text = tr("“{card}” is not a card. Write a rank and a suit, such as 10♥ or QS.")
            raise Impossible(text, word[0][:_LONGEST_QUOTE])
    return moves


def checked_hand(seats: int, moves: Sequence[Move]) -> tuple[Card, ...]:
    """The user's cards, of which some may still be missing. Raises Impossible."""
    hand: list[Card] = []
    for card in moves:
        if not isinstance(card, Card):
            raise Impossible(tr("A pass belongs among the moves that were played."))
        _check_in_deck(seats, card)
        if card in hand:
            raise Impossible(tr("{card} is among your cards twice."), card)
        if len(hand) == HAND_SIZE:
            raise Impossible(tr("{card} is one too many: a hand has eight cards."), card)
        hand.append(card)
    return tuple(sorted(hand))


def picking_view(rules: Rules, left: Sequence[Contract], hand: tuple[Card, ...]) -> View:
    """The view of a chooser who has these contracts left."""
    table = _dealt(replace(rules, contracts=tuple(left)), ME)
    return View(ME, table, hand, tuple(map(Pick, left)))


def follow(
    rules: Rules, contract: Contract, leader: int, hand: tuple[Card, ...], moves: Sequence[Move]
) -> Followed:
    """Follow a round from its first card. Raises Impossible at the first move that cannot be."""
    position = Position(contract_rules(rules, contract), leader)
    position.give(ME, mask_of(hand))
    turns = []
    for move in moves:
        _check_move(position, move)
        turns.append((position.turn, move))
        position.play(move_of(move))
        _check_room(position, *turns[-1])
    start, pick = _dealt(replace(rules, refusals=0), leader), Pick(contract)
    plays = [(seat, move) for seat, move in turns if isinstance(move, Card)]
    table = played_on(start.after(events.Picked(leader, pick)), plays)
    view = None
    if position.turn == ME and _cards(position.legal()):
        # The engine needs whole hands. Any that fit will do, since the view shows none of them.
        held = HandSampler(position, None, Rng(0)).guess.hands
        dealt = (
            held[seat] | mask_of(c for s, c in plays if s == seat) for seat in range(rules.seats)
        )
        deal = Deal.begin(start, tuple(map(_cards, dealt))).apply(pick)
        for seat, move in turns:
            if (
                deal.to_move == seat and move in deal.legal
            ):  # The engine makes forced passes itself.
                deal = deal.apply(move)
        view = deal.view(ME)
    turn = None if position.turn == NOBODY else position.turn
    return Followed(table, turn, position.after_ace, view)


def _dealt(rules: Rules, chooser: int) -> Table:
    plain = replace(rules, neve=False, neve_forced=NeveForced.NEVER, picks=len(rules.contracts))
    return Table.dealt(ScoreSheet(plain, chooser))


def _cards(mask: int) -> tuple[Card, ...]:
    return tuple(card for card in _FULL_DECK if mask & bit(move_of(card)))


def _check_in_deck(seats: int, card: Card) -> None:
    if card not in deck(seats):
        text = tr("{card} is not in the deck for this many players, which starts at {other}.")
        raise Impossible(text, card, other=rank_letter(deck(seats)[0].rank))


def _check_move(position: Position, move: Move) -> None:
    seat, is_layout, mask = position.turn, position.rules.is_rentz, mask_of([move])
    if seat == NOBODY:
        raise Impossible(tr("The round was over before {card}."), move)
    if not isinstance(move, Card):
        if not is_layout:
            raise Impossible(tr("Nobody can pass in this contract."), move)
        if seat == ME and not position.legal() & mask:
            text = tr("You could not pass, since {card} fitted.")
            raise Impossible(text, _cards(position.legal())[0])
        return
    _check_in_deck(position.rules.seats, move)
    if not position.unplayed & mask:
        raise Impossible(tr("{card} has been played already."), move)
    if seat == ME and not position.hands[ME] & mask:
        raise Impossible(tr("{card} is not among your cards, but it was your turn."), move)
    if seat != ME and position.hands[ME] & mask:
        raise Impossible(tr("{card} is among your cards, but it was {name}’s turn."), move, seat)
    if is_layout and not position.fitting & mask:
        raise Impossible(tr("{card} did not fit in the columns yet."), move)
    if seat == ME and not position.legal() & mask:
        text = tr("You could not play {card}, since you had {other} to follow suit with.")
        raise Impossible(text, move, other=_cards(position.legal())[0])
    if position.lacks[seat] & mask and is_layout:
        raise Impossible(tr("{name} cannot hold {card}, after passing when it fitted."), move, seat)
    if position.lacks[seat] & mask:
        text = tr("{name} cannot hold {card}, after failing to follow that suit.")
        raise Impossible(text, move, seat)


def _check_room(position: Position, mover: int, move: Move) -> None:
    """Check that no group of seats must hold more of the unseen cards than it has cards."""
    others = range(ME + 1, position.rules.seats)
    for group in (group for size in range(len(others)) for group in combinations(others, size)):
        theirs = position.unplayed & ~position.hands[ME]
        for seat in set(others) - set(group):
            theirs &= position.lacks[seat]
        if count(theirs) > sum(position.held[seat] for seat in group):
            text = tr("{name} cannot have played {card}: then nobody could hold {other}.")
            if not isinstance(move, Card):
                text = tr("{name} cannot have passed: then nobody could hold {other}.")
            raise Impossible(text, move, mover, _cards(theirs)[0])

"""What the networks are told: first of a seat's situation, then of one move in it.

Only that seat's hand is read. Any change here calls for new weights.
"""

import cython

from .position import ContractRules, Position

if not cython.compiled:
    from .primitives import (
        APPRAISAL,
        MAX_INPUTS,
        PASS,
        ROWS,
        bit,
        count,
        ranks_in,
        suit_of,
        up_to_highest,
        zeros,
    )


class Features:
    """A list of inputs, each a row of weights and the amount by which it counts.

    A quantity has one row. A category has a row for each of its values, and uses one of them.
    """

    def __init__(self) -> None:
        self.rows = zeros(MAX_INPUTS)
        self.amounts = zeros(MAX_INPUTS)
        self.size = 0
        self.shared = 0  # So many inputs tell of the situation.
        self.output_row = 0
        self.next_row = 0
        self._first_move_row = 0
        self._seat = 0
        self._hand = 0
        self._unseen = 0
        self._slack = 0.0  # In Rentz, by how many free moves I lead the average rival.
        self._loose = 0.0  # What the unseen cards are worth.

    def describe_situation(self, position: Position, seat: int, appraising: bool) -> None:
        self._seat = seat
        self._hand = position.hands[seat]
        self._unseen = position.unplayed & ~self._hand
        self.output_row = ROWS * (APPRAISAL if appraising else self._head(position))
        self.size, self.next_row = 0, self.output_row + 1
        if position.rules.is_rentz:
            self._race(position)
            self._columns(position)
        else:
            self._trick(position)
            self._suits(position)
        self.shared, self._first_move_row = self.size, self.next_row

    def describe_move(self, position: Position, move: int) -> None:
        self.size, self.next_row = self.shared, self._first_move_row
        if position.rules.is_rentz:
            self._card_to_lay(position, move)
        else:
            self._card_in_suit(position.rules, move)
            self._card_in_trick(position, move)

    def _head(self, position: Position) -> int:
        """In Rentz: two, three or more are left. Otherwise: to lead, to follow or to discard."""
        if position.rules.is_rentz:
            return min(position.rules.seats - position.gone_out - 2, 2)
        if not position.in_trick:
            return 0
        return 1 if self._hand & suit_of(position.best) else 2

    def _quantity(self, amount: float) -> None:
        self.rows[self.size] = self.next_row
        self.amounts[self.size] = amount
        self.size += 1
        self.next_row += 1

    def _category(self, value: int, values: int) -> None:
        """The last value stands for all that are greater."""
        self._tally(min(value, values - 1))
        self.next_row += values

    def _pair(self, first: int, firsts: int, second: int, seconds: int) -> None:
        self._category(
            min(first, firsts - 1) * seconds + min(second, seconds - 1), firsts * seconds
        )

    def _tally(self, value: int) -> None:
        """One of several things that share the rows of a category."""
        self.rows[self.size] = self.next_row + value
        self.amounts[self.size] = 1.0
        self.size += 1

    # Trick contracts

    def _trick(self, position: Position) -> None:
        seats = position.rules.seats
        self._pair(seats - 3, 4, seats - 1 - position.in_trick, 6)
        self._category(position.held[self._seat] - 1, 8)
        self._quantity(position.rules.per_trick * position.rules.unit)
        self._quantity(position.trick_points * position.rules.unit if position.in_trick else 0.0)

    def _suits(self, position: Position) -> None:
        """Each suit's shape: void, alone in it, or my length with the unseen under and over it."""
        exits = masters = 0
        burden = exposed = self._loose = 0.0
        for suit in range(4):
            mine, unseen = ranks_in(self._hand, suit), ranks_in(self._unseen, suit)
            under, over = _under(unseen, mine), unseen & ~up_to_highest(mine)
            if mine:
                shape = min(count(mine) - 1, 3) * 4 + min(count(under), 3)
                self._tally(2 + shape * 3 + min(count(over), 2) if unseen else 50)
            else:
                self._tally(1 if unseen else 0)
            exits += count(_under(mine, unseen)) if unseen else 0
            masters += count(mine & ~up_to_highest(unseen))
            burden += _worth(position.rules, suit, mine)
            exposed += _worth(position.rules, suit, _under(unseen, _top(mine))) if mine else 0.0
            self._loose += _worth(position.rules, suit, unseen)
        self.next_row += 51
        self._pair(exits, 4, masters, 4)
        self._quantity(burden)
        self._quantity(exposed)
        self._quantity(self._loose)

    def _card_in_suit(self, rules: ContractRules, card: int) -> None:
        suit, rank = card >> 4, 1 << (card & 15)
        rest, unseen = ranks_in(self._hand, suit) & ~rank, ranks_in(self._unseen, suit)
        below = rank - 1
        self._pair(count(unseen & below), 8, count(unseen & ~below), 7)
        self._pair(count(rest & below), 4, count(rest & ~below), 4)
        # How well the cards that stay can duck, and how well they can win.
        under, over = count(_under(unseen, rest)), count(unseen & ~up_to_highest(rest))
        self._pair(1 + under if rest else 0, 6, over, 5)
        second = rest & (rest - 1)
        self._category(1 + count(_under(unseen, second)) if second else 0, 7)
        self._quantity(_worth(rules, suit, rank))
        self._quantity(_worth(rules, suit, unseen & below))
        self._quantity(_worth(rules, suit, unseen & ~below))
        self._quantity(_worth(rules, suit, rest & below))
        self._quantity(_worth(rules, suit, rest & ~below))

    def _card_in_trick(self, position: Position, card: int) -> None:
        """The chance that the card takes this trick, and what that would bring."""
        seats, suit, rank = position.rules.seats, card >> 4, 1 << (card & 15)
        to_come = seats - 1 - position.in_trick
        holders = followers = 0  # Of all opponents and of those to come, who may have the suit.
        seat = self._seat
        for offset in range(seats - 1):
            seat = seat + 1 if seat + 1 < seats else 0
            if self._unseen & suit_of(card) & ~position.lacks[seat]:
                holders += 1
                followers += offset < to_come
        self._pair(to_come - followers, 3, seats - 1 - holders, 4)

        unseen = ranks_in(self._unseen, suit)
        miss = 1 - 1.0 / max(holders, 1)  # That one of them lacks a given card.
        no_lower = _power(miss, count(unseen & (rank - 1)))
        no_higher = _power(miss, count(unseen & ~(rank - 1)))
        leads = not position.in_trick or (suit == position.best >> 4 and card > position.best)
        wins_if_they_duck = _power(1 - no_lower * (1 - no_higher), followers) if leads else 0.0
        wins_if_they_try = _power(no_higher, followers) if leads else 0.0
        discards = to_come - followers + followers * no_lower * no_higher
        trick_points = position.trick_points if position.in_trick else position.rules.per_trick
        stake = (trick_points + position.rules.prices[card]) * position.rules.unit
        elsewhere = self._loose - _worth(position.rules, suit, unseen)
        self._category(leads, 2)
        self._quantity(no_lower)
        self._quantity(no_lower * no_higher)
        self._quantity(wins_if_they_duck)
        self._quantity(wins_if_they_try)
        self._quantity(wins_if_they_duck * stake)
        self._quantity(wins_if_they_try * stake)
        self._quantity(wins_if_they_duck * discards * elsewhere)

    # Rentz

    def _race(self, position: Position) -> None:
        """How near everyone is to going out, and what the next place is worth."""
        seats, place, held = position.rules.seats, position.gone_out, position.held[self._seat]
        openings = position.fitting & self._unseen
        fewest, stuck, ahead = 8, 0, 0
        seat = following = preceding = position.next_holder(self._seat)
        while seat != self._seat:
            is_stuck = openings & ~position.lacks[seat] == 0
            self._tally(2 * (min(position.held[seat], 6) - 1) + is_stuck)
            fewest = min(fewest, position.held[seat])
            ahead += position.held[seat] < held
            stuck += is_stuck
            preceding, seat = seat, position.next_holder(seat)
        self.next_row += 12
        self._pair(seats - 3, 4, place, 3)
        self._category((self._seat - position.turn + seats) % seats, 6)
        self._pair(held - 1, 8, max(0, fewest - held + 2), 4)
        self._category(ahead, 4)
        self._pair(stuck, 3, openings & ~position.lacks[following] == 0, 2)
        self._category(count(openings), 6)
        self._category(position.held[following] - 1, 6)
        self._quantity((position.held[following] - held) / 3.0)
        self._quantity((position.held[preceding] - held) / 3.0)
        prize, scale = position.rules.prizes[place], position.rules.scale
        self._quantity(2 * (prize - position.rules.prizes[place + 1]) / scale)
        self._quantity((prize - position.rules.prizes[seats - 1]) / scale)

    def _columns(self, position: Position) -> None:
        """Who can wait longer: the moves that I have in hand, against those of the others."""
        opening = 1 << position.rules.opening_rank
        rivals = position.rules.seats - position.gone_out - 1
        free = needed = farthest = spare = held_up = harmless = 0
        for suit in range(4):
            mine, unseen = ranks_in(self._hand, suit), ranks_in(self._unseen, suit)
            upper, lower = mine & ~(opening - 1), mine & (2 * opening - 1)
            # The others' cards that must be laid before all of mine can be,
            up = unseen & ~(opening - 1) & up_to_highest(upper)
            down = unseen & (2 * opening - 1) & ~_under(0xFFFF, lower)
            # and those that must wait for one of mine.
            above, below = unseen & ~_under(0xFFFF, upper), unseen & up_to_highest(lower)
            self._tally(min(count(up), 4) * 3 + min(count(above), 2) if upper else 15)
            self._tally(16 + min(count(down), 4) * 3 + min(count(below), 2) if lower else 15)
            ready = _under(upper, up) | (lower & ~up_to_highest(down))
            free += count(ready)
            harmless += count(ready & ~((upper if above else 0) | (lower if below else 0)))
            needed += count(up | down)
            held_up += count(above | below)
            spare += count(unseen & ~(up | down | above | below))
            farthest = max(farthest, count(up), count(down))
        self.next_row += 31
        self._pair(free - 1 if free else 0, 5, position.held[self._seat] - free, 4)
        self._pair(harmless, 4, spare // rivals, 4)
        self._category(farthest, 6)
        self._category(held_up, 8)
        self._quantity(needed / 4.0)
        self._quantity(needed / (2.0 * rivals))
        self._quantity(spare / (2.0 * rivals))
        self._quantity(held_up / (2.0 * rivals))
        self._quantity(count(self._hand & position.fitting) / 3.0)
        self._slack = free - (spare + needed) / (1.0 * rivals)
        self._quantity(self._slack / 3)

    def _card_to_lay(self, position: Position, move: int) -> None:
        suit, rank, opening = move >> 4, move & 15, position.rules.opening_rank
        mine, unseen = ranks_in(self._hand, suit), ranks_in(self._unseen, suit)
        # The ranks to which this card opens the way.
        up = (mine | unseen) & ~((2 << rank) - 1) if rank >= opening else 0
        down = (mine | unseen) & ((1 << rank) - 1) if rank <= opening else 0
        if move == PASS:
            kind = 0
        elif rank == 14 and position.rules.ace_moves:
            kind = 2 if position.rules.ace_optional else 1
        elif rank == position.rules.lowest_rank and position.rules.skips:
            kind = 3
        else:
            kind = 5 if rank == opening else 4
        self._pair(kind, 6, position.after_ace, 2)
        self._category(_pattern_up(mine & up, count(up)), 64)
        self._category(_pattern_down((mine & down) >> position.rules.lowest_rank, count(down)), 64)

        needed = unseen & ((up & up_to_highest(mine)) | (down & ~_under(0xFFFF, mine)))
        given_away = unseen & (up | down) & ~needed
        self._pair(count(needed), 6, count(given_away), 5)
        # The others' cards that can be laid after this one, with no more of mine.
        released = _under(unseen & up, mine & up) | (unseen & down & ~up_to_highest(mine & down))
        self._pair(count(released & needed), 4, count(released & ~needed), 4)
        self._quantity(count(released) * self._slack / 6)
        self._quantity(count(needed) / 3.0)
        self._quantity(count(given_away) / 3.0)
        self._quantity(count(mine & (up | down)) / 2.0)
        self._quantity(1.0 if position.fitting & bit(move) else 0.0)
        self._quantity(1.0 if mine & up & 1 << 14 and position.rules.ace_moves else 0.0)
        self._quantity(1.0 if down and position.rules.skips else 0.0)


def _under(ranks: int, others: int) -> int:
    """Those of `ranks` that are lower than all of `others`."""
    return ranks & ~others & (others - 1)


def _top(ranks: int) -> int:
    return (up_to_highest(ranks) + 1) >> 1


def _worth(rules: ContractRules, suit: int, ranks: int) -> float:
    first = 512 * suit
    return rules.byte_values[first + (ranks & 255)] + rules.byte_values[first + 256 + (ranks >> 8)]


def _power(base: float, exponent: int) -> float:
    """For an exponent under 16, with no loop whose end the processor would have to guess."""
    square = base * base
    fourth = square * square
    low = (base if exponent & 1 else 1.0) * (square if exponent & 2 else 1.0)
    return low * (fourth if exponent & 4 else 1.0) * (fourth * fourth if exponent & 8 else 1.0)


def _pattern_up(mine: int, length: int) -> int:
    """Which cards of a run up to the Ace are mine, under 64. From the fifth they count as one."""
    mine >>= 15 - length
    return 1 << min(length, 5) | mine & 15 | (16 if mine >> 4 else 0)


def _pattern_down(mine: int, length: int) -> int:
    """The same for a run downwards, given with the lowest card as bit 0."""
    excess = max(0, length - 5)
    return 1 << min(length, 5) | mine >> excess | (1 if mine & ((1 << excess) - 1) else 0)

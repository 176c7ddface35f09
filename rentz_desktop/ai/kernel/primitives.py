"""Constants and operations that differ between Python and C. primitives.pxd has the C forms."""

from math import exp as exp
from math import log as log
from operator import mul
from typing import Any

PASS = 0  # No card has rank 0.
NOBODY = -1
MAX_SEATS = 6
MAX_CHOICES = 9  # A seat chooses among at most eight cards and a pass.
MAX_HISTORY = 320  # This holds 48 cards and the passes between them.
MAX_INPUTS = 64
MODELS = 4
CACHED = 4093  # This many hands' weights are cached. With a prime, every card affects the slot.
SOLVED = 65521  # The solver remembers this many positions.
UNBOUNDED = 1 << 29  # No score comes near this.

HIDDEN = 48
HEADS = 4
APPRAISAL = 3  # This head values a whole hand. The others rate moves.
ROWS = 384  # Each head has this many rows of HIDDEN weights.
WEIGHTS = HEADS * ROWS * HIDDEN

OWN_FACTS, RIVAL_FACTS = 36, 16
FACTS = OWN_FACTS + 3 * RIVAL_FACTS  # The refiner gets this many numbers for each card of a hand.
WIDTH = 96  # Each layer of the refiner has this many units.
REFINER_WEIGHTS = (FACTS + 5 * WIDTH) * WIDTH + WIDTH

count = int.bit_count


def zeros(size: int) -> list[Any]:
    """The initial value of what is an array in C."""
    return [0] * size


def bit(card: int) -> int:
    return 1 << card


def lowest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def up_to_highest(ranks: int) -> int:
    """Every rank from 0 to the highest of these."""
    return (1 << ranks.bit_length()) - 1


def under(ranks: int, others: int) -> int:
    """The `ranks` that are lower than all of `others`."""
    return ranks & ~others & (others - 1)


def suit_of(card: int) -> int:
    """Every card of this card's suit."""
    return 0xFFFF << (card & 48)


def ranks_in(cards: int, suit: int) -> int:
    return cards >> 16 * suit & 0xFFFF


def add_rows(
    sums: list[float],
    start: list[float],
    weights: list[float],
    rows: list[int],
    amounts: list[float],
    first: int,
    last: int,
) -> None:
    """Set `sums` to `start`, plus each of these rows of weights times its amount."""
    for row, amount in zip(rows[first:last], amounts[first:last], strict=True):
        if amount:
            line = weights[row * HIDDEN : (row + 1) * HIDDEN]
            start = [total + amount * weight for total, weight in zip(start, line, strict=True)]
    sums[:] = start


def rectified_dot(sums: list[float], weights: list[float], row: int) -> float:
    """The dot product of a row of weights with `sums`, whose negative values count as 0."""
    line = weights[row * HIDDEN : (row + 1) * HIDDEN]
    return sum(total * weight for total, weight in zip(sums, line, strict=True) if total > 0)


def set_layer(
    units: list[float], inputs: list[float], size: int, weights: list[float], first: int
) -> None:
    """Set WIDTH rectified units from `size` inputs. The weights hold one row for each input."""
    used = [index for index in range(size) if inputs[index]] or [0]  # Most inputs are 0.
    amounts = [inputs[index] for index in used]
    rows = [weights[first + index * WIDTH : first + (index + 1) * WIDTH] for index in used]
    units[:] = [max(0.0, sum(map(mul, amounts, column))) for column in zip(*rows, strict=True)]

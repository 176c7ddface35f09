"""Deals and players' seeds, derived from a match's seed.

Record version 1 fixes which cards a seed deals, so no change here may alter the deals.
"""

import hashlib
import itertools
import struct
from collections.abc import Iterator

from .cards import HAND_SIZE, Hands, deck

SEED_LIMIT = 2**53
_WORD_LIMIT = 2**32


def _words(label: str) -> Iterator[int]:
    """An endless stream of 32-bit numbers: SHA-256 in counter mode."""
    for block in itertools.count():
        yield from struct.unpack(">8I", hashlib.sha256(f"{label}:{block}".encode()).digest())


def deal_hands(seed: int, seats: int, finished_rounds: int, refusals: int) -> Hands:
    words = _words(f"rentz-deal:{seed}:{finished_rounds}:{refusals}")
    cards = list(deck(seats))
    for size in range(len(cards), 1, -1):
        # Skip words past the last whole multiple of `size`, as they would favour low positions.
        fair = _WORD_LIMIT - _WORD_LIMIT % size
        drawn = next(word for word in words if word < fair) % size
        cards[size - 1], cards[drawn] = cards[drawn], cards[size - 1]
    return tuple(tuple(sorted(cards[i : i + HAND_SIZE])) for i in range(0, len(cards), HAND_SIZE))


def player_seed(seed: int, seat: int) -> int:
    """A computer player's seed, from which the match's seed cannot be worked out."""
    return next(_words(f"rentz-player:{seed}:{seat}"))

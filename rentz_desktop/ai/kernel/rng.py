"""Random numbers that need no GIL, and are the same compiled or not."""

import cython

if not cython.compiled:
    from .primitives import count, lowest


class Rng:
    """Marsaglia's multiply-with-carry, which never overflows 64 bits and so needs no wrapping."""

    def __init__(self, seed: int) -> None:
        """The seed must be 60 random bits, since it is not hashed."""
        self._state = seed + 1

    def copy_from(self, other: "Rng") -> None:
        self._state = other._state

    def below(self, limit: int) -> int:
        return self._word() * limit >> 32

    def fraction(self) -> float:
        return self._word() / 4294967296.0

    def normal(self) -> float:
        """An approximately standard normal number."""
        return 2 * (self.fraction() + self.fraction() + self.fraction()) - 3

    def one_of(self, cards: int) -> int:
        for _ in range(self.below(count(cards))):
            cards &= cards - 1
        return lowest(cards)

    def _word(self) -> int:
        carry = self._state >> 32
        word = self._state - (carry << 32)
        self._state = 1791398085 * word + carry
        return word

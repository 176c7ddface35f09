"""What `trick_features` and `layout_features` share. They turn a position into network inputs.

A feature is one fact about a seat's situation or about a move, and owns some rows of weights.
A quantity has one row, which is multiplied by its amount. A category has a row for each value,
and a pair has one for each combination of two values. The last value stands for all greater ones.
"""

import cython

from .position import Position

if not cython.compiled:
    from .primitives import MAX_INPUTS, ROWS, zeros

# The weights fit only the features that they were trained on. After a change to any feature's
# size, order or meaning, raise this number and train again.
FEATURES_VERSION = 2


class Feature:
    """A run of rows in each head. With no sizes, it is a quantity."""

    def __init__(self, declared: list["Feature"], values: int = 1, second_values: int = 1) -> None:
        """Join the list of declared features, and take the rows that follow theirs."""
        # Row 0 of a head holds its output weights. The kernel is compiled without negative indices.
        self.first_row: int = declared[len(declared) - 1].end_row if declared else 1
        self.end_row: int = self.first_row + values * second_values
        self.values, self.second_values = values, second_values
        if self.end_row > ROWS:
            raise ValueError("the features need more rows than ROWS allows")
        declared.append(self)


class Inputs:
    """The network's inputs: first those of a seat's situation, then those of one move."""

    def __init__(self) -> None:
        self.rows = zeros(MAX_INPUTS)
        self.amounts = zeros(MAX_INPUTS)
        self.size = self.situation_size = self.output_row = 0
        self.seat = self.hand = self.unseen = 0
        # The situation's features work these out, and each move's features use them again.
        self.unseen_value = self.spare_moves = 0.0

    def start(self, position: Position, seat: int, head: int) -> None:
        """Begin a new situation. Features may read this seat's hand and no other."""
        self.seat, self.hand = seat, position.hands[seat]
        self.unseen = position.unplayed & ~self.hand
        self.size, self.output_row = 0, ROWS * head

    # features.pxd has these in C, for other modules to inline. Calls slow the search by 10%.
    if not cython.compiled:

        def quantity(self, feature: Feature, amount: float) -> None:
            self._add(feature.first_row, amount)

        def category(self, feature: Feature, value: int) -> None:
            self._add(feature.first_row + min(value, feature.values - 1), 1.0)

        def pair(self, feature: Feature, first: int, second: int) -> None:
            row = feature.first_row + min(first, feature.values - 1) * feature.second_values
            self._add(row + min(second, feature.second_values - 1), 1.0)

        def _add(self, row: int, amount: float) -> None:
            self.rows[self.size], self.amounts[self.size] = self.output_row + row, amount
            self.size += 1

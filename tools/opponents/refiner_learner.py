"""Fits the refiner to recorded playouts. Its layers are those of the kernel's `Refiner`."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from rentz_desktop.ai.kernel.primitives import FACTS, WIDTH
from rentz_desktop.ai.kernel.refiner import HAND_SHARE, SUIT_SHARE

Floats = NDArray[np.float32]

COLUMNS = FACTS + 5  # `MixedTable.record_deal` describes the last five.
SCORE_PER_RATING = 0.0055  # The policy's training ends at this temperature.
_POOLING_SHARES = np.array([1, SUIT_SHARE, HAND_SHARE], np.float32)
_MOMENTUM = 0.95
_WEIGHT_DECAY = 0.03
_OUTPUT_GAIN = 4.0  # Ratings differ by several points, and the layers start with smaller values.


@dataclass(frozen=True, slots=True)
class Batch:
    """Some close decisions, with their hands' cards as rows."""

    facts: NDArray[np.float16]
    pooling: csr_array  # For each close choice, three rows pick its card, its suit and its hand.
    decisions: NDArray[np.intp]  # This numbers the decision of each close choice.
    targets: Floats  # These are the corrections that the playouts call for.

    @classmethod
    def of(cls, rows: Floats) -> "Batch":
        place, suit, is_close, rating, score = rows[:, FACTS:].T
        hands, close = np.cumsum(place == 0) - 1, np.flatnonzero(is_close)
        groups = (np.arange(len(rows)), 4 * hands + suit.astype(np.intp), hands)
        sizes = [np.bincount(group)[group[close]] for group in groups]
        # The rows of a group follow each other, so a first row and a size describe it.
        firsts = [np.searchsorted(group, group[close]) for group in groups]
        size, first = np.column_stack(sizes).ravel(), np.column_stack(firsts).ravel()
        starts = np.concatenate([[0], np.cumsum(size)])
        members = np.arange(starts[-1]) + np.repeat(first - starts[:-1], size)
        shares = np.repeat(np.tile(_POOLING_SHARES, len(close)), size)
        pooling = csr_array((shares, members, starts), shape=(len(size), len(rows)))
        targets = (score / SCORE_PER_RATING - rating)[close]
        return cls(rows[:, :FACTS].astype(np.float16), pooling, hands[close], targets)

    def centred(self, values: Floats) -> Floats:
        """Each close choice's value, less the mean of its decision."""
        means = np.bincount(self.decisions, values) / np.bincount(self.decisions)
        return (values - means[self.decisions]).astype(np.float32)


class RefinerLearner:
    """Lowers the squared error of the differences between each decision's corrections."""

    def __init__(self, seed: int) -> None:
        rng = np.random.default_rng(seed)
        shapes = [(FACTS, WIDTH), (WIDTH, WIDTH), (3 * WIDTH, WIDTH), (WIDTH, WIDTH), (WIDTH, 1)]
        self.layers = [rng.standard_normal(shape, np.float32) / shape[0] ** 0.5 for shape in shapes]
        self._momenta = [np.zeros_like(layer) for layer in self.layers]

    def start_from(self, weights: Sequence[float]) -> None:
        """Take over what `learned` gave."""
        ends = np.cumsum([layer.size for layer in self.layers[:-1]])
        for layer, part in zip(self.layers, np.split(np.array(weights), ends), strict=True):
            layer[:] = part.reshape(layer.shape)
        self.layers[-1] /= _OUTPUT_GAIN

    def corrections(self, batch: Batch) -> Floats:
        return batch.centred(self._forward(batch)[-1])

    def gradients(self, batch: Batch) -> list[Floats]:
        """The gradient of half the squared error, for each layer."""
        facts, first, summaries, pooled, third, fourth, outputs = self._forward(batch)
        errors = _OUTPUT_GAIN * batch.centred(outputs - batch.targets)[:, None]
        at_fourth = errors * self.layers[4].T * (fourth > 0)
        at_third = at_fourth @ self.layers[3].T * (third > 0)
        at_pooled = (at_third @ self.layers[2].T).reshape(-1, WIDTH)
        at_summaries = batch.pooling.T @ at_pooled * (summaries > 0)
        at_first = at_summaries @ self.layers[1].T * (first > 0)
        inputs = (facts, first, pooled, third, fourth)
        slopes = (at_first, at_summaries, at_third, at_fourth, errors)
        return [values.T @ slope for values, slope in zip(inputs, slopes, strict=True)]

    def step(self, batch: Batch, rate: float) -> None:
        """Take a step of Muon, which goes equally far in every direction of a gradient."""
        gradients = self.gradients(batch)
        for layer, momentum, gradient in zip(self.layers, self._momenta, gradients, strict=True):
            momentum *= _MOMENTUM
            momentum += gradient
            layer -= rate * (_orthogonal(gradient + _MOMENTUM * momentum) + _WEIGHT_DECAY * layer)

    def learned(self) -> list[float]:
        """The weights, in the kernel's order."""
        layers = [*self.layers[:-1], _OUTPUT_GAIN * self.layers[-1]]
        return [weight for layer in layers for weight in layer.ravel().tolist()]

    def _forward(self, batch: Batch) -> tuple[Floats, ...]:
        facts = batch.facts.astype(np.float32)
        first = np.maximum(facts @ self.layers[0], 0)
        summaries = np.maximum(first @ self.layers[1], 0)
        pooled = (batch.pooling @ summaries).reshape(len(batch.targets), -1)
        third = np.maximum(pooled @ self.layers[2], 0)
        fourth = np.maximum(third @ self.layers[3], 0)
        outputs = _OUTPUT_GAIN * (fourth @ self.layers[4]).ravel()
        return facts, first, summaries, pooled, third, fourth, outputs


def _orthogonal(gradient: Floats) -> Floats:
    """Bring the singular values near 1, by the Newton-Schulz iteration with Muon's constants."""
    matrix: Floats = gradient / (np.linalg.norm(gradient) + 1e-9)
    for _ in range(5):
        square = matrix.T @ matrix
        matrix = 3.4445 * matrix + matrix @ (2.0315 * square @ square - 4.775 * square)
    return matrix

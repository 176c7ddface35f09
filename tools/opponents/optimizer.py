"""Gathers the gradient of one of the kernel's networks, and takes steps of Adam."""

from collections.abc import Sequence

import cython

from rentz_desktop.ai.kernel.features import Inputs
from rentz_desktop.ai.kernel.policy import Network

if not cython.compiled:
    from math import sqrt

    from rentz_desktop.ai.kernel.primitives import HIDDEN, WEIGHTS, zeros


class Optimizer:
    def __init__(self, weights: Sequence[float]) -> None:
        self.network = Network(weights)
        self._gradient = zeros(WEIGHTS)
        self._momentum = zeros(WEIGHTS)
        self._squares = zeros(WEIGHTS)
        self._slopes = zeros(HIDDEN)
        self._steps = 0

    def add_gradient(self, inputs: Inputs, hidden: list[float], slope: float) -> None:
        """Add `slope` times the gradient of the output that these inputs and hidden sums gave."""
        first = inputs.output_row * HIDDEN
        for unit in range(HIDDEN):
            active = slope if hidden[unit] > 0 else 0.0
            self._gradient[first + unit] += active * hidden[unit]
            self._slopes[unit] = active * self.network.weights[first + unit]
        for index in range(inputs.size):
            first, amount = inputs.rows[index] * HIDDEN, inputs.amounts[index]
            for unit in range(HIDDEN):
                self._gradient[first + unit] += amount * self._slopes[unit]

    def step(self, rate: float) -> None:
        self._steps += 1
        correction = sqrt(1 - 0.999**self._steps)
        for index in range(WEIGHTS):
            gradient, self._gradient[index] = self._gradient[index], 0.0
            # The tiny terms stop an unused weight's averages from becoming slow subnormal floats.
            self._momentum[index] = 0.9 * self._momentum[index] + 0.1 * gradient + 1e-20
            self._squares[index] = (
                0.999 * self._squares[index] + 0.001 * gradient * gradient + 1e-20
            )
            change = correction * self._momentum[index] / (sqrt(self._squares[index]) + 1e-3)
            self.network.weights[index] += rate * (change - 0.005 * self.network.weights[index])

    def learned(self) -> list[float]:
        """The weights. Those that no deal has used are set to 0, so that they compress well."""
        return [self.network.weights[i] * (self._squares[i] > 1e-16) for i in range(WEIGHTS)]

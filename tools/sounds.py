"""Synthesise the game's sounds into assets/sounds: filtered noise for cards, plucks for results."""

import math
import random
import struct
import wave
from collections.abc import Iterable
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 22_050
Samples = list[float]


def _rustle(seconds: float, attack: float, brightness: float, seed: int) -> Samples:
    """Noise that fades in and out. A lower brightness makes it duller."""
    rng, level, rumble, samples = random.Random(seed), 0.0, 0.0, []
    for index in range(round(seconds * RATE)):
        time = index / RATE
        level += brightness * (2 * rng.random() - 1 - level)
        rumble += 0.03 * (level - rumble)
        samples.append((level - rumble) * min(1, time / attack) * (1 - time / seconds) ** 3)
    return samples


def _pluck(hertz: float, seconds: float) -> Samples:
    """A struck string, somewhat like a cimbalom's."""
    times = [index / RATE for index in range(round(seconds * RATE))]
    return [
        min(1, time / 0.004)
        * (1 - time / seconds)
        * sum(
            math.sin(math.tau * hertz * partial * time)
            * math.exp(-4 * partial * time)
            / partial**1.5
            for partial in range(1, 6)
        )
        for time in times
    ]


def _mix(peak: float, parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Mix (start in seconds, samples) pairs, and scale the result so that its loudest is `peak`."""
    mixed: Samples = []
    for start, samples in parts:
        offset = round(start * RATE)
        mixed += [0.0] * (offset + len(samples) - len(mixed))
        for index, sample in enumerate(samples, offset):
            mixed[index] += sample
    loudest = max(map(abs, mixed))
    return [sample * peak / loudest for sample in mixed]


def sounds() -> dict[str, Samples]:
    tune = (392.0, 493.9, 587.3, 784.0)
    thud = [0.25 * sample for sample in _pluck(130, 0.05)]
    return {
        "deal": _mix(0.3, ((0.07 * i, _rustle(0.06, 0.004, 0.6, i)) for i in range(12))),
        "play": _mix(0.45, [(0, _rustle(0.09, 0.003, 0.4, 20)), (0, thud)]),
        "trick": _mix(0.3, [(0, _rustle(0.32, 0.12, 0.25, 21))]),
        "round": _mix(0.35, [(0, _pluck(tune[0], 0.7)), (0.13, _pluck(tune[2], 0.8))]),
        "match": _mix(0.45, ((0.15 * i, _pluck(hertz, 1.2)) for i, hertz in enumerate(tune))),
    }


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, samples in sounds().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * 32767) for s in samples)))


if __name__ == "__main__":
    main()

"""The patterns of the tables. Each is a square tile, which the game lays faintly over a colour."""

import math
from itertools import product

from . import stitch
from .palette import BLACK, BRONZE, GOLD, MADDER, SKY, STRAW
from .svg import document, line, num, place

_SIDE = 240


def _staggered(motif: str, pitch: int) -> str:
    """The motif on a lattice of rhombuses. Those on the tile's edge join up with the next tile."""
    steps = range(_SIDE // pitch + 1)
    spots = ((i, j) for i, j in product(steps, steps) if (i + j) % 2 == 0)
    return "".join(place(motif, i * pitch, j * pitch) for i, j in spots)


def _stars() -> str:
    return _staggered(stitch.blocks(stitch.STAR, 2.6, SKY, GOLD), 60)


def _lattice() -> str:
    hem = [(x, side * x) for x in range(-30, 30, 6) for side in (-1, 1)]
    crossing = stitch.scatter(sorted({*hem, (30, 30), (30, -30)}), 5, GOLD)
    knot = stitch.blocks(stitch.KNOT, 3, GOLD, STRAW)
    return _staggered(crossing + place(knot, 60) + place(knot, -60), 60)


def _planks() -> str:
    grain = ""
    for index, y in enumerate(range(5, _SIDE, 6)):
        swing, phase = 1.6 * math.sin(y / 13), y / 21
        wave = (
            f"{x} {num(y + swing * math.sin(phase + x * math.tau / _SIDE))}"
            for x in range(-10, _SIDE + 11, 10)
        )
        grain += line("M" + "L".join(wave), BLACK if index % 3 else STRAW, 0.3 + index * 7 % 5 / 6)
    return grain + line(f"M0 1H{_SIDE}M0 {_SIDE // 2 + 1}H{_SIDE}", "#000000", 2.4)


def _weave() -> str:
    threads = "".join(f"M0 {at}H{_SIDE}M{at} 0V{_SIDE}" for at in range(2, _SIDE, 4))
    star = stitch.blocks(stitch.STAR, 3.4, MADDER, BLACK)
    return line(threads, BRONZE, 0.5) + _staggered(star, 120)


def table_svgs() -> dict[str, str]:
    tiles = {"stars": _stars(), "lattice": _lattice(), "planks": _planks(), "weave": _weave()}
    return {name: document(tile, _SIDE, _SIDE) for name, tile in tiles.items()}

"""The part of the opponents that has to be fast.

Each module is plain Python, and also runs uncompiled. The .pxd file beside it gives Cython the C
types. The compiled search runs without the GIL, so its methods must create no Python objects.

A card is the number 16 × suit + rank, a set of cards is a 64-bit mask, and a move is a card or
PASS. `ai.encoding` translates from the engine.
"""

from importlib.util import find_spec


def is_compiled() -> bool:
    """Whether the search runs as C. It does not load the kernel."""
    spec = find_spec(f"{__name__}.policy")
    return spec is not None and not str(spec.origin).endswith((".py", ".pyc"))

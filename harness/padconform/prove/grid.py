"""The pads that are proved by default."""

from itertools import product
from typing import Final

from padconform.ops.pad import Pad

#: A crop, nothing, the one amount that is its own reverse, and a longer one.
_AMOUNTS: Final = (-2, 0, 1, 3)


def default_pads() -> list[Pad]:
    """In 1d, every pair of amounts; in 2d and 3d, each pair on each axis; and some of models."""
    pairs = list(product(_AMOUNTS, repeat=2))
    # Steps that share no factor with 16 bring each pair to each axis once, in other company.
    mixed = [
        sum((pairs[(number * step + shift) % len(pairs)] for step, shift in steps), ())
        for steps in (((1, 0), (1, 0)), ((1, 0), (7, 3)), ((1, 0), (7, 3), (11, 9)))
        for number in range(len(pairs))
    ]
    of_models = [(200, 200), (3, 3, 3, 3), (0, 7, 0, 11), (2, 2, 2, 2), (1,) * 6, (3,) * 6]
    return sorted(map(Pad, dict.fromkeys([*pairs, *mixed, *of_models])), key=lambda pad: pad.dims)

"""Lists the pads whose lowering is to be proved: a default set, or those that --pad names."""

import re
from dataclasses import dataclass
from itertools import product
from typing import Final

from padconform.ops.pad import Pad

#: A crop, no pad, a border of 1 (which is its own reverse), and a longer border.
_AMOUNTS: Final = (-2, 0, 1, 3)


@dataclass(frozen=True)
class EveryPad:
    """Stands for all pads of this many axes. Its amounts are an input of the program."""

    dims: int


EVERY_PAD: Final = (EveryPad(1), EveryPad(2), EveryPad(3))


def parse_pads(text: str) -> tuple[Pad | EveryPad, ...]:
    if match := re.fullmatch(r"any(?:([123])d)?", text.strip().lower()):
        return (EveryPad(int(match[1])),) if match[1] else EVERY_PAD
    pad = Pad.parse(text)
    pad.validate((), pad.default_entry)
    return (pad,)


def default_pads() -> list[Pad]:
    """List the default pads: each pair of amounts on each axis in 1d to 3d, and models' pads."""
    pairs = list(product(_AMOUNTS, repeat=2))
    # Each axis walks the 16 pairs with its own (step, shift). A step coprime to 16 visits every
    # pair once, and different steps vary which pairs meet.
    mixed = [
        sum((pairs[(index * step + shift) % len(pairs)] for step, shift in steps), ())
        for steps in (((1, 0), (1, 0)), ((1, 0), (7, 3)), ((1, 0), (7, 3), (11, 9)))
        for index in range(len(pairs))
    ]
    from_models = [(200, 200), (3, 3, 3, 3), (0, 7, 0, 11), (2, 2, 2, 2), (1,) * 6, (3,) * 6]
    return sorted(map(Pad, dict.fromkeys([*pairs, *mixed, *from_models])), key=lambda pad: pad.dims)

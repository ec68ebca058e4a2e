"""Pads as models use them. docs/suites.md says where each family is found."""

import random
from collections.abc import Callable
from typing import Final

from padconform.generate.draw import Drawer, Geometry
from padconform.values.op import Shape

#: Half an STFT's window, that less half a hop, and the reach of a vocoder's convolutions.
_AUDIO_PADS: Final = (3, 9, 27, 128, 200, 256, 384, 512)


def _size(rng: random.Random, low: int, high: int) -> int:
    """Never a multiple of 8: round sizes fill their vectors and tiles, and hide most faults."""
    while (size := rng.randint(low, high)) % 8 == 0:
        pass
    return size


def _photo(rng: random.Random) -> Shape:
    return 1, 3, _size(rng, 200, 700), _size(rng, 200, 700)


def _image_stem(drawer: Drawer) -> Geometry:
    return _photo(drawer.random), (drawer.deal("stem", (3, 4)),) * 4


def _residual_block(drawer: Drawer) -> Geometry:
    channels = drawer.deal("channels", (16, 32, 48, 64))
    return (1, channels, *(_size(drawer.random, 20, 130) for _ in range(2))), (1, 1, 1, 1)


def _up_to_a_multiple(drawer: Drawer) -> Geometry:
    shape, multiple = _photo(drawer.random), drawer.deal("multiple", (8, 16, 32))
    return shape, (0, -shape[-1] % multiple, 0, -shape[-2] % multiple)


def _audio(drawer: Drawer) -> Geometry:
    return (1, 1, _size(drawer.random, 1000, 48000)), (drawer.deal("audio", _AUDIO_PADS),) * 2


def _separable_filter(drawer: Drawer) -> Geometry:
    both = (drawer.deal("filter", (1, 2, 3, 5, 7)),) * 2
    return _photo(drawer.random), (*both, 0, 0) if drawer.deal("across", (True, False)) else (
        0,
        0,
        *both,
    )


def _volume_stem(drawer: Drawer) -> Geometry:
    return (1, 1, *(_size(drawer.random, 20, 100) for _ in range(3))), (3,) * 6


#: How each family is drawn, and how many of every ten cases it gets.
FAMILIES: Final[dict[str, tuple[Callable[[Drawer], Geometry], int]]] = {
    "image stem": (_image_stem, 2),
    "residual block": (_residual_block, 2),
    "up to a multiple": (_up_to_a_multiple, 2),
    "audio": (_audio, 2),
    "separable filter": (_separable_filter, 1),
    "volume stem": (_volume_stem, 1),
}

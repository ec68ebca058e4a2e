"""Draws pads as real models use them. docs/reference/suites.md describes each family.

`sampler.deal(name, values)` draws from a named, shuffled deck: all values come before any repeats.
"""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import Final, NamedTuple

from padconform.generate.draw import Geometry, Sampler
from padconform.ops.multiple import Multiple
from padconform.values.case import Case
from padconform.values.neighbours import BEFORE
from padconform.values.op import Shape

#: Half an STFT window, the same minus half a hop, and the pads of a vocoder's convolutions.
_AUDIO_PADS: Final = (3, 9, 27, 128, 200, 256, 384, 512)
_MULTIPLES: Final = (8, 16, 32)


def _size(rng: random.Random, low: int, high: int) -> int:
    """Draw a size that is no multiple of 8. Multiples fill vectors and tiles, hiding faults."""
    while (size := rng.randint(low, high)) % 8 == 0:
        pass
    return size


def _image_shape(rng: random.Random) -> Shape:
    return 1, 3, _size(rng, 200, 700), _size(rng, 200, 700)


def _image_stem(sampler: Sampler) -> Geometry:
    return _image_shape(sampler.random), (sampler.deal("stem", (3, 4)),) * 4


def _residual_block(sampler: Sampler) -> Geometry:
    channels = sampler.deal("channels", (16, 32, 48, 64))
    return (1, channels, *(_size(sampler.random, 20, 130) for _ in range(2))), (1, 1, 1, 1)


def _up_to_a_multiple(sampler: Sampler) -> Geometry:
    shape, multiple = _image_shape(sampler.random), sampler.deal("multiple", _MULTIPLES)
    return shape, (0, -shape[-1] % multiple, 0, -shape[-2] % multiple)


def _audio(sampler: Sampler) -> Geometry:
    return (1, 1, _size(sampler.random, 1000, 48000)), (sampler.deal("audio", _AUDIO_PADS),) * 2


def _separable_filter(sampler: Sampler) -> Geometry:
    amounts = (sampler.deal("filter", (1, 2, 3, 5, 7)),) * 2
    shape, horizontal = _image_shape(sampler.random), sampler.deal("across", (True, False))
    return shape, (*amounts, 0, 0) if horizontal else (0, 0, *amounts)


def _volume_stem(sampler: Sampler) -> Geometry:
    return (1, 1, *(_size(sampler.random, 20, 100) for _ in range(3))), (3,) * 6


def _between(*choices: str) -> Callable[[Sampler, Case], Case]:
    """Return a function that puts a pad between other ops, drawn from `choices`.

    A choice names the ops before the pad, then `|`, then the ops after it, as in "relu | conv".
    """

    def layer(sampler: Sampler, pad: Case) -> Case:
        before, after = (
            tuple(side.split()) for side in sampler.deal(str(choices), choices).split("|")
        )
        before = tuple(name for name in before if pad.dtype in BEFORE[name].dtypes)
        shape = pad.shape  # `size_before` gives the input size that an op needs for an output size.
        for name in reversed(before):
            shape = shape[: -pad.dims] + tuple(map(BEFORE[name].size_before, shape[-pad.dims :]))
        return replace(pad, shape=shape, before=before, after=after)

    return layer


def _computed_multiple(sampler: Sampler, pad: Case) -> Case:
    """Add ops after a pad that rounds sizes up. If dynamic, the pad computes its amounts."""
    layer = _between("| conv", "| sub conv", "| strided")(sampler, pad)
    multiple = next(
        size
        for size in _MULTIPLES
        if Multiple((size, size)).amounts(pad.shape) == [*pad.op.margins]
    )
    return replace(layer, op=Multiple((multiple, multiple))) if pad.dynamic else layer


def _with_1d_convolution(sampler: Sampler, pad: Case) -> Case:
    return replace(pad, after=("rowconv" if pad.op.margins[0] else "colconv",))


class Family(NamedTuple):
    """One way in which models use a pad, such as at the start of an image network."""

    #: Draws an input shape and its pad amounts.
    geometry: Callable[[Sampler], Geometry]
    #: How many of every ten drawn test programs (`Case`s) are of this family.
    share: int
    #: Puts a drawn pad between the ops that surround it in such models.
    layer: Callable[[Sampler, Case], Case]


FAMILIES: Final = {
    "image stem": Family(_image_stem, 2, _between("| conv7", "scale | conv7", "| conv9")),
    "residual block": Family(
        _residual_block,
        2,
        _between(
            "norm relu | conv", "relu | strided", "upsample | conv", "norm | depthwise", "| pool"
        ),
    ),
    "up to a multiple": Family(_up_to_a_multiple, 2, _computed_multiple),
    "audio": Family(_audio, 2, _between("| frames", "leaky | dilated", "| conv7", "| strided")),
    "separable filter": Family(_separable_filter, 1, _with_1d_convolution),
    "volume stem": Family(_volume_stem, 1, _between("| conv", "| strided")),
}

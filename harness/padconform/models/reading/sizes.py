"""Realistic sizes for the dynamic axes of a model whose file has no example inputs."""

from collections.abc import Mapping, Sequence
from enum import Enum
from itertools import product
from typing import Final

from padconform.models.reading.inputs import Declared
from padconform.values.op import Shape


class _Role(Enum):
    """What an axis seems to be, with the sizes to try. The first is odd, and the second round."""

    BATCH = "batch"
    CHANNELS = "channels"
    TOKENS = (61, 64, 16, 128, 256, 512, 8)
    #: At 224, a style-transfer net takes over five minutes on a software Vulkan device.
    HEIGHT = (99, 128, 64, 224, 256, 512, 32)
    WIDTH = (107, 128, 96, 224, 256, 512, 32)
    SAMPLES = (16_001, 16_384, 512, 24_000, 65_536, 1024, 256)
    FRAMES = (301, 256, 64, 100, 1024, 3000, 16)
    VOXELS = (19, 32, 16, 24, 48, 64, 8)


_LEVELS: Final = len(_Role.TOKENS.value)
_BATCHES_AND_CHANNELS: Final = ((2, 3), (1, 1), (1, 3), (3, 3))
_FEW_CHANNELS: Final = (1, 2, 3, 4)


def _role(each: Declared, axis: int) -> _Role:
    sizes, rank = each.sizes, len(each.sizes)
    if axis == 0 and (rank > 1 or "batch" in "".join(each.symbols).lower()):
        return _Role.BATCH
    if rank == 4 and sizes[3] in _FEW_CHANNELS:
        return _Role.HEIGHT if axis == 1 else _Role.WIDTH
    if axis == 1 and (rank > 3 or (rank == 3 and sizes[2] is None)):
        return _Role.CHANNELS
    if rank > 3:
        return _Role.VOXELS if rank > 4 else _Role.HEIGHT if axis == 2 else _Role.WIDTH
    if each.is_integral:
        return _Role.TOKENS
    is_sound = axis == rank - 1 and (rank < 3 or sizes[1] in (None, 1, 2))
    return _Role.SAMPLES if is_sound else _Role.FRAMES


def shapes_to_try(
    declared: Sequence[Declared], given: Mapping[str, Shape], round_first: bool = False
) -> list[dict[str, Shape]]:
    """Best first. Axes with one symbol get one size, which `given` may settle."""

    def symbol(each: Declared, axis: int) -> object:
        return (each.symbols and each.symbols[axis]) or (each.name, axis)

    known = {x.name: x.example.shape for x in declared if x.example is not None} | dict(given)
    axes = [(each, axis) for each in declared for axis, n in enumerate(each.sizes) if n is None]
    roles = {symbol(*at): _role(*at) for at in reversed(axes)}
    roles |= {symbol(*at): _Role.BATCH for at in axes if _role(*at) is _Role.BATCH}
    settled = {symbol(x, axis): known[x.name][axis] for x, axis in axes if x.name in known}
    found = []
    for (batch, channels), level in product(_BATCHES_AND_CHANNELS, range(round_first, _LEVELS)):
        few = {_Role.BATCH: batch, _Role.CHANNELS: channels}
        sizes = {name: few.get(role) or int(role.value[level]) for name, role in roles.items()}
        sizes |= settled
        shapes = {
            x.name: known.get(x.name)
            or tuple(sizes[symbol(x, axis)] if n is None else n for axis, n in enumerate(x.sizes))
            for x in declared
        }
        found += [] if shapes in found else [shapes]
    return found

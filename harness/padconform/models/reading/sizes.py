"""Chooses typical sizes for the dynamic axes of a model whose file has no example inputs."""

from collections.abc import Mapping, Sequence
from enum import Enum
from itertools import product
from typing import Final

from padconform.models.reading.inputs import InputSpec
from padconform.values.op import Shape


class _Role(Enum):
    """An axis's likely role, with sizes to try. The first size is odd, the second a power of 2."""

    BATCH = "batch"
    CHANNELS = "channels"
    TOKENS = (61, 64, 16, 128, 256, 512, 8)
    #: At 224, a style-transfer net takes over five minutes on a software Vulkan device.
    HEIGHT = (99, 128, 64, 224, 256, 512, 32)
    WIDTH = (107, 128, 96, 224, 256, 512, 32)
    SAMPLES = (16_001, 16_384, 512, 24_000, 65_536, 1024, 256)
    FRAMES = (301, 256, 64, 100, 1024, 3000, 16)
    VOXELS = (19, 32, 16, 24, 48, 64, 8)


#: How many sizes each role offers.
_LEVELS: Final = len(_Role.TOKENS.value)
_BATCHES_AND_CHANNELS: Final = ((2, 3), (1, 1), (1, 3), (3, 3))
_FEW_CHANNELS: Final = (1, 2, 3, 4)


def _role(spec: InputSpec, axis: int) -> _Role:
    """Guess what an axis stands for, from its position and the input's rank, sizes and dtype."""
    sizes, rank = spec.sizes, len(spec.sizes)
    if axis == 0 and (rank > 1 or "batch" in "".join(spec.symbols).lower()):
        return _Role.BATCH
    if rank == 4 and sizes[3] in _FEW_CHANNELS:
        return _Role.HEIGHT if axis == 1 else _Role.WIDTH
    if axis == 1 and (rank > 3 or (rank == 3 and sizes[2] is None)):
        return _Role.CHANNELS
    if rank > 3:
        return _Role.VOXELS if rank > 4 else _Role.HEIGHT if axis == 2 else _Role.WIDTH
    if spec.is_integral:
        return _Role.TOKENS
    is_audio = axis == rank - 1 and (rank < 3 or sizes[1] in (None, 1, 2))
    return _Role.SAMPLES if is_audio else _Role.FRAMES


def shapes_to_try(
    declared: Sequence[InputSpec], given: Mapping[str, Shape], round_first: bool = False
) -> list[dict[str, Shape]]:
    """Return candidate input shapes, best first.

    Axes with one symbol share a size, which `given` may fix. `round_first` skips odd sizes.
    """

    def symbol(spec: InputSpec, axis: int) -> object:
        return (spec.symbols and spec.symbols[axis]) or (spec.name, axis)

    fixed = {spec.name: spec.example.shape for spec in declared if spec.example is not None} | dict(
        given
    )
    axes = [
        (spec, axis) for spec in declared for axis, size in enumerate(spec.sizes) if size is None
    ]
    roles = {symbol(*axis): _role(*axis) for axis in reversed(axes)}
    roles |= {symbol(*axis): _Role.BATCH for axis in axes if _role(*axis) is _Role.BATCH}
    fixed_sizes = {
        symbol(spec, axis): fixed[spec.name][axis] for spec, axis in axes if spec.name in fixed
    }
    candidates = []
    for (batch, channels), level in product(_BATCHES_AND_CHANNELS, range(round_first, _LEVELS)):
        few = {_Role.BATCH: batch, _Role.CHANNELS: channels}
        sizes = {name: few.get(role) or int(role.value[level]) for name, role in roles.items()}
        sizes |= fixed_sizes
        shapes = {
            spec.name: fixed.get(spec.name)
            or tuple(
                sizes[symbol(spec, axis)] if size is None else size
                for axis, size in enumerate(spec.sizes)
            )
            for spec in declared
        }
        candidates += [] if shapes in candidates else [shapes]
    return candidates

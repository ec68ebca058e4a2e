"""Defines neighbours: the ops that a test may put before or after the pad. It imports no torch.

Some tests use a chain: a random sequence of these ops, which `generate.chains` draws from a seed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from math import log, prod
from typing import Any, Final

from padconform.values.dtypes import FLOATS, DType
from padconform.values.op import Shape

_REAL: Final = frozenset(dtype for dtype in DType if not dtype.is_complex)
#: A fault in the pad shows in any output channel, and each one costs a whole pass.
_OUTPUT_CHANNELS: Final = 2
#: The output channels of a real image generator's first layer, so that timings are realistic.
FULL_WIDTH: Final = 64
#: The default of instance normalisation, in PyTorch and in ONNX.
_EPSILON: Final = 1e-5


@dataclass(frozen=True)
class CallContext:
    """What a neighbour's eager call may use besides its input."""

    torch: Any
    #: How many axes the op under test works on.
    dims: int
    #: Pads a tensor by reflection, written as the test writes its own pad.
    reflect: Callable[[Any, tuple[int, ...]], Any]
    #: The number 1, which the torch module holds as a non-persistent buffer.
    buffer: Any = 1

    @property
    def functional(self) -> Any:
        return self.torch.nn.functional


@dataclass(frozen=True)
class Neighbour:
    """An op that may come before or after the pad, and the inputs that it can take."""

    name: str
    eager: Callable[[CallContext, Any], Any]
    before: bool = False
    after: bool = False
    #: Whether it computes, and so needs inputs on which its arithmetic is exact.
    arithmetic: bool = False
    dtypes: frozenset[DType] = frozenset(DType)
    #: How many padded axes it can work with.
    dims: tuple[int, ...] = (1, 2, 3)
    #: Whether it needs a batch axis.
    batched: bool = False
    has_weights: bool = False
    #: Whether it has as many output channels as a real layer, so that its run time means something.
    full_width: bool = False
    #: For an op that rounds: the largest input on which it is exact, given the size of a channel.
    exact_up_to: Callable[[int], int] | None = None
    #: Its ONNX text, with the input `x` and the output `near`, given the number of channels.
    onnx: Callable[[int], str] | None = None
    #: How many times larger than its input its output can be.
    growth: int = 1
    #: Whether it is a slice, into which a pad before it can fold, and that slice's step.
    drops: bool = False
    stride: int = 1
    #: Maps the size wanted on a padded axis of its output to an input size that gives as much.
    size_before: Callable[[int], int] = lambda size: size
    #: Whether it swaps the last two axes.
    transposes: bool = False
    #: How often a drawn chain may have it on one side, and whether nothing may follow it there.
    in_chain: int = 2
    ends_chain: bool = False

    def __post_init__(self) -> None:
        if not self.name.isalnum():
            raise ValueError(f"{self.name!r} becomes part of cell ids; use letters and digits")


@lru_cache(maxsize=16)
def _weights(torch: Any, shape: Shape, dtype: Any) -> Any:
    """Return small, positive, asymmetric weights, so that a mirrored window gives another sum.

    Cached so that the export sees the constant that an eager call made, not a traced value.
    """
    index = torch.arange(prod(shape))
    return (1 + (index + index // shape[-1]) % 3).reshape(shape).to(dtype)


def _convolve(
    call: CallContext, x: Any, width: int, outputs: int = _OUTPUT_CHANNELS, **window: int
) -> Any:
    weights = _weights(call.torch, (outputs, int(x.shape[1]), *[width] * call.dims), x.dtype)
    return getattr(call.functional, f"conv{call.dims}d")(x, weights, **window)


def _depthwise(call: CallContext, x: Any, window: tuple[int, int]) -> Any:
    weights = _weights(call.torch, (int(x.shape[1]), 1, *window), x.dtype)
    return call.functional.conv2d(x, weights, groups=len(weights))


def _norm(call: CallContext, x: Any, affine: bool = True) -> Any:
    """Apply instance normalisation, then undo it and round, since it is never exact."""
    axes = list(range(2, x.dim()))
    mean = x.mean(axes, keepdim=True)
    spread = (((x - mean) * (x - mean)).mean(axes, keepdim=True) + _EPSILON).sqrt()
    weights = {"weight": x.new_ones(x.shape[1]), "bias": x.new_zeros(x.shape[1])} if affine else {}
    return (call.functional.instance_norm(x, **weights) * spread + mean + 0.5).floor()


def _norm_in_onnx(channels: int) -> str:
    ones, zeros = (",".join(digit * channels) for digit in "10")
    return f"""
        scale = Constant <value = float[{channels}] {{{ones}}}> ()
        bias = Constant <value = float[{channels}] {{{zeros}}}> ()
        normal = InstanceNormalization(x, scale, bias)
        mean = GlobalAveragePool(x)
        centred = Sub(x, mean)
        squares = Mul(centred, centred)
        variance = GlobalAveragePool(squares)
        epsilon = Constant <value = float {{{_EPSILON}}}> ()
        widened = Add(variance, epsilon)
        spread = Sqrt(widened)
        scaled = Mul(normal, spread)
        restored = Add(scaled, mean)
        near = Round(restored)
    """


def _complex(call: CallContext, x: Any) -> Any:
    return call.torch.view_as_complex(call.torch.stack([x, x * 0], -1))


def _pool(call: CallContext, x: Any) -> Any:
    return call.functional.avg_pool2d(x, 3, stride=1, divisor_override=1)  # A ninth would round.


def _slice(call: CallContext, x: Any, part: slice = slice(1, None)) -> Any:
    return x[(slice(None),) * (x.dim() - call.dims) + (part,) * call.dims]


_EITHER_SIDE: Final = partial(Neighbour, before=True, after=True)
_BEFORE: Final = partial(Neighbour, before=True)
_AFTER: Final = partial(Neighbour, after=True)
_ON_FLOATS: Final[dict[str, Any]] = {"arithmetic": True, "dtypes": FLOATS}
_ON_IMAGES: Final[dict[str, Any]] = {**_ON_FLOATS, "dims": (2,), "batched": True}
_CONVOLUTION: Final = partial(_AFTER, **_ON_FLOATS, batched=True, has_weights=True)
_NORM: Final = partial(
    _BEFORE,
    arithmetic=True,
    dtypes=frozenset({DType.F32}),
    batched=True,
    in_chain=0,
    # A sum of n floats, in any order, is off by n / 2**24 of its value at most.
    exact_up_to=lambda size: min(1024, 2**21 // max(size, 1)),
)
#: An op that tests a fault of its own, which models with pads also meet. No chain includes one.
_PROBE: Final = partial(_AFTER, arithmetic=True, dtypes=frozenset({DType.F32}), in_chain=0)
_UNSQUEEZE_11: Final = (
    "wide = Unsqueeze <axes = [0]> (x)\nnear = ReduceMax <axes = [0], keepdims = 0> (wide)"
)
_WIDE: Final = partial(_CONVOLUTION, dims=(1, 2), full_width=True, in_chain=0)

#: The order decides which chain a seed gives. Chains leave out ops that need a large input, or that
#: change the rank or which axes are dynamic. A second leaky ReLU in a chain would not be exact.
NEIGHBOURS: Final = (
    _EITHER_SIDE("scale", lambda _, x: x * 2, arithmetic=True, dtypes=_REAL),
    _EITHER_SIDE(
        "step",
        partial(_slice, part=slice(None, None, 2)),
        drops=True,
        stride=2,
        size_before=lambda size: 2 * size - size % 2,
    ),
    _EITHER_SIDE("flip1", lambda _, x: x.flip(-1)),
    _EITHER_SIDE("flip2", lambda _, x: x.flip(-2)),
    _EITHER_SIDE("flip3", lambda _, x: x.flip(-3), dims=(2, 3)),
    _EITHER_SIDE("cat", lambda call, x: call.torch.cat([x, x], -1), growth=2),
    _EITHER_SIDE("catc", lambda call, x: call.torch.cat([x, x], -call.dims - 1), growth=2),
    _EITHER_SIDE("sum", lambda call, x: x.sum(-call.dims - 1, keepdim=True), **_ON_FLOATS),
    _BEFORE("relu", lambda call, x: call.functional.relu(x), **_ON_FLOATS),
    _BEFORE("leaky", lambda call, x: call.functional.leaky_relu(x, 0.25), **_ON_FLOATS, in_chain=1),
    _BEFORE("slice", _slice, drops=True, size_before=lambda size: size + 1),
    _BEFORE("transpose", lambda _, x: x.transpose(-1, -2), transposes=True),
    _BEFORE("hwc", lambda _, x: x.permute(0, 3, 1, 2), dims=(2,), batched=True, in_chain=0),
    _BEFORE("view", lambda _, x: x.view(1, *x.shape), in_chain=0),
    _BEFORE(
        "upsample",
        lambda call, x: call.functional.interpolate(x, scale_factor=2.0),
        **_ON_IMAGES,
        growth=4,
        size_before=lambda size: (size + 1) // 2,
    ),
    _NORM("norm", _norm, onnx=_norm_in_onnx),
    _NORM("barenorm", partial(_norm, affine=False)),
    _AFTER("frames", lambda _, x: x.unfold(-1, 256, 64), dims=(1,), growth=4, in_chain=0),
    _AFTER("rowsum", lambda _, x: x.sum(-1, keepdim=True), **_ON_FLOATS, ends_chain=True),
    _AFTER("sub", lambda _, x: x - 1, arithmetic=True, dtypes=_REAL),
    # torch-mlir cannot lower it, so a chain that had it would test no pad.
    _AFTER("fmod", lambda _, x: x.fmod(9.0), **_ON_FLOATS, in_chain=0),
    _PROBE("inplace", lambda _, x: (x * 2).relu_()),
    _PROBE("log10", lambda _, x: x + (x.abs() + 1).log10() * 0),
    _PROBE("log", lambda _, x: x + (x.abs() + 1).log() / log(10) * 0),
    _PROBE("magnitude", lambda call, x: _complex(call, x).abs()),
    _PROBE("parts", lambda at, x: at.torch.view_as_real(_complex(at, x)).pow(2).sum(-1).sqrt()),
    _PROBE("buffer", lambda call, x: x * call.buffer),
    _PROBE("neg", lambda _, x: -(x + 2**24) + 2**24, dtypes=frozenset({DType.I32, DType.I64})),
    _PROBE("abs", lambda _, x: x.abs(), dtypes=frozenset({DType.I32, DType.I64})),
    _BEFORE("unsqueeze", lambda _, x: x[None][0], onnx=lambda _: _UNSQUEEZE_11, in_chain=0),
    _AFTER("crop", _slice, drops=True),
    _AFTER("pad", lambda call, x: call.reflect(x, (0, 1) * call.dims)),
    _AFTER("padrows", lambda call, x: call.reflect(x, (0, 0, 1, 1)), dims=(2,)),
    _AFTER("pool", _pool, **_ON_IMAGES),
    _AFTER("maxpool", lambda call, x: call.functional.max_pool2d(x, 2, stride=1), **_ON_IMAGES),
    _AFTER("fanout", lambda call, x: _pool(call, x) + x[..., 2:, :-2], **_ON_IMAGES),
    _CONVOLUTION("conv", partial(_convolve, width=3)),
    _CONVOLUTION("strided", partial(_convolve, width=3, stride=2)),
    _CONVOLUTION("conv7", partial(_convolve, width=7), dims=(1, 2), in_chain=0),
    _WIDE("wide3", partial(_convolve, width=3, outputs=FULL_WIDTH)),
    _WIDE("wide7", partial(_convolve, width=7, outputs=FULL_WIDTH)),
    _CONVOLUTION("depthwise", partial(_depthwise, window=(3, 3)), dims=(2,)),
    _CONVOLUTION("conv9", partial(_convolve, width=9), dims=(1, 2), in_chain=0),
    _CONVOLUTION("dilated", partial(_convolve, width=3, dilation=9), dims=(1, 2), in_chain=0),
    _CONVOLUTION("rowconv", partial(_depthwise, window=(1, 3)), dims=(2,)),
    _CONVOLUTION("colconv", partial(_depthwise, window=(3, 1)), dims=(2,)),
)
BEFORE: Final = {neighbour.name: neighbour for neighbour in NEIGHBOURS if neighbour.before}
AFTER: Final = {neighbour.name: neighbour for neighbour in NEIGHBOURS if neighbour.after}

"""Tells whether an op is "disputed": a runtime may give it other sizes than ONNX infers.

Any op that is neither listed here nor checked in `inference.py` counts as disputed.
"""

from collections.abc import Mapping, Sequence
from math import floor
from typing import Any, Final

import numpy as np

from padconform.rewrite.onnx.nodes import Sizes

#: The attributes of a node, by their names.
Settings = Mapping[str, Any]
#: The ops whose output sizes are unambiguous. `Einsum`, for one, is not among them.
UNDISPUTED: Final = frozenset(
    """
    Abs Acos Acosh Add And ArgMax ArgMin Asin Asinh Atan Atanh BatchNormalization BitShift
    BitwiseAnd BitwiseNot BitwiseOr BitwiseXor Cast CastLike Ceil Celu Clip Concat Constant
    ConstantOfShape Conv ConvInteger Cos Cosh CumSum DepthToSpace DequantizeLinear Div Dropout
    DynamicQuantizeLinear Elu Equal Erf Exp Expand Flatten Floor Gather GatherElements Gelu Gemm
    GlobalAveragePool GlobalMaxPool Greater GreaterOrEqual GridSample GroupNormalization HardSigmoid
    HardSwish Identity InstanceNormalization IsInf IsNaN LayerNormalization LeakyRelu Less
    LessOrEqual Log LogSoftmax LpNormalization LRN LSTM GRU MatMul MatMulInteger Max Mean Min Mish
    Mod Mul Neg Not Or Pow PRelu QLinearConv QLinearMatMul QuantizeLinear Reciprocal ReduceL1
    ReduceL2 ReduceLogSumExp ReduceMax ReduceMean ReduceMin ReduceProd ReduceSum ReduceSumSquare
    Relu Reshape Round ScatterElements ScatterND Selu Shape Sigmoid Sign Sin Sinh Size Softmax
    Softplus Softsign SpaceToDepth Split Sqrt Squeeze Sub Sum Tan Tanh Tile Transpose Trilu
    Unsqueeze Where Xor
    """.split()  # noqa: SIM905
)
#: onnxruntime reads a `Slice` end this large as the far end of the axis, in either direction.
_FAR_END: Final = 2**31 - 1


def slice_is_disputed(ends: Sequence[int] | None, steps: Sequence[int] | None) -> bool:
    """Return whether a `Slice` with steps may differ from ONNX's sizes. None means unknown."""
    if steps is None or ends is None:
        return steps is None or min(steps) < 0
    return any(step < 0 and end >= _FAR_END for end, step in zip(ends, steps, strict=False))


def windows_are_disputed(settings: Settings, source: Sizes | None, result: Sizes | None) -> bool:
    """Return whether a runtime may give a pool other sizes than ONNX infers.

    With `ceil_mode`, runtimes drop a last window that starts in the padding.
    """
    ceils, auto_pads = settings.get("ceil_mode"), settings.get("auto_pad", "NOTSET") != "NOTSET"
    if auto_pads:
        return bool(ceils) or max(settings.get("dilations", [1])) > 1
    if not (ceils and source and result):
        return bool(ceils)
    strides, pads = (
        settings.get("strides", [1] * len(source)),
        settings.get("pads", [0] * len(source)),
    )
    return any(
        size is None or windows is None or (windows - 1) * stride >= size + low
        for size, windows, stride, low in zip(source[2:], result[2:], strides, pads, strict=False)
    )


def scales_are_disputed(
    settings: Settings, source: Sizes | None, scales: Sequence[float] | None
) -> bool:
    """Return whether a runtime may give a resize other sizes than ONNX infers.

    ONNX multiplies a size by its scale in 64 bits, and onnxruntime in 32.
    """
    crops = settings.get("coordinate_transformation_mode") == "tf_crop_and_resize"
    if scales is None or source is None or crops:
        return True
    sizes = [source[axis] for axis in settings.get("axes", range(len(source)))]
    return any(
        scale % 1 if size is None else floor(size * scale) != floor(np.float32(size * scale))
        for size, scale in zip(sizes, scales, strict=False)
    )

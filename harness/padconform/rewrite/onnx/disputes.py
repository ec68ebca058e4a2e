"""The ops for which a runtime may give other sizes than ONNX infers."""

from collections.abc import Mapping, Sequence
from math import floor
from typing import Any

import numpy as np

from padconform.rewrite.onnx.nodes import Sizes

#: The attributes of a node, by their names.
Settings = Mapping[str, Any]


def windows_are_disputed(settings: Settings, source: Sizes | None, result: Sizes | None) -> bool:
    """Of a pool. With `ceil_mode`, runtimes drop a last window that starts in the padding."""
    ceils, automatic = settings.get("ceil_mode"), settings.get("auto_pad", "NOTSET") != "NOTSET"
    if automatic:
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
    """Of a resize. ONNX multiplies a size by its scale in 64 bits, and onnxruntime in 32."""
    crops = settings.get("coordinate_transformation_mode") == "tf_crop_and_resize"
    if scales is None or source is None or crops:
        return True
    sizes = [source[axis] for axis in settings.get("axes", range(len(source)))]
    return any(
        scale % 1 if size is None else floor(size * scale) != floor(np.float32(size * scale))
        for size, scale in zip(sizes, scales, strict=False)
    )

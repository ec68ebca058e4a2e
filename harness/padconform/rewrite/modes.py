"""Names the "copying" pad modes, which fill the borders with elements of the input."""

from typing import Final, Literal

REFLECT: Final = "reflect"
REPLICATE: Final = "replicate"
CIRCULAR: Final = "circular"
COPYING: Final = (REFLECT, REPLICATE, CIRCULAR)
#: ONNX's name for each.
IN_ONNX: Final[dict[str, Literal["reflect", "edge", "wrap"]]] = {
    REFLECT: "reflect",
    REPLICATE: "edge",
    CIRCULAR: "wrap",
}
FROM_ONNX: Final[dict[str, str]] = {name: mode for mode, name in IN_ONNX.items()}

"""The public API for writing a strategy (a lowering of the pad). See docs/reference/extend.md."""

from padconform.lower.build import (
    Index,
    Value,
    add,
    as_value,
    empty,
    extract_slice,
    generic,
    insert_slice,
    sizes_of,
    subtract,
    tensor_type,
)
from padconform.lower.geometry import Reflection, Run, Tile
from padconform.lower.strategy import NEGATIVE_STRIDE, REVERSING_MAP, Strategy

__all__ = [
    "NEGATIVE_STRIDE",
    "REVERSING_MAP",
    "Index",
    "Reflection",
    "Run",
    "Strategy",
    "Tile",
    "Value",
    "add",
    "as_value",
    "empty",
    "extract_slice",
    "generic",
    "insert_slice",
    "sizes_of",
    "subtract",
    "tensor_type",
]

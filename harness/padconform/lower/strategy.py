"""Defines `Strategy`: a lowering of the pad, with what its IR must and must not hold.

Those rules name "marks". A mark is an op's name, `NEGATIVE_STRIDE` or `REVERSING_MAP`.
"""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass
from typing import Any, Final

from torch_mlir import ir

from padconform.lower.build import Value
from padconform.lower.geometry import Reflection

#: Marks a `tensor.extract_slice` that has a negative stride.
NEGATIVE_STRIDE: Final = "negative stride"
#: Marks a `linalg.generic` that has an indexing map other than a projected permutation.
REVERSING_MAP: Final = "reversing map"


@dataclass(frozen=True, kw_only=True)
class Strategy:
    """One way to turn a reflection pad into linalg and tensor ops."""

    #: Emits the padded tensor at the current insertion point.
    build: Callable[[Reflection], Value]
    #: The marks that the pad's final IR must hold whenever it adds elements.
    requires: Set[str] = frozenset()
    #: The marks that it must never hold.
    forbids: Set[str] = frozenset()
    #: Emits a tensor with the given axes reversed, for the tests of `torch.flip`.
    flip: Callable[[Value, Set[int]], Value] | None = None
    #: Whether `build` also takes amounts that are known only at run time, as index values.
    run_time_amounts: bool = False

    def __post_init__(self) -> None:
        for name in ("requires", "forbids"):
            if isinstance(value := getattr(self, name), str):  # Or it would be a set of letters.
                object.__setattr__(self, name, {value})
        if not callable(self.build):
            raise TypeError(
                "`build` must be a function that emits the pad. To leave the pad to the stock "
                "tools, give --strategy generic, decomposed or iree-importer"
            )


def marks(operations: Iterable[Any]) -> set[str]:
    """Return the marks that these ops have."""
    present = set()
    for operation in operations:
        present.add(operation.name)
        if operation.name == "tensor.extract_slice":
            dynamic = ir.ShapedType.get_dynamic_stride_or_offset()
            if any(dynamic < stride < 0 for stride in operation.attributes["static_strides"]):
                present.add(NEGATIVE_STRIDE)
        elif operation.name == "linalg.generic":
            maps = [attribute.value for attribute in operation.attributes["indexing_maps"]]
            if not all(indexing.is_projected_permutation for indexing in maps):
                present.add(REVERSING_MAP)
    return present

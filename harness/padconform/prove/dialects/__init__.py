"""Models each op that a proof supports. To add an op, write a `@models_op` function.

The function gets the interpreter's `Frame`, the op and its operands, and returns the result. It
calls `frame.require` for what must be proved for the op to be defined, and raises `NotModelled` for
a form that it does not cover. An op with an attribute outside `attributes` is not modelled either.
"""

from collections.abc import Callable, Collection
from typing import Final

from padconform.prove.machine import Meaning, OpModel
from padconform.support.packages import submodules

_MEANINGS: Final[dict[str, OpModel]] = {}


def models_op(*names: str, attributes: Collection[str] = ()) -> Callable[[Meaning], Meaning]:
    """Register the decorated function as the semantics of the named MLIR ops."""

    def register(meaning: Meaning) -> Meaning:
        _MEANINGS.update(dict.fromkeys(names, OpModel(meaning, attributes)))
        return meaning

    return register


def meanings() -> dict[str, OpModel]:
    submodules(__name__)  # Importing them registers their ops.
    return _MEANINGS

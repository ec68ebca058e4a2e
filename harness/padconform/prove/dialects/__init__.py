"""The meaning of each op that a proof can go through. To add one, write its function.

It gets the frame, the op and its operands' values, and returns its result's. It calls
`frame.require` for whatever must hold for the op to be defined, and raises `NotModelled` for a
form of the op that it does not cover. An attribute that it does not list is such a form.
"""

from collections.abc import Callable, Collection
from typing import Final

from padconform.prove.machine import Meaning, OpModel
from padconform.support.packages import submodules

_MEANINGS: Final[dict[str, OpModel]] = {}


def means(*names: str, attributes: Collection[str] = ()) -> Callable[[Meaning], Meaning]:
    def register(meaning: Meaning) -> Meaning:
        _MEANINGS.update(dict.fromkeys(names, OpModel(meaning, attributes)))
        return meaning

    return register


def meanings() -> dict[str, OpModel]:
    submodules(__name__)
    return _MEANINGS

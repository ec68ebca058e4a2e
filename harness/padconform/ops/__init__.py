"""The ops under test: one module for each, with an `OP`. `program` puts one among neighbours."""

import importlib
import pkgutil
from functools import cache
from typing import Final

from padconform.ops.pad import Pad
from padconform.values.errors import InputError
from padconform.values.neighbours import AFTER, BEFORE
from padconform.values.op import Op
from padconform.values.traits import CASE_TRAITS

#: It imports torch, and is no op.
_PROGRAM: Final = "program"


@cache
def op_types() -> dict[str, type[Op]]:
    """Return the op classes by key, with the pad first and the probes last."""
    names = [module.name for module in pkgutil.iter_modules(__path__) if module.name != _PROGRAM]
    found = [importlib.import_module(f"{__name__}.{name}").OP for name in names]
    return {op.key: op for op in sorted(found, key=lambda op: (op.is_probe, op is not Pad))}


def given_op(table: object) -> Op | None:
    """Parse the op that a suite's table or a command's options give under the op's key, if any."""
    given = [
        op.parse(argument)
        for key, op in op_types().items()
        if (argument := getattr(table, key)) not in (None, op.absent)
    ]
    if len(given) > 1:
        raise InputError(f"a case has one op: give {' or '.join(op.key for op in given)}, not both")
    return given[0] if given else None


@cache
def all_traits() -> dict[str, str]:
    """Map each trait's name to the text that describes it after "only when"."""
    tables = [*(op.traits for op in op_types().values()), CASE_TRAITS]
    return (
        {name: text for table in tables for name, (text, _) in table.items()}
        | {f"before:{name}": f"{name} comes before" for name in BEFORE}
        | {f"after:{name}": f"{name} comes after" for name in AFTER}
    )

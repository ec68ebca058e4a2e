"""The ops under test. Each module defines one as `OP`, and `program` builds the torch module."""

import importlib
import pkgutil
from functools import cache
from typing import Final

from padconform.ops.pad import Pad
from padconform.values.errors import InputError
from padconform.values.neighbours import AFTER, BEFORE
from padconform.values.op import Op
from padconform.values.traits import CASE_TRAITS

#: This module is skipped: it defines no op, and it imports torch.
_PROGRAM: Final = "program"


@cache
def op_types() -> dict[str, type[Op]]:
    """Return the op classes by key, with the pad first and the ops that only reverse last."""
    names = [module.name for module in pkgutil.iter_modules(__path__) if module.name != _PROGRAM]
    classes = [importlib.import_module(f"{__name__}.{name}").OP for name in names]
    return {op.key: op for op in sorted(classes, key=lambda op: (op.is_probe, op is not Pad))}


def given_op(table: object) -> Op | None:
    """Parse the op named by an attribute of `table`: a test's TOML table, or the CLI options."""
    ops = [
        op.parse(argument)
        for key, op in op_types().items()
        if (argument := getattr(table, key)) not in (None, op.absent)
    ]
    if len(ops) > 1:
        raise InputError(f"a case has one op: give {' or '.join(op.key for op in ops)}, not both")
    return ops[0] if ops else None


@cache
def all_traits() -> dict[str, str]:
    """Map the name of each trait (a property of a test) to a phrase for "only when ..."."""
    tables = [*(op.traits for op in op_types().values()), CASE_TRAITS]
    return (
        {name: text for table in tables for name, (text, _) in table.items()}
        | {f"before:{name}": f"{name} comes before" for name in BEFORE}
        | {f"after:{name}": f"{name} comes after" for name in AFTER}
    )

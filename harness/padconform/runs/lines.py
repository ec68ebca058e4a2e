"""A result as a line of results.jsonl, as this release writes it and as earlier ones did."""

from typing import Any, Final

import msgspec

from padconform.generate.spelling import parse_cell
from padconform.ops import op_types
from padconform.values.result import Culprit, Result, Role

#: Before results had a `role` and a `culprit`, a suite's name and a message's start stood in.
_ROLE_OF_SUITE: Final = {
    "findings": Role.WITNESS,
    "nightly": Role.REDRAWN,
    "random": Role.REDRAWN,
    "an earlier night": Role.CARRIED,
}
_OWN_FAULT: Final = "padconform's own fault"


def to_line(result: Result) -> dict[str, Any]:
    line: dict[str, Any] = msgspec.to_builtins(result)
    op = result.case.op
    arguments = {key: op_type.absent for key, op_type in op_types().items()} | {op.key: op.argument}
    del line["case"]["op"]
    line["case"] |= arguments
    line["oracle"] = result.case.oracle.value
    return line


def from_line(line: dict[str, Any]) -> Result:
    """Parse a result. Its id holds the whole case, so the `case` field is only for others."""
    own_fault = str(line.get("message")).startswith(_OWN_FAULT)
    implied = {
        "role": _ROLE_OF_SUITE.get(str(line.get("suite")), Role.SUITE),
        "culprit": Culprit.PADCONFORM if own_fault else None,
    }
    return msgspec.convert(implied | line | {"case": parse_cell(str(line.get("id"))).case}, Result)

"""Converts a result to and from a line of results.jsonl."""

from typing import Any

import msgspec

from padconform.generate.spelling import parse_cell
from padconform.ops import op_types
from padconform.values.result import Result


def to_line(result: Result) -> dict[str, Any]:
    """Flatten a result. Its `case`, the program and its input, gets a key for every op type.

    Only the tested op's key holds an argument. `oracle` names the source of the expected output.
    """
    line: dict[str, Any] = msgspec.to_builtins(result)
    op = result.case.op
    arguments = {key: op_type.absent for key, op_type in op_types().items()} | {op.key: op.argument}
    del line["case"]["op"]
    line["case"] |= arguments
    line["oracle"] = result.case.oracle.value
    return line


def from_line(line: dict[str, Any]) -> Result:
    """Parse a result. The test's op and input come from its id; `case` is for other tools."""
    return msgspec.convert(line | {"case": parse_cell(str(line.get("id"))).case}, Result)

"""Applies a schedule to the pad's ops with MLIR's transform interpreter, and counts what it did.

A `Schedule` tiles the lowered pad. One that `refines` another runs that one (`refines.of`), and
then one more step. `Schedule.unmatched` skips a test in which there is nothing to transform.
A `Case` is the test's program, and its `dims` is the number of trailing axes that it pads.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import Any, Final

from torch_mlir import ir
from torch_mlir.dialects.transform import interpreter

from padconform.lower.origin import ops_from_pad
from padconform.support import passes
from padconform.values.case import Case
from padconform.values.schedules import Schedule
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome

#: Only the first of these kinds of op that the pad's IR has is tiled.
_TILEABLE: Final = ("linalg.generic", "tensor.insert_slice", "tensor.pad")
_TAG: Final = "to_tile"
_HANDLE: Final = "!transform.any_op"


def prepare(module: Any, case: Case, schedule: Schedule) -> str:
    """Number the ops to transform in `module`, and return the transform script for them."""
    if not schedule.applies(case.dynamic):
        raise schedule.unmatched("every shape is static")
    targets = _targets(module)
    if not targets:
        raise schedule.unmatched("the pad has no op to tile")
    lines: list[str] = []
    for index, target in enumerate(targets):
        target.attributes[_TAG] = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), index)
        lines += _tile(index, target, case.dims, schedule.pads_tiles)
    if schedule.refines:
        lines += ["%main = " + _match('ops{["func.func"]}', "%root"), schedule.refines.step]
    return "\n".join(
        [
            "module attributes {transform.with_named_sequence} {",
            "  transform.named_sequence @__transform_main"
            f"(%root: {_HANDLE} {{transform.readonly}}) {{",
            *(f"    {line}" for line in [*lines, "transform.yield"]),
            "  }",
            "}\n",
        ]
    )


def apply(module: Any, case: Case, schedule: Schedule) -> dict[str, int]:
    """Transform `module` in place, and return the counts that show what happened."""
    base_counts = {}
    if schedule.refines:
        prepare(module, case, schedule)  # So that a skip names this schedule, not its base.
        base_counts = _transform(module.operation.clone(), case, schedule.refines.of)
    counts = _transform(module.operation, case, schedule)
    schedule.confirm(counts, base_counts, str(module))
    return counts | (_memory_traffic(module) if schedule.counts_traffic else {})


def _targets(module: Any) -> list[Any]:
    ops = ops_from_pad(module)
    for name in _TILEABLE:
        targets = [op for op in ops if op.name == name and _extents(op) and 0 not in _extents(op)]
        if targets:
            return targets
    return []


def _extents(target: Any) -> list[int]:
    covered = target.operands[0] if target.name == "tensor.insert_slice" else target.results[0]
    return list(covered.type.shape)


def _tile_size(extent: int) -> int:
    """Return a tile size that leaves a partial tile. A dynamic extent is negative, and gets 3."""
    if extent < 0:
        return 3
    return next(size for size in count(max(2, extent // 3)) if extent % size)


def _tile(index: int, target: Any, dims: int, pads_tiles: bool) -> Iterator[str]:
    """Yield the script lines that tile one op and, if asked, pad its tiles to a static shape."""
    extents = _extents(target)
    # Tiles of 1 on the leading axes are what make the slices rank-reducing below.
    sizes = [1] * len(extents[:-dims]) + [_tile_size(extent) for extent in extents[-dims:]]
    op = f"%op{index}"
    yield f"{op} = {_match(f'attributes{{{_TAG} = {index}}}', '%root')}"
    if target.name == "tensor.insert_slice":
        yield f"{op}_copy = transform.structured.insert_slice_to_copy {op} {_function_type(1)}"
        op += "_copy"
    loops = f"%loops{index}"
    yield (
        f"{op}_tile, {loops}:{len(sizes)} = transform.structured.tile_using_for {op} "
        f"tile_sizes {sizes} {_function_type(1 + len(sizes))}"
    )
    if not pads_tiles:
        return
    yield f"{op}_generic = transform.structured.generalize {op}_tile {_function_type(1)}"
    patterns = "transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices"
    yield f"transform.apply_patterns to {loops}#0 {{ {patterns} }} : {_HANDLE}"
    yield f"{op}_reduced = {_match('interface{LinalgOp}', f'{loops}#0')}"
    # In the generic form, since this op's own syntax differs between MLIR's releases.
    yield (
        f'{op}_padded:3 = "transform.structured.pad"({op}_reduced) '
        f'<{{padding_dimensions = {list(range(len(sizes)))}, copy_back_op = "none"}}> '
        f"{_function_type(3)}"
    )


def _function_type(results: int) -> str:
    returned = _HANDLE if results == 1 else f"({', '.join([_HANDLE] * results)})"
    return f": ({_HANDLE}) -> {returned}"


def _match(what: str, within: str) -> str:
    return f"transform.structured.match {what} in {within} {_function_type(1)}"


def _transform(module: Any, case: Case, schedule: Schedule) -> dict[str, int]:
    script = passes.parse(prepare(module, case, schedule))
    try:
        interpreter.apply_named_sequence(module, script.body.operations[0], script)
    except ValueError as error:
        reason = re.search(r"at loc\(.*?\): (.+)", str(error))
        raise Stopped(Outcome.ERROR, reason[1] if reason else str(error), str(error)) from None
    with passes.diagnosed():
        module.verify()
    for operation in passes.walk(module):
        if _TAG in operation.attributes:
            del operation.attributes[_TAG]
    return _count_ops(module)


def _count_ops(module: Any) -> dict[str, int]:
    all_ops = list(passes.walk(module))
    in_loops = [op for op in all_ops if op.parent.name == "scf.for"]

    def fed_by(name: str, *producers: str) -> list[Any]:
        return [
            op
            for op in in_loops
            if op.name == name and passes.producer(op.operands[0]) in producers
        ]

    slices = [op for op in in_loops if op.name == "tensor.extract_slice"]
    tiles = [op for op in in_loops if op.name.startswith("linalg.")]
    return {
        "loops": sum(op.name == "scf.for" for op in all_ops),
        "nested_slices": len(fed_by("tensor.extract_slice", "tensor.extract_slice")),
        "rank_reducing_slices": sum(
            op.result.type.rank < op.operands[0].type.rank for op in slices
        ),
        "padded_tiles": sum(op.name == "tensor.pad" for op in in_loops),
        "dynamic_tiles": sum(not op.results[0].type.has_static_shape for op in tiles),
        "tile_dims": len(
            fed_by("tensor.dim", "tensor.extract_slice", "tensor.pad", "linalg.generic")
        ),
    }


def _memory_traffic(module: Any) -> dict[str, int]:
    copy = module.operation.clone()
    passes.bufferize(copy)
    names = Counter(operation.name for operation in passes.walk(copy))
    return {"allocations": names["memref.alloc"], "copies": names["memref.copy"]}

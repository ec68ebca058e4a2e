"""Builders for tensor and linalg ops whose sizes may be static or dynamic."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from torch_mlir import ir
from torch_mlir.dialects import arith, linalg, tensor

#: An MLIR SSA value.
Value: TypeAlias = Any
#: A Python int where it is known at compile time, otherwise a `Value` of index type.
Index: TypeAlias = Any


def as_value(index: Index) -> Value:
    return arith.constant(ir.IndexType.get(), index) if isinstance(index, int) else index


def add(left: Index, right: Index) -> Index:
    if isinstance(left, int) and isinstance(right, int):
        return left + right
    return arith.addi(as_value(left), as_value(right))


def subtract(left: Index, right: Index) -> Index:
    return add(left, -right) if isinstance(right, int) else arith.subi(as_value(left), right)


def sizes_of(source: Value) -> list[Index]:
    return [
        tensor.dim(source, as_value(axis)) if source.type.is_dynamic_dim(axis) else size
        for axis, size in enumerate(source.type.shape)
    ]


def _static(indices: Sequence[Index]) -> list[int]:
    dynamic = ir.ShapedType.get_dynamic_size()
    return [index if isinstance(index, int) else dynamic for index in indices]


def _operands(*lists: Sequence[Index]) -> list[list[Any]]:
    """Split offsets, sizes and strides as MLIR takes them: the dynamic parts, then the static."""
    dynamic = [[index for index in indices if not isinstance(index, int)] for indices in lists]
    return [*dynamic, *map(_static, lists)]


def tensor_type(sizes: Sequence[Index], like: Value) -> Any:
    return ir.RankedTensorType.get(_static(sizes), like.type.element_type)


def empty(sizes: Sequence[Index], like: Value) -> Value:
    return tensor.EmptyOp(sizes, like.type.element_type).result


def extract_slice(
    source: Value,
    offsets: Sequence[Index],
    sizes: Sequence[Index],
    strides: Sequence[int] | None = None,
) -> Value:
    operands = _operands(offsets, sizes, strides or [1] * len(sizes))
    return tensor.ExtractSliceOp(tensor_type(sizes, source), source, *operands).result


def insert_slice(
    piece: Value, into: Value, offsets: Sequence[Index], sizes: Sequence[Index]
) -> Value:
    return tensor.InsertSliceOp(piece, into, *_operands(offsets, sizes, [1] * len(sizes))).result


def generic(output: Value, reads: Sequence[tuple[Value, Any]], body: Callable[..., Value]) -> Value:
    """Emit a parallel `linalg.generic` over `output`.

    `reads` pairs each input with its indexing map; `body` gets one element of each.
    """
    rank = output.type.rank
    maps = [*(indexing for _, indexing in reads), ir.AffineMap.get_identity(rank)]
    operation = linalg.GenericOp(
        [output.type],
        [source for source, _ in reads],
        [output],
        ir.ArrayAttr.get([ir.AffineMapAttr.get(indexing) for indexing in maps]),
        ir.ArrayAttr.get([ir.Attribute.parse("#linalg.iterator_type<parallel>")] * rank),
    )
    block = operation.regions[0].blocks.append(
        *(operand.type.element_type for operand in operation.operands)
    )
    with ir.InsertionPoint(block):
        linalg.YieldOp([body(*list(block.arguments)[:-1])])
    return operation.result

"""Models in z3 the ops that make, read, slice and join tensors. `@models_op` registers an op.

`frame.require` records that an op is undefined unless a condition holds, for the proof to check.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any, Final

import z3
from torch_mlir import ir

from padconform.prove.dialects import models_op
from padconform.prove.machine import Frame
from padconform.prove.terms import (
    Indices,
    NotModelled,
    TensorTerm,
    Term,
    fresh,
    same,
    unknown_tensor,
    within,
)

_SLICE_ATTRIBUTES: Final = ("static_offsets", "static_sizes", "static_strides")


def mixed(static: Sequence[int], dynamic: Iterator[Term]) -> list[Term]:
    """Merge one of MLIR's mixed lists, putting the next operand in place of each dynamic marker."""
    marker = ir.ShapedType.get_dynamic_size()
    return [next(dynamic) if number == marker else z3.IntVal(number) for number in static]


def typed(frame: Frame, op: Any, tensor: TensorTerm) -> TensorTerm:
    """Require `tensor` to have the op's static result sizes and no negative size, and return it."""
    sizes = zip(op.result.type.shape, tensor.shape, strict=True)
    frame.require(op, z3.And([size >= 0 if fixed < 0 else size == fixed for fixed, size in sizes]))
    return tensor


@models_op("tensor.dim")
def _dim(frame: Frame, op: Any, source: TensorTerm, axis: Term) -> Term:
    if not z3.is_int_value(axis):
        raise NotModelled("a tensor.dim of an axis that is no constant")
    exists = axis.as_long() in range(len(source.shape))
    frame.require(op, z3.BoolVal(exists))
    return source.shape[axis.as_long()] if exists else z3.FreshInt("size")


@models_op("tensor.empty")
def _empty(frame: Frame, op: Any, *sizes: Term) -> TensorTerm:
    result_type = op.result.type
    shape = mixed(result_type.shape, iter(sizes))
    return typed(frame, op, unknown_tensor(shape, str(result_type.element_type) == "i1"))


@models_op("tensor.cast")
def _cast(frame: Frame, op: Any, source: TensorTerm) -> TensorTerm:
    if not isinstance(op.result.type, ir.RankedTensorType):
        raise NotModelled("a tensor of unknown rank")
    return typed(frame, op, source)


@models_op("tensor.extract")
def _extract(frame: Frame, op: Any, source: TensorTerm, *indices: Term) -> Term:
    frame.require(op, source.inside(indices))
    return source.at(indices)


@models_op("tensor.insert")
def _insert(frame: Frame, op: Any, value: Term, into: TensorTerm, *indices: Term) -> TensorTerm:
    frame.require(op, into.inside(indices))
    return TensorTerm(into.shape, lambda pos: z3.If(same(pos, indices), value, into.at(pos)))


def _slice_parameters(
    frame: Frame, op: Any, whole: TensorTerm, slice_value: Any, operands: Indices
) -> tuple[Indices, Indices, Indices]:
    """Return a slice's offsets, sizes and strides, and require it to be in bounds of `whole`."""
    dynamic = iter(operands)
    offsets, sizes, strides = (mixed(op.attributes[name], dynamic) for name in _SLICE_ATTRIBUTES)
    if slice_value.type.rank != len(sizes):
        raise NotModelled(f"a {op.name} that changes the rank")
    fits = [
        z3.If(
            size == 0,
            z3.And(first >= 0, first <= extent),
            z3.And(size > 0, within([first, first + (size - 1) * step], [extent, extent])),
        )
        for first, size, step, extent in zip(offsets, sizes, strides, whole.shape, strict=True)
    ]
    frame.require(op, z3.And(fits))
    return offsets, sizes, strides


@models_op("tensor.extract_slice", attributes=_SLICE_ATTRIBUTES)
def _extract_slice(frame: Frame, op: Any, source: TensorTerm, *operands: Term) -> TensorTerm:
    offsets, sizes, strides = _slice_parameters(frame, op, source, op.result, operands)

    def at(indices: Indices) -> Term:
        return source.at(
            [
                offset + index * stride
                for offset, index, stride in zip(offsets, indices, strides, strict=True)
            ]
        )

    return TensorTerm(sizes, at)


@models_op("tensor.insert_slice", attributes=_SLICE_ATTRIBUTES)
def _insert_slice(
    frame: Frame, op: Any, piece: TensorTerm, into: TensorTerm, *operands: Term
) -> TensorTerm:
    offsets, sizes, strides = _slice_parameters(frame, op, into, op.operands[0], operands)
    frame.require(op, same(piece.shape, sizes))
    if not all(z3.is_int_value(step) and step.as_long() for step in strides):
        raise NotModelled("a tensor.insert_slice whose stride is 0 or no constant")

    def at(indices: Indices) -> Term:
        gaps = [
            (index - offset, stride.as_long())
            for index, offset, stride in zip(indices, offsets, strides, strict=True)
        ]
        inner = [gap * step if abs(step) == 1 else gap / step for gap, step in gaps]
        on_a_step = [gap % step == 0 for gap, step in gaps if abs(step) != 1]
        return z3.If(z3.And(within(inner, sizes), *on_a_step), piece.at(inner), into.at(indices))

    return TensorTerm(into.shape, at)


def _generated(frame: Frame, op: Any, shape: Indices) -> TensorTerm:
    """Return the tensor whose elements the op's body yields."""
    body, any_point = op.regions[0].blocks[0], fresh(len(shape))
    # Record the body's conditions once, for any index in bounds. `inner(None)` records none.
    frame.inner(within(any_point, shape)).run(body, any_point)
    return typed(
        frame, op, TensorTerm(shape, lambda indices: frame.inner(None).run(body, indices)[0])
    )


@models_op("tensor.generate")
def _generate(frame: Frame, op: Any, *sizes: Term) -> TensorTerm:
    return _generated(frame, op, mixed(op.result.type.shape, iter(sizes)))


@models_op("tensor.pad", attributes=["static_low", "static_high", "nofold"])
def _pad(frame: Frame, op: Any, source: TensorTerm, *amounts: Term) -> TensorTerm:
    dynamic = iter(amounts)
    low, high = (mixed(op.attributes[f"static_{end}"], dynamic) for end in ("low", "high"))
    frame.require(op, z3.And([amount >= 0 for amount in (*low, *high)]))
    shape = [
        frame.in_64_bits(op, sum(parts)) for parts in zip(low, source.shape, high, strict=True)
    ]

    def shift(indices: Indices) -> Indices:
        return [index - before for index, before in zip(indices, low, strict=True)]

    border = _generated(frame, op, shape)  # MLIR's bufferization runs the body on the interior too.
    return TensorTerm(
        shape, lambda pos: z3.If(source.inside(shift(pos)), source.at(shift(pos)), border.at(pos))
    )


@models_op("tensor.concat", attributes=["dim"])
def _concat(frame: Frame, op: Any, *pieces: TensorTerm) -> TensorTerm:
    axis = op.attributes["dim"].value

    def with_axis(indices: Indices, index: Term) -> Indices:
        return [*indices[:axis], index, *indices[axis + 1 :]]

    def joined(left: TensorTerm, right: TensorTerm) -> TensorTerm:
        seam = left.shape[axis]
        frame.require(op, same(left.shape, with_axis(right.shape, seam)))
        return TensorTerm(
            with_axis(left.shape, frame.in_64_bits(op, seam + right.shape[axis])),
            lambda pos: z3.If(
                pos[axis] < seam, left.at(pos), right.at(with_axis(pos, pos[axis] - seam))
            ),
        )

    return typed(frame, op, reduce(joined, pieces))

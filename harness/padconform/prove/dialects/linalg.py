"""Models in z3 the linalg ops whose loops are all parallel. `@models_op` registers an op.

A `Frame` is one symbolic run of a block. `require` records what must hold for an op to be defined.
"""

from functools import partial
from typing import Any

import z3
from torch_mlir import ir

from padconform.prove.dialects import affine, models_op
from padconform.prove.machine import Frame
from padconform.prove.terms import Indices, NotModelled, TensorTerm, Term, fresh, same, within


@models_op("linalg.index", attributes=["dim"])
def _index(frame: Frame, op: Any) -> Term:
    return frame.loops[op.attributes["dim"].value]


@models_op("linalg.fill")
def _fill(frame: Frame, op: Any, value: Term, output: TensorTerm) -> TensorTerm:
    if op.operands[0].type != op.result.type.element_type:
        raise NotModelled("a linalg.fill that converts its value")
    return TensorTerm(output.shape, lambda _: value)


@models_op("linalg.copy", attributes=["cast"])
def _copy(frame: Frame, op: Any, source: TensorTerm, output: TensorTerm) -> TensorTerm:
    if op.operands[0].type.element_type != op.result.type.element_type:
        raise NotModelled("a linalg.copy that converts its elements")
    frame.require(op, same(source.shape, output.shape))
    return source


@models_op("linalg.transpose", attributes=["permutation"])
def _transpose(frame: Frame, op: Any, source: TensorTerm, output: TensorTerm) -> TensorTerm:
    order = list(op.attributes["permutation"])
    frame.require(op, same([source.shape[axis] for axis in order], output.shape))
    return TensorTerm(
        output.shape,
        lambda indices: source.at([indices[order.index(axis)] for axis in sorted(order)]),
    )


@models_op("linalg.generic", attributes=["indexing_maps", "iterator_types"])
def _generic(frame: Frame, op: Any, *operands: Any) -> TensorTerm:
    maps = [attribute.value for attribute in op.attributes["indexing_maps"]]
    reduces = "reduction" in str(op.attributes["iterator_types"])
    if reduces or len(op.results) != 1 or not maps[-1].is_permutation:
        raise NotModelled("a linalg.generic with a reduction, several results or a scatter")
    output, order = operands[-1], [expression.position for expression in maps[-1].results]
    tensors = [
        (operand, indexing)
        for operand, indexing in zip(operands, maps, strict=True)
        if isinstance(operand, TensorTerm)
    ]

    def loops_at(indices: Indices) -> list[Term]:
        return [indices[order.index(loop)] for loop in sorted(order)]

    def element(loops: Indices, path_condition: Term | None = None) -> Term:
        arguments = [
            operand.at(affine.apply(indexing, loops))
            if isinstance(operand, TensorTerm)
            else operand
            for operand, indexing in zip(operands, maps, strict=True)
        ]
        return frame.inner(path_condition, loops).run(op.regions[0].blocks[0], arguments)[0]

    ranges, any_point = loops_at(output.shape), fresh(len(order))
    body = frame.inner(within(any_point, ranges))
    for tensor, indexing in tensors:
        for size, expression in zip(tensor.shape, indexing.results, strict=True):
            if isinstance(expression, ir.AffineDimExpr):
                frame.require(op, size == ranges[expression.position])
        in_range = tensor.inside(affine.apply(indexing, any_point, partial(body.in_64_bits, op)))
        frame.require(op, z3.Implies(within(any_point, ranges), in_range))
    element(any_point, within(any_point, ranges))  # Records the body's requirements, once.
    return TensorTerm(output.shape, lambda indices: element(loops_at(indices)))

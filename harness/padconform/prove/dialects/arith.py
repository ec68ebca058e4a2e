"""Models the arith ops (see `@models_op`) as signed z3 integers. 64-bit values do not wrap.

A `Frame` records conditions to prove. If one fails, the op is undefined (`require`), gives poison
(`promise`) or overflows (`in_64_bits`).
"""

import operator
import re
from collections.abc import Callable
from typing import Any, Final

import numpy as np
import z3
from torch_mlir import ir

from padconform.prove.dialects import models_op
from padconform.prove.machine import Frame
from padconform.prove.terms import (
    Indices,
    NotModelled,
    TensorTerm,
    Term,
    choose,
    floor_divide,
    larger,
    smaller,
    unknown_tensor,
)

_INDEX_BITS: Final = 64
#: Indexed by arith.cmpi's predicate number. The last four are unsigned.
_PREDICATES: Final = (
    operator.eq,
    operator.ne,
    *(operator.lt, operator.le, operator.gt, operator.ge) * 2,
)
_FIRST_UNSIGNED: Final = 6
_MAY_OVERFLOW: Final = ("addi", "subi", "muli")


def _bits(op: Any, value: Any) -> int:
    """Return the width of an index or a scalar integer of 2 to 64 bits. Raise for other types."""
    if isinstance(value.type, ir.IndexType):
        return _INDEX_BITS
    if isinstance(value.type, ir.IntegerType) and 1 < value.type.width <= _INDEX_BITS:
        return int(value.type.width)
    raise NotModelled(f"the op {op.name} on {value.type}")


def _wrapped(number: Term, bits: int) -> Term:
    half = 2 ** (bits - 1)
    return number if bits == _INDEX_BITS else (number + half) % (2 * half) - half


def _unsigned(number: Term, bits: int) -> Term:
    return z3.If(number < 0, number + 2**bits, number)


def _signed(number: Term, bits: int) -> Term:
    return z3.If(number >= 2 ** (bits - 1), number - 2**bits, number)


def _divide_toward_zero(left: Term, right: Term) -> Term:
    return z3.If(left >= 0, left / right, -(-left / right))


def _check_overflow_flags(frame: Frame, op: Any, signed: Term, unsigned: Term) -> None:
    """Record what the op's `nsw` and `nuw` flags promise.

    `signed` and `unsigned` are its result before it wraps, with its operands read in each way.
    """
    flags = str(op.attributes["overflowFlags"]) if "overflowFlags" in op.attributes else ""
    bits = _bits(op, op.result)
    for flag in set(re.findall(r"\w+", flags.partition("<")[2])) - {"none"}:
        if flag == "nuw":
            frame.promise(op, z3.And(unsigned >= 0, unsigned < 2**bits))
        elif flag != "nsw":
            raise NotModelled(f"the flag {flag} of {op.name}")
        elif bits < _INDEX_BITS:  # 64-bit overflow is checked separately, whatever the flags.
            frame.promise(op, signed == _wrapped(signed, bits))


def _binary_op(name: str, compute: Callable[[Term, Term], Term], unsigned: bool = False) -> None:
    @models_op(f"arith.{name}", attributes=["overflowFlags", "isExact"])
    def meaning(frame: Frame, op: Any, left: Term, right: Term) -> Term:
        bits = _bits(op, op.result)
        if "div" in name or "rem" in name:
            overflows = z3.And(left == -(2 ** (bits - 1)), right == -1, not unsigned)
            frame.require(op, z3.And(right != 0, z3.Not(overflows)))
        as_unsigned = _unsigned(left, bits), _unsigned(right, bits)
        if "isExact" in op.attributes:
            dividend, divisor = as_unsigned if unsigned else (left, right)
            frame.promise(op, dividend % divisor == 0)
        if unsigned:
            return _signed(compute(*as_unsigned), bits)
        _check_overflow_flags(frame, op, compute(left, right), compute(*as_unsigned))
        number = _wrapped(compute(left, right), bits)
        return frame.in_64_bits(op, number) if name in _MAY_OVERFLOW else number


_binary_op("addi", operator.add)
_binary_op("subi", operator.sub)
_binary_op("muli", operator.mul)
_binary_op("minsi", smaller)
_binary_op("maxsi", larger)
_binary_op("divsi", _divide_toward_zero)
_binary_op("remsi", lambda left, right: left - right * _divide_toward_zero(left, right))
_binary_op("floordivsi", floor_divide)
_binary_op("ceildivsi", lambda left, right: -floor_divide(-left, right))
_binary_op("minui", smaller, unsigned=True)
_binary_op("maxui", larger, unsigned=True)
_binary_op("divui", operator.truediv, unsigned=True)
_binary_op("remui", operator.mod, unsigned=True)


@models_op("math.absi")
def _absolute(frame: Frame, op: Any, number: Term) -> Term:
    bits = _bits(op, op.result)
    return frame.in_64_bits(op, _wrapped(larger(number, -number), bits))


@models_op("arith.andi", "arith.ori", "arith.xori")
def _logic(frame: Frame, op: Any, left: Term, right: Term) -> Term:
    if not z3.is_bool(left):
        raise NotModelled(f"the op {op.name} on {op.result.type}")
    return {"arith.andi": z3.And, "arith.ori": z3.Or, "arith.xori": z3.Xor}[op.name](left, right)


@models_op("arith.cmpi", attributes=["predicate"])
def _compare(frame: Frame, op: Any, left: Term, right: Term) -> Term:
    predicate, bits = op.attributes["predicate"].value, _bits(op, op.operands[0])
    if predicate >= _FIRST_UNSIGNED:
        left, right = _unsigned(left, bits), _unsigned(right, bits)
    return _PREDICATES[predicate](left, right)


@models_op("arith.select")
def _select(frame: Frame, op: Any, condition: Term, yes: Any, no: Any) -> Any:
    if isinstance(condition, TensorTerm):
        raise NotModelled("the op arith.select on a tensor of conditions")
    return choose(condition, yes, no)


@models_op("arith.index_cast", "arith.extsi", "arith.trunci", attributes=["overflowFlags"])
def _cast(frame: Frame, op: Any, number: Term) -> Term:
    from_bits, to_bits = _bits(op, op.operands[0]), _bits(op, op.result)
    _check_overflow_flags(frame, op, number, _unsigned(number, from_bits))
    return number if to_bits >= from_bits else _wrapped(number, to_bits)


@models_op("arith.index_castui", "arith.extui", attributes=["nonNeg"])
def _cast_unsigned(frame: Frame, op: Any, number: Term) -> Term:
    to_bits = _bits(op, op.result)
    if "nonNeg" in op.attributes:
        frame.promise(op, z3.Not(number) if z3.is_bool(number) else number >= 0)
    if z3.is_bool(number):
        return z3.If(number, 1, 0)
    from_bits = _bits(op, op.operands[0])
    return _unsigned(number, from_bits) if to_bits > from_bits else _wrapped(number, to_bits)


@models_op("arith.constant", attributes=["value"])
def _constant(frame: Frame, op: Any) -> Term | TensorTerm:
    value, result_type = op.attributes["value"], op.result.type
    if isinstance(value, ir.BoolAttr):
        return z3.BoolVal(value.value)
    if isinstance(value, ir.IntegerAttr):
        return z3.IntVal(value.value)
    if isinstance(value, ir.FloatAttr):
        return z3.FreshInt("float")
    if isinstance(result_type, ir.RankedTensorType):
        shape = list(map(z3.IntVal, result_type.shape))
        if isinstance(value, ir.DenseFPElementsAttr):
            return unknown_tensor(shape)
        if isinstance(value, ir.DenseIntElementsAttr) and str(result_type.element_type) != "i1":
            return TensorTerm(
                shape, _lookup([value[index] for index in range(len(value))], result_type.shape)
            )
    raise NotModelled(f"a constant of type {result_type}")


def _lookup(numbers: list[int], shape: list[int]) -> Callable[[Indices], Term]:
    """Return a function that looks up an element of a constant, given in row-major order."""
    steps = set(np.diff(np.array(numbers, object)))

    def element_at(indices: Indices) -> Term:
        position = z3.IntVal(0)
        for index, size in zip(indices, shape, strict=True):
            position = position * size + index
        element = z3.IntVal(numbers[0] if numbers else 0)
        if len(steps) == 1:  # An arithmetic sequence, which may be long, needs no chain of ifs.
            return element + min(steps) * position
        for offset, number in enumerate(numbers[1:], start=1):
            element = z3.If(position == offset, number, element)
        return element

    return element_at

"""Strategies that go wrong on purpose. The dist-info folder beside this file installs them."""

import os
import time

from torch_mlir import ir
from torch_mlir.dialects import arith, linalg, scf, tensor

from padconform.extend import (
    NEGATIVE_STRIDE,
    Strategy,
    as_value,
    empty,
    extract_slice,
    generic,
    insert_slice,
)
from padconform.lower.strategies import gather


def unreversed(pad):
    output = empty(pad.padded_sizes, pad.source)
    for tile in pad.tiles():
        piece = extract_slice(pad.source, tile.sources, tile.lengths)
        output = insert_slice(piece, output, tile.targets, tile.lengths)
    return output


def gathering(spoil):
    def build(pad):
        def element():
            indices = [linalg.IndexOp(axis).result for axis in range(len(pad.sizes))]
            *leading, last = pad.source_indices(indices)
            return tensor.extract(pad.source, [*leading, spoil(last)])

        return generic(empty(pad.padded_sizes, pad.source), [], element)

    return build


def far_away(index):
    return arith.muli(index, as_value(2**44))


def never(index):
    """A loop that no compiler can shorten, and whose result the index depends on."""
    loop = scf.ForOp(as_value(0), as_value(2**50), as_value(1), [index])
    with ir.InsertionPoint(loop.body):
        state = arith.addi(loop.inner_iter_args[0], loop.induction_variable)
        scf.YieldOp([arith.xori(arith.muli(state, state), arith.shrui(state, as_value(3)))])
    return arith.minui(loop.result, index)


def peeking(pad):
    """Reads one element past the row, and then takes the right one."""

    def element():
        *leading, last = pad.source_indices(
            [linalg.IndexOp(n).result for n in range(len(pad.sizes))]
        )
        stray = tensor.extract(pad.source, [*leading, as_value(pad.sizes[-1])])
        never = arith.cmpi(arith.CmpIPredicate.sgt, last, as_value(pad.sizes[-1]))
        return arith.select(never, stray, tensor.extract(pad.source, [*leading, last]))

    return generic(empty(pad.padded_sizes, pad.source), [], element)


PEEKING = Strategy(build=peeking)
UNREVERSED = Strategy(build=unreversed)
IMPOSTOR = Strategy(
    build=gather.STRATEGY.build, requires={NEGATIVE_STRIDE}, forbids={"linalg.generic"}
)
BUGGY = Strategy(build=lambda pad: pad.no_such_attribute)
LOWER_CRASH = Strategy(build=lambda pad: os.abort())
LOWER_HANG = Strategy(build=lambda pad: time.sleep(3600))
RUN_CRASH = Strategy(build=gathering(far_away))
RUN_HANG = Strategy(build=gathering(never))

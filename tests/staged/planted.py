"""Lowerings with one planted fault each, and the claim that each must be refuted on."""

from torch_mlir import ir
from torch_mlir.dialects import arith, cf, linalg, tensor

from padconform.extend import (
    Run,
    Strategy,
    Tile,
    add,
    as_value,
    empty,
    extract_slice,
    generic,
    insert_slice,
)
from padconform.lower.strategies import borders, gather, negative_stride


def reading(spoil):
    """A gather whose source indices go through `spoil(pad, source, output)`."""

    def build(pad):
        def element():
            output = [linalg.IndexOp(axis).result for axis in range(len(pad.sizes))]
            return tensor.extract(pad.source, spoil(pad, pad.source_indices(output), output))

        return generic(empty(pad.padded_sizes, pad.source), [], element)

    return build


def compare(name, left, right):
    return arith.cmpi(getattr(arith.CmpIPredicate, name), as_value(left), as_value(right))


def column_0_if(condition):
    return reading(
        lambda pad, at, _: [*at[:-1], arith.select(condition(pad, at), as_value(0), at[-1])]
    )


def tiled(spoil=lambda tile: tile, keep=lambda tile: True):
    def build(pad):
        output = empty(pad.padded_sizes, pad.source)
        for tile in map(spoil, filter(keep, pad.tiles())):
            piece = negative_stride._read(pad.source, tile)
            output = insert_slice(piece, output, tile.targets, tile.lengths)
        return output

    return build


def borders_with(change):
    return tiled(lambda tile: Tile([change(run) if run.reversed else run for run in tile.runs]))


def through_16_bits(pad, at, _):
    narrow = arith.index_cast(ir.IntegerType.get_signless(16), at[-1])
    return [*at[:-1], arith.index_castui(ir.IndexType.get(), narrow)]


def too_strict(pad):
    cf.AssertOp(compare("ne", pad.sizes[-1], 77), "padding too large")
    return gather.STRATEGY.build(pad)


def one_row_short(pad):
    sizes = [*pad.padded_sizes[:-2], add(pad.padded_sizes[-2], -1), pad.padded_sizes[-1]]
    return extract_slice(gather.STRATEGY.build(pad), [0] * len(sizes), sizes)


def flattened_by_height(pad):
    """`borders`, with the height where the width belongs in each flat position."""
    sizes = pad.sizes
    flat = borders._flattened(pad.source)

    def element():
        first, *rest = pad.source_indices([linalg.IndexOp(n).result for n in range(len(sizes))])
        for index, size in zip(rest, [*sizes[1:-1], sizes[-2]], strict=True):
            first = add(arith.muli(first, as_value(size)), index)
        return tensor.extract(flat, [first])

    return generic(empty(pad.padded_sizes, pad.source), [], element)


PLANTED = {
    "one-width": ("values", column_0_if(lambda pad, _: compare("eq", pad.sizes[-1], 1_000_003))),
    "square": ("values", column_0_if(lambda pad, _: compare("eq", *pad.sizes[-2:]))),
    "one-row": ("values", column_0_if(lambda _, at: compare("eq", at[-2], 4099))),
    "first-plane": ("values", reading(lambda _, at, __: [as_value(0), *at[1:]])),
    "16-bits": ("values", reading(through_16_bits)),
    "forwards": ("values", borders_with(lambda run: run._replace(reversed=False))),
    "edge": ("values", borders_with(lambda run: Run(add(run.source, -1), *run[1:]))),
    "no-corners": ("values", tiled(keep=lambda tile: len(tile.reversed_axes) < 2)),
    "short": ("values", one_row_short),
    "by-height": ("values", flattened_by_height),
    "past-the-row": ("bounds", reading(lambda _, at, out: [*at[:-1], out[-1]])),
    "overhang": ("bounds", borders_with(lambda run: run._replace(target=add(run.target, 1)))),
    "too-strict": ("guards", too_strict),
}


def strategy(name):
    return Strategy(build=PLANTED[name][1])

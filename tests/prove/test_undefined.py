"""A program that is undefined, or that holds what the model does not know, is not proved."""

import pytest

from padconform.ops.pad import Pad
from padconform.prove.solver import Service
from padconform.prove.wording import clause
from padconform.runs.proofs import Claim

#: A pad of nothing, which reads each element at the column %j, made of the column %k.
PROGRAM = """func.func @main(%x: tensor<3x?xf32>) -> tensor<3x?xf32> {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %w = tensor.dim %x, %c1 : tensor<3x?xf32>
  %y = tensor.generate %w {{
  ^bb0(%i: index, %k: index):
    {}
    %e = tensor.extract %x[%i, %j] : tensor<3x?xf32>
    tensor.yield %e : f32
  }} : tensor<3x?xf32>
  return %y : tensor<3x?xf32>
}}"""
THRICE = "%t = arith.muli %k, %c3 : index\n"
BYTE = "%b = arith.index_cast %k : index to i8\n%one = arith.constant 1 : i8\n"
SAME = "\n%j = arith.addi %k, %c0 : index"
HUGE = (
    "%h = arith.constant 4611686018427387904 : index\n%u = tensor.empty(%w, %h) : tensor<?x?xf32>\n"
)
BORDER_ONLY = """%u = tensor.pad %x low[0, 1] high[0, 0] {
  ^bb0(%a: index, %b: index):
    %v = tensor.extract %x[%a, %b] : tensor<3x?xf32>
    tensor.yield %v : f32
  } : tensor<3x?xf32> to tensor<3x?xf32>"""
LEAST = "%l = arith.constant -9223372036854775808 : index\n%m = arith.constant -1 : index\n"


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        (THRICE + "%j = arith.divsi %t, %c3 exact : index", "proved", ""),
        ("%j = arith.addi %k, %c0 overflow<nsw, nuw> : index", "proved", ""),
        (
            "%m = arith.constant -1 : index\n%u = tensor.dim %x, %m : tensor<3x?xf32>" + SAME,
            "refuted",
            "tensor.dim",
        ),
        (
            THRICE + "%u = arith.addi %t, %c1 : index\n%j = arith.divsi %u, %c3 exact : index",
            "unknown",
            "poison",
        ),
        (
            THRICE + "%u = arith.addi %t, %c1 : index\n%j = arith.divui %u, %c3 exact : index",
            "unknown",
            "poison",
        ),
        (
            "%u = arith.subi %k, %c1 overflow<nuw> : index\n%j = arith.addi %u, %c1 : index",
            "unknown",
            "poison",
        ),
        (BYTE + "%u = arith.addi %b, %one overflow<nsw> : i8" + SAME, "unknown", "poison"),
        (BYTE + "%u = arith.trunci %b overflow<nuw> : i8 to i4" + SAME, "unknown", "poison"),
        (BYTE + "%u = arith.extui %b nneg : i8 to i16" + SAME, "unknown", "poison"),
        (LEAST + "%u = arith.remsi %l, %m : index" + SAME, "refuted", "arith.remsi"),
        (LEAST + "%u = math.absi %l : index" + SAME, "unknown", "overflows 64 bits"),
        ("%j = arith.addi %k, %c0 {novel} : index", "unknown", "the attribute novel of arith.addi"),
        ('%u = tensor.empty() : tensor<2xf32, "packed">' + SAME, "unknown", "an encoding"),
        (
            HUGE
            + "%f = tensor.collapse_shape %u [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>"
            + SAME,
            "unknown",
            "overflows 64 bits",
        ),
        (BORDER_ONLY + SAME, "refuted", "tensor.extract"),
    ],
)
def test_the_bounds_of_a_program(body, status, reason):
    found = Service().classify(PROGRAM.format(body), Pad((0, 0)), False, 20)[Claim.BOUNDS]
    assert (found.status, reason in clause(found.reason)) == (status, True), found


@pytest.mark.parametrize(
    "change",
    [
        lambda text: f"module attributes {{x.novel}} {{{text}}}",
        lambda text: text.replace("tensor<3x?xf32> {", "tensor<3x?xf32> attributes {x.novel} {", 1),
        lambda text: text.replace("tensor.yield %e", "tensor.yield %e {x.novel}"),
    ],
)
def test_an_unknown_attribute_around_the_ops_is_not_passed_over(change):
    found = Service().classify(change(PROGRAM.format(SAME)), Pad((0, 0)), False, 20)
    assert {"the attribute x.novel" in clause(each.reason) for each in found.values()} == {True}

"""The formulas against what they stand for: eager's against torch, each op's against the JIT."""

import re
from itertools import product

import numpy as np
import pytest
import torch
import z3
from hypothesis import given, settings
from hypothesis import strategies as st
from torch_mlir import ir

from padconform.execute.backend import load_backend
from padconform.ops.pad import Pad
from padconform.prove.dialects import meanings
from padconform.prove.eager import Eager
from padconform.prove.solver import interpret
from padconform.prove.terms import TensorTerm
from padconform.rewrite.eager_rules import may_empty_an_axis
from padconform.support import passes
from padconform.values.op import Entry
from padconform.values.stopped import Refusal
from padconform.values.tensors import Batch


def number(term):
    return z3.simplify(term).as_long()


@st.composite
def pads_and_shapes(draw):
    dims = draw(st.integers(1, 3))
    amounts = draw(st.tuples(*[st.sampled_from([0, 1, -1, 2, -2, 3, -4])] * (2 * dims)))
    leading = draw(st.lists(st.sampled_from([1, 1, 2, 0]), min_size=1, max_size=2))
    sizes = draw(st.tuples(*[st.sampled_from([4, 3, 4, 2, 1, 0])] * dims))
    return Pad(amounts), (*leading, *sizes)


@settings(max_examples=300)
@given(pads_and_shapes(), st.randoms(use_true_random=False))
def test_the_formula_for_eager_is_eager(drawn, random):
    pad, shape = drawn
    eager = Eager(pad.amounts, list(map(z3.IntVal, shape)), may_empty_an_axis(pad.dims))
    x = torch.arange(np.prod(shape), dtype=torch.float32).reshape(shape)
    try:
        output = pad.eager(torch, x, Entry.ATEN)
    except (RuntimeError, IndexError):
        output = None
    accepted = output is not None and min(output.shape) >= 0
    assert z3.is_true(z3.simplify(eager.accepts)) is accepted
    if accepted:
        assert list(map(number, eager.output_shape)) == list(output.shape)
        for _ in range(min(8, output.numel())):
            at = tuple(map(random.randrange, output.shape))
            assert x[tuple(map(number, eager.source(list(map(z3.IntVal, at)))))] == output[at]


T, FLAT = "tensor<?x?xi64>", "tensor<?xi64>"
START = f"""
%c0 = arith.constant 0 : index
%c1 = arith.constant 1 : index
%c2 = arith.constant 2 : index
%h = tensor.dim %x, %c0 : {T}
%w = tensor.dim %x, %c1 : {T}
%less = arith.subi %w, %c2 : index
%seven = arith.constant 7 : i64
%blank = tensor.empty(%h, %w) : {T}
%filled = linalg.fill ins(%seven : i64) outs(%blank : {T}) -> {T}
"""


def mapped(body, reads="(i, j)", writes="(i, j)"):
    """`body` makes %r of the element %a, of %b which is never 0, and of the indices %i and %j."""
    return f"""%y = linalg.generic {{
        indexing_maps = [affine_map<(i, j) -> {reads}>, affine_map<(i, j) -> {writes}>],
        iterator_types = ["parallel", "parallel"]}} ins(%x : {T}) outs(%filled : {T}) {{
      ^bb0(%a: i64, %old: i64):
        %i = linalg.index 0 : index
        %j = linalg.index 1 : index
        %odd = affine.apply affine_map<(j)[s] -> (2 * j - 3 + 2 * s)>(%j)[%i]
        %b = arith.index_cast %odd : index to i64
        {body}
        linalg.yield %r : i64
    }} -> {T}"""


def narrow(op):
    return mapped(f"""%p = arith.trunci %a : i64 to i8
        %q = arith.trunci %b : i64 to i8
        %n = arith.{op} %p, %q : i8
        %r = arith.extsi %n : i8 to i64""")


def of_index(line):
    return mapped(f"%n = {line}\n%r = arith.index_cast %n : index to i64")


def flag(lines):
    return mapped(f"{lines}\n%r = arith.extui %f : i1 to i64")


def window(offset, size, stride):
    return f"[0, {offset}] [%h, {size}] [1, {stride}]"


BINARY = ["addi", "subi", "muli", "minsi", "maxsi", "minui", "maxui", "divsi", "divui", "remsi"]
BINARY += ["remui", "floordivsi", "ceildivsi"]
PREDICATES = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]
TWO_FLAGS = "%p = arith.cmpi slt, %a, %b : i64\n%q = arith.cmpi sgt, %j, %c1 : index\n"
PIECE = f"%p = tensor.extract_slice %x{window(0, '%c2', 1)} : {T} to {T}\n"
FLATTENED = f"%flat = tensor.collapse_shape %x [[0, 1]] : {T} into {FLAT}\n"
PROGRAMS = {
    **{op: mapped(f"%r = arith.{op} %a, %b : i64") for op in BINARY},
    **{f"{op} i8": narrow(op) for op in BINARY},
    **{f"cmpi {name}": flag(f"%f = arith.cmpi {name}, %a, %b : i64") for name in PREDICATES},
    **{op: flag(f"{TWO_FLAGS}%f = arith.{op} %p, %q : i1") for op in ("andi", "ori", "xori")},
    "absi": mapped("%r = math.absi %a : i64"),
    "select": mapped(f"{TWO_FLAGS}%r = arith.select %p, %a, %old : i64"),
    "unsigned casts": mapped("""%p = arith.trunci %a : i64 to i8
        %n = arith.index_castui %p : i8 to index
        %q = arith.index_cast %n : index to i16
        %r = arith.extui %q : i16 to i64"""),
    **{
        f"affine {name}": of_index(f"affine.apply affine_map<(n) -> ((n - 2) {name} 3)>(%odd)")
        for name in ("mod", "floordiv", "ceildiv")
    },
    **{
        f"affine.{op}": of_index(f"affine.{op} affine_map<(n)[s] -> (n, s, 1)>(%odd)[%j]")
        for op in ("min", "max")
    },
    **{
        f"table {values}": f"%t = arith.constant dense<{values}> : tensor<4xi64>\n"
        + mapped("%r = tensor.extract %t[%j] : tensor<4xi64>")
        for values in ("[9, 6, 3, 0]", "[5, -1, 8, 2]", "4")
    },
    "if": mapped(f"""%c = arith.cmpi sgt, %j, %c0 : index
        %r = scf.if %c -> i64 {{
          %k = arith.subi %j, %c1 : index
          %e = tensor.extract %x[%i, %k] : {T}
          scf.yield %e : i64
        }} else {{ scf.yield %b : i64 }}"""),
    "assert": f"""%c = arith.cmpi sgt, %w, %c2 : index
        cf.assert %c, "too narrow"
        %y = tensor.extract_slice %x{window(2, "%c1", 1)} : {T} to {T}""",
    "extract": mapped(f"%r = tensor.extract %x[%j, %i] : {T}"),
    "reversing map": mapped("%r = arith.addi %a, %b : i64", reads="(i, 2 - j)"),
    "transposed output": mapped("%r = arith.addi %a, %b : i64", writes="(j, i)"),
    "copy": f"%y = linalg.copy ins(%x : {T}) outs(%filled : {T}) -> {T}",
    "transpose": f"""%e = tensor.empty(%w, %h) : {T}
        %y = linalg.transpose ins(%x : {T}) outs(%e : {T}) permutation = [1, 0]""",
    "cast": f"""%s = tensor.cast %x : {T} to tensor<?x3xi64>
        %y = tensor.cast %s : tensor<?x3xi64> to {T}""",
    "insert": f"%y = tensor.insert %seven into %x[%c1, %c2] : {T}",
    **{
        f"extract_slice {each}": f"%y = tensor.extract_slice %x{window(*each)} : {T} to {T}"
        for each in (
            (1, "%c2", 1),
            (2, "%c2", -2),
            (0, "%c2", 3),
            (3, "%c0", 1),
            (1, "%c2", "%less"),
        )
    },
    **{
        f"insert_slice {each}": f"{PIECE}%y = tensor.insert_slice %p into %filled{window(*each)}"
        f" : {T} into {T}"
        for each in ((1, "%c2", 1), (2, "%c2", -1), (0, "%c2", 2), (3, "%c2", -3))
    },
    "pad": f"""%y = tensor.pad %x low[1, %c2] high[%c0, 1] {{
        ^bb0(%i: index, %j: index):
          %e = tensor.extract %x[%c1, %c2] : {T}
          %column = arith.index_cast %j : index to i64
          %r = arith.addi %e, %column : i64
          tensor.yield %r : i64
        }} : {T} to {T}""",
    "generate": f"""%y = tensor.generate %w, %c2 {{
        ^bb0(%i: index, %j: index):
          %e = tensor.extract %x[%j, %i] : {T}
          tensor.yield %e : i64
        }} : {T}""",
    "concat": f"{PIECE}%y = tensor.concat dim(1) %x, %p, %filled : ({T}, {T}, {T}) -> {T}",
    **{
        f"collapse by {size}": FLATTENED
        + mapped(f"""%row = arith.muli %i, {size} : index
            %at = arith.addi %row, %j : index
            %r = tensor.extract %flat[%at] : {FLAT}""")
        for size in ("%w", "%h", "%c2")
    },
    "expand": f"{FLATTENED}%y = tensor.expand_shape %flat [[0, 1]] output_shape [%w, %h]"
    f" : {FLAT} into {T}",
}
INPUTS = [
    np.array([[-7, 100, 3], [-128, 127, -1]]),
    np.array([[5, -1, 1, -90], [2, 300, -300, 5], [0, 3, 9, -3]]),
    np.array([[-3, 4]]),
    np.array([[1, -2, 3], [-4, 5, -6], [7, -8, 9]]),
]


def in_the_model(text, x):
    """The output, or how the program ends without one."""

    def element(at):
        found = z3.IntVal(0)
        for place in np.ndindex(x.shape):
            found = z3.If(z3.And(at[0] == place[0], at[1] == place[1]), int(x[place]), found)
        return found

    with passes.new_context(), ir.Location.unknown():
        module = passes.parse(text)
        main = ir.SymbolTable(module.operation)["main"]
        output, obligations = interpret(main, TensorTerm(list(map(z3.IntVal, x.shape)), element))

        def solve(*terms):
            solver = z3.Solver()
            solver.add(*terms, *obligations.definitions)
            return solver.model() if solver.check() == z3.sat else None

        if solve(z3.Or([duty.broken for duty in obligations.hazards])) is not None:
            return "strays"
        if solve(*obligations.guards) is None:
            return "refuses"
        shape = list(map(number, output.shape))
        terms = [output.at(list(map(z3.IntVal, at))) for at in product(*map(range, shape))]
        model = solve()
        return shape, [model.eval(term, True).as_long() for term in terms]


def in_the_jit(jit, text, x):
    jit.load(text.encode(), 120)
    (answer,) = jit.run([Batch(("i64",), (x[None],))], 120)
    if isinstance(answer, Exception):
        return "refuses" if isinstance(answer, Refusal) else "strays"  # Or traps, in a division.
    return list(answer[0].shape), np.frombuffer(answer[0].data, np.int64).tolist()


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_model_of_an_op_is_what_the_jit_does(toolchain, name):
    text = f"func.func @main(%x: {T}) -> {T} {{{START}{PROGRAMS[name]}\nreturn %y : {T}\n}}"
    jit = toolchain.executor(load_backend("mlir-cpu"))
    ran = [in_the_jit(jit, text, x) for x in INPUTS]
    assert [in_the_model(text, x) for x in INPUTS] == ran
    assert any(isinstance(each, tuple) for each in ran)


def test_every_modelled_op_is_held_to_the_jit():
    used = set(re.findall(r"\b[a-z]+\.[a-z_]+", START + " ".join(PROGRAMS.values())))
    assert meanings().keys() - used == set()

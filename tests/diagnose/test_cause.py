"""What is said to be the cause of a failure, given how its controls end."""

from types import SimpleNamespace

import numpy as np
import pytest

from padconform.diagnose.controls import Cause, Control, Effect, decide, effect_of
from padconform.diagnose.graph import Graph, Node, OpKind
from padconform.diagnose.program import Trial
from padconform.diagnose.search import Search
from padconform.lower.routes import recipe_of
from padconform.values.dtypes import DType
from padconform.values.stopped import Stopped
from padconform.values.tensors import Tensor
from padconform.values.verdict import Culprit, Diagnosis, Outcome, Stage, Verdict

ENDINGS = {
    "passes": Verdict(outcome=Outcome.PASS, stage=Stage.COMPARE),
    "not tried": Verdict(outcome=Outcome.SKIPPED, stage=Stage.LOWER),
    "does not lower": Verdict(outcome=Outcome.ERROR, stage=Stage.LOWER, message="no tanh"),
    "not compared": Verdict(outcome=Outcome.COMPILED, stage=Stage.RUN),
    "no disk": Verdict(outcome=Outcome.ERROR, stage=Stage.COMPILE, culprit=Culprit.MACHINE),
}
WRONG = Verdict(outcome=Outcome.MISMATCH, stage=Stage.COMPARE, diagnosis=Diagnosis.NO_PATTERN)


def run(how):
    """That is a key of `ENDINGS`, a wrong output, or else the compiler's message."""
    if isinstance(how, float):
        return Trial(
            recipe_of("generic"), "cpu", WRONG, [Tensor(np.float32([how]), DType.F32.spec)]
        )
    error = Verdict(outcome=Outcome.ERROR, stage=Stage.COMPILE, message=how)
    return Trial(recipe_of("generic"), "cpu", ENDINGS.get(how, error))


@pytest.mark.parametrize(
    ("failure", "control", "effect"),
    [
        ("no tanh", "passes", Effect.FIXES),
        ("no tanh", "not compared", Effect.FIXES),
        ("no tanh", 1.0, Effect.FIXES),
        ("no tanh", "no tanh", Effect.SAME),
        ("no tanh", "no exp", Effect.DIFFERS),
        ("no tanh", "does not lower", Effect.DIFFERS),
        ("no tanh", "not tried", Effect.NOT_TRIED),
        ("no tanh", "no disk", Effect.NOT_TRIED),
        (1.0, 1.0001, Effect.SAME),
        (1.0, 2.0, Effect.DIFFERS),
        (1.0, "not compared", Effect.NOT_TRIED),
    ],
)
def test_the_effect_of_a_control(failure, control, effect):
    assert effect_of(run(failure), run(control), 1e-3, same_pads=True) is effect


@pytest.mark.parametrize(
    ("exact", "zeros", "cause"),
    [
        ([Effect.SAME, Effect.FIXES], None, Cause.PADS),
        ([Effect.SAME, Effect.DIFFERS], None, Cause.OTHER),
        ([Effect.DIFFERS], Effect.FIXES, Cause.PADS),
        ([], Effect.SAME, Cause.OTHER),
        ([], Effect.DIFFERS, Cause.UNKNOWN),
        ([Effect.NOT_TRIED], Effect.NOT_TRIED, Cause.UNKNOWN),
    ],
)
def test_a_cause_needs_a_control_that_changed_something(exact, zeros, cause):
    controls = (Control(effect) for effect in exact)
    assert decide(controls, lambda: Control(zeros))[0] is cause


def node(name, *operands, **fields):
    return Node(layer=name, op=name, operands=operands, results=(name,), **fields)


def test_what_computes_a_pads_amounts_is_cut_out_with_it():
    nodes = [
        node("far", "x"),
        node("near", "far"),
        node("size", "near", kind=OpKind.MEASURES),
        node("remainder", "size"),
        node("pad", "near", "remainder", pads=(0,), mode="reflect", amounts=("remainder",)),
        node("view", "pad", kind=OpKind.MOVES),
        node("conv", "view", "weight"),
        node("last", "conv"),
    ]
    graph = Graph(nodes, ["x"], ["last"])
    cut = graph.cut([*graph.before(4), 4, *graph.after(4)])
    assert (cut.nodes, cut.inputs, cut.outputs) == ((1, 2, 3, 4, 5, 6), ("far",), ("conv",))
    assert graph.cut([4]).nodes == (2, 3, 4)


def test_a_part_reaches_back_through_a_list_of_tensors_and_not_through_a_size():
    nodes = [
        node("conv", "x"),
        node("measured", "x"),
        node("size", "measured", kind=OpKind.MEASURES, tensors=False),
        node("list", "conv", "x", tensors=False),
        node("cat", "list", "size", kind=OpKind.MOVES),
        node("pad", "cat", pads=(0,), mode="reflect"),
    ]
    graph = Graph(nodes, ["x"], ["pad"])
    assert [nodes[at].op for at in graph.before(5)] == ["conv", "cat"]


def test_an_error_at_the_graphs_return_is_sought_in_no_part():
    node = Node(layer="a", op="aten.tanh", operands=("x",), results=("y",))
    asked, graph = [], Graph([node], ["x"], ["y"])

    def part(steps):
        asked.append(steps)
        return Stopped(Outcome.SKIPPED, "not cut")

    failure = run("no")
    for at_return, sought in (({failure.recipe}, False), (set(), True)):
        search = Search(SimpleNamespace(part=part, failing_at_return=at_return), graph, failure)
        assert (search.locate([]), bool(asked)) == (None, sought)

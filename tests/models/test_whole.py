"""The one cause that a failing model is given, and the way out. Faults are staged."""

import shlex
import subprocess
import sys
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import msgspec
import numpy as np
import onnx
import pytest
import torch
from made_models import exported, graph, in_function, pad, program_of, reflect, saved
from onnx import helper
from torch import nn

from padconform.cells import runner
from padconform.diagnose.cause import ExplainedTrial
from padconform.diagnose.controls import Cause, Effect
from padconform.diagnose.program import Trial
from padconform.findings.finding import Finding
from padconform.findings.known import KnownFaults
from padconform.lower.route import CompileCommand, Language
from padconform.lower.routes import recipe_of
from padconform.models import advice, closing, subject
from padconform.models.advice import Advice, advise
from padconform.models.placed import PlacementVerdict
from padconform.values.verdict import Outcome, Stage, Status, Verdict

TO_IREE = "iree-importer"


@pytest.fixture
def whole(examine):
    """Checks the whole model, and a pad in its place only to explain a failure."""
    return partial(examine, in_place=False)


def blame(examined):
    (found,) = examined.explained
    return found.cause, found.layer


def test_a_model_that_is_one_pad_fails_because_of_it(whole, tmp_path):
    model = graph([pad(["x", "pads"], "y")], [1, 2, 4, 5])
    model.graph.input.append(helper.make_tensor_value_info("pads", onnx.TensorProto.INT64, [8]))
    model.graph.output[0].CopyFrom(helper.make_tensor_value_info("y", 1, [1, 2, 6, 8]))
    found = whole(saved(tmp_path / "m.onnx", model), TO_IREE, "refuse_onnx_pads")
    assert blame(found) == (Cause.PADS, "pad")
    assert found.pads[0].amounts == (2, 1, 1, 1, 0, 0, 0, 0)
    (best,) = advise(found)
    assert (best.recipe.route.rewrites, best.whole, best.ran) == (True, True, True)


def test_the_op_that_computes_an_amount_is_part_of_the_pad(whole, tmp_path):
    nodes = [
        helper.make_node("Shape", ["x"], ["size"], start=2),
        helper.make_node("Mod", ["size", "eight"], ["rest"]),
        helper.make_node("Concat", ["none", "rest"], ["pads"], axis=0),
        pad(["x", "pads"], "z"),
        helper.make_node("Tanh", ["z"], ["y"]),
    ]
    model = graph(nodes, [1, 2, "n"], eight=[8], none=[0] * 5)
    found = whole(saved(tmp_path / "m.onnx", model), TO_IREE, "refuse_mod")
    assert (blame(found), found.pads[0].computed) == ((Cause.PADS, "pad"), True)


def test_an_import_that_fails_on_a_pad_does_not_clear_it(whole, tmp_path):
    program = program_of(
        lambda x: reflect(x * 2, 0, 8 - x.shape[-1] % 8).tanh(), torch.rand(1, 2, 21), dynamic=[2]
    )
    torch.export.save(program, tmp_path / "m.pt2")
    found = whole(tmp_path / "m.pt2", "decomposed")
    assert blame(found) == ((Cause.PADS, "pad") if found.explained[0].trial.failed else (None, ""))


@pytest.mark.filterwarnings("ignore")
def test_wrong_values_are_traced_to_their_layer(examine, tmp_path):
    model = nn.Sequential(
        nn.ReflectionPad2d(2), nn.Conv2d(3, 2, 1), nn.InstanceNorm2d(2), nn.ReLU()
    )
    options = {"input_names": ["x"], "dynamic_axes": {"x": {3: "w"}}, "dynamo": False}
    torch.onnx.export(model.eval(), (torch.rand(1, 3, 4, 8),), tmp_path / "m.onnx", **options)
    found = examine(tmp_path / "m.onnx", "borders", "root_for_its_inverse")
    assert blame(found) == (Cause.OTHER, "/2/InstanceNormalization")
    assert (found.placed[0].verdict, found.status(strict=False)) == (
        PlacementVerdict.PASSES,
        Status.WRONG,
    )


def test_an_stft_that_fails_is_not_its_pads_fault(examine, tmp_path):
    def spectrum(x):
        return torch.ops.aten.stft.center(x, 16, window=torch.ones(16), return_complex=True).abs()

    torch.export.save(program_of(spectrum, torch.rand(2, 100)), tmp_path / "m.pt2")
    found = examine(tmp_path / "m.pt2", TO_IREE, "refuse_stft")
    assert (blame(found), found.placed[0].verdict) == (
        (Cause.OTHER, "stft"),
        PlacementVerdict.CANNOT_TELL,
    )


def test_the_op_that_an_error_names_is_blamed_and_not_the_one_after_it(whole, tmp_path):
    nodes = [
        pad(["x", "pads"], "a"),
        helper.make_node("Mod", ["a", "a"], ["b"], "rest", fmod=1),
        helper.make_node("Tanh", ["b"], ["y"], "last"),
    ]
    file = saved(tmp_path / "m.onnx", graph(nodes, [2, 9], pads=[0, 2, 0, 0]))
    assert blame(whole(file, TO_IREE, "refuse_mod_before_tanh")) == (Cause.OTHER, "rest")


@pytest.mark.parametrize(
    "forward",
    [
        lambda x: reflect(torch.arange(5.0)[None].tanh(), 2, 2) * x,
        lambda x: torch.cond(
            x.sum() > 0, lambda y: reflect(y.tanh(), 2, 0), lambda y: reflect(y, 0, 2), (x.exp(),)
        ).sin(),
    ],
)
def test_a_pad_is_not_blamed_for_what_makes_its_input_or_holds_it(examine, tmp_path, forward):
    torch.export.save(program_of(forward, torch.rand(1, 9)), tmp_path / "m.pt2")
    found = examine(tmp_path / "m.pt2", "gather", "refuse_tanh")
    assert (blame(found)[0], found.failing()) == (Cause.OTHER, [])
    assert blame(found)[1] in ("tanh", "cond")


def test_a_circular_pad_is_blamed_and_mended_as_a_reflection_is(examine, tmp_path):
    nodes = [
        pad(["x", "p"], "b", "repeats", "edge"),
        pad(["b", "p"], "y", "wraps", "wrap"),
    ]
    model = graph(nodes, [4, 5], 19, p=[2, 2, 0, 0])
    found = examine(saved(tmp_path / "m.onnx", model), TO_IREE, "refuse_wrap")
    assert (blame(found), found.status(strict=False)) == ((Cause.PADS, "wraps"), Status.WRONG)
    assert "layer wraps (a circular pad)" in closing.whole_verdict(found)[0]
    assert [placed.verdict for placed in found.placed] == [
        PlacementVerdict.PASSES,
        PlacementVerdict.FAILS,
    ]
    (best,) = advise(found)
    assert (best.recipe.route.rewrites, best.whole, best.ran) == (True, True, True)


def test_a_pad_that_is_longer_than_its_axis_fails(whole, tmp_path):
    model = graph([pad(["x", "pads"], "y")], [1, 2, 3], pads=[0, 0, 5, 0, 0, 0])
    found = whole(saved(tmp_path / "m.onnx", model), "gather")
    assert found.status(strict=False) is Status.WRONG
    assert "not valid: it pads an axis of 3 by 5" in closing.pads_verdict(found)


def test_a_local_function_lowers_only_if_it_does_with_plain_tools(whole, tmp_path):
    found = whole(saved(tmp_path / "m.onnx", in_function(18)), "generic")
    (run,), tools = (each.trial for each in found.explained), Path(sys.executable).parent
    lines = run.recipe.route.lines(
        found.file.format.language, found.file.path, True, CompileCommand()
    )[:-1]
    plain = (subprocess.call([tools / x[0], *x[1:]], cwd=tmp_path) for x in map(shlex.split, lines))
    assert any(plain) == (run.verdict.stage is Stage.LOWER)


def test_plain_arguments_reach_iree(examine, tmp_path):
    def forward(x, amount, doubles, scale):
        return reflect(x, amount, 0) * (2 if doubles else 3) * scale, amount

    torch.export.save(program_of(forward, torch.rand(2, 9), 2, False, 1.5), tmp_path / "m.pt2")
    assert examine(tmp_path / "m.pt2", "gather").status(strict=True) is Status.RIGHT


def test_dropout_in_training_mode_is_not_wrong_values(examine, tmp_path):
    model = nn.Sequential(nn.ReflectionPad1d((2, 0)), nn.Dropout(0.5)).train()
    torch.export.save(torch.export.export(model, (torch.rand(2, 9),)), tmp_path / "m.pt2")
    found = examine(tmp_path / "m.pt2", "gather")
    verdict = found.explained[0].trial.verdict
    assert (verdict.outcome, "model.eval()" in verdict.message) == (Outcome.COMPILED, True)
    assert found.placed[0].verdict is PlacementVerdict.PASSES


def test_a_quantised_model_of_an_old_opset_has_a_reference(examine, tmp_path):
    nodes = [
        helper.make_node("QuantizeLinear", ["x", "scale", "zero"], ["q"]),
        helper.make_node("DequantizeLinear", ["q", "scale", "zero"], ["z"]),
        pad(["z", "pads"], "y"),
    ]
    weights = {"scale": np.float32(0.01), "zero": np.int8(0), "pads": [0, 0, 2, 0, 0, 0]}
    found = examine(saved(tmp_path / "m.onnx", graph(nodes, [1, 2, 9], 13, **weights)), "gather")
    assert (found.whole.expectation().strategy, found.status(strict=True)) == (
        "",
        Status.RIGHT,
    )


def test_the_first_failing_op_of_a_long_model_is_found(whole, tmp_path):
    layers = [
        nn.ReflectionPad1d(2),
        *(nn.Sigmoid() for _ in range(11)),
        nn.Tanh(),
        nn.ReLU(),
        nn.Tanh(),
    ]
    found = whole(
        exported(tmp_path / "m.pt2", nn.Sequential(*layers), torch.rand(2, 9)),
        "gather",
        "refuse_tanh",
    )
    assert (blame(found), len(found.explained[0].part.nodes)) == ((Cause.OTHER, "12"), 1)
    assert advise(found) == []


def finding(**fields):
    known = {"id": "staged", "title": "It is staged", "versions": {"iree": ">=3"}} | fields
    return KnownFaults([msgspec.convert({"blame": "lowering"} | known, Finding)])


WRAPS_HANG = finding(
    witness="1x2_circular0.1_f32_onnx/iree-importer/none/iree-cpu",
    scope=[{"signatures": ["timeout at compile"], "traits": ["circular"]}],
)


def two_pads(folder, mode="wrap"):
    nodes = [pad(["x", "p"], "a", "first", mode), pad(["a", "p"], "y", "second", mode)]
    return saved(folder / "m.onnx", graph(nodes, [1, 4], 19, p=[0, 2, 0, 0]))


def test_a_known_hang_is_waited_for_in_one_pad_and_is_the_cause(whole, tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "NO_HANG_SECONDS", 3)
    found = whole(two_pads(tmp_path), TO_IREE, "hang_on_wrap", known=WRAPS_HANG)
    outcomes = [result.outcome for result in found.alone.on_every_route]
    assert (outcomes, blame(found)) == ([Outcome.TIMEOUT, Outcome.SKIPPED], (Cause.PADS, "first"))
    assert [control.effect for control in found.explained[0].controls] == [Effect.FIXES]


def test_a_slow_model_does_not_hang_because_its_pad_does_alone(examine, tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "NO_HANG_SECONDS", 2)
    monkeypatch.setattr(subject, "_HANG_SECONDS", 0)
    found = examine(
        two_pads(tmp_path), TO_IREE, "hang_on_a_lone_wrap", known=WRAPS_HANG, check=False
    )
    assert found.alone.failures[0].outcome is Outcome.TIMEOUT
    assert found.whole.run(recipe_of(TO_IREE), "iree-cpu").verdict.outcome is Outcome.MISMATCH


def test_one_pad_is_tried_in_its_place_for_each_known_error(examine, tmp_path, monkeypatch):
    known = finding(
        witness="1x2_pad0.1_f32_onnx/iree-importer/none/iree-cpu",
        scope=[{"signatures": ["error at compile: no Pad here"]}],
    )
    found = examine(two_pads(tmp_path, "reflect"), TO_IREE, "refuse_onnx_pads", known=known)
    assert [placed.verdict for placed in found.placed] == [
        PlacementVerdict.FAILS,
        PlacementVerdict.NOT_RUN,
    ]
    assert (len(found.failing()), blame(found)) == (2, (Cause.PADS, "first"))
    advice.look_ahead(found, "iree-cpu", whole=True)
    monkeypatch.setattr(found.pool, "worker", None)  # Nothing is left to run.
    assert advise(found)[0].whole


@pytest.mark.parametrize(("limit", "cause"), [(0, Cause.UNKNOWN), (300, Cause.OTHER)])
def test_a_slow_model_is_not_searched_for_its_next_cause(
    whole, tmp_path, monkeypatch, limit, cause
):
    monkeypatch.setattr(advice, "_SLOW_SECONDS", limit)
    nodes = [pad(["x", "p"], "a", "first"), helper.make_node("Tanh", ["a"], ["y"])]
    file = saved(tmp_path / "m.onnx", graph(nodes, [1, 4], 19, p=[0, 2, 0, 0]))
    found = whole(file, TO_IREE, "refuse_onnx_pads", "refuse_onnx_tanh", "refuse_tanh")
    assert advise(found)[0].remaining.cause is cause


def test_another_ops_known_fault_is_named_with_its_layer_and_its_workaround(whole, tmp_path):
    known = finding(
        witness="1x2_pad0.1_f32/gather/none/iree-cpu",
        scope=[{"signatures": ["error at compile: no tanh here"], "traits": ["flip"]}],
        model_ops=["aten.tanh"],
        workaround=[
            {"says": "Use a sigmoid."},
            {"says": "Reroute.", "cell": "1x2_pad0.1_f32/tosa/none/iree-cpu"},
        ],
    )
    model = nn.Sequential(nn.ReflectionPad1d(2), nn.Tanh())
    file = exported(tmp_path / "m.pt2", model, torch.rand(2, 9))
    found = whole(file, "gather", "refuse_tanh", known=known)
    assert closing.answer(found, [], [])[-1].text == (
        "The model meets a known fault in layer 1 (aten.tanh): It is staged. "
        "This cured it in a small example: Use a sigmoid."
    )
    other_op = msgspec.structs.replace(known.findings[0], model_ops=("aten.exp",))
    found.known = KnownFaults([other_op])
    assert found.finding_of(found.explained[0]) is None


@pytest.mark.parametrize(("outcome", "pasted"), [(Outcome.MISMATCH, False), (Outcome.ERROR, True)])
def test_no_lines_are_printed_for_a_model_that_was_seen_to_be_wrong(outcome, pasted):
    recipe = recipe_of("rewritten")
    run = Trial(recipe, "iree-cpu", Verdict(outcome=outcome, stage=Stage.COMPARE))
    best = Advice(["iree-cpu"], recipe, ran=True, remaining=ExplainedTrial(run, Cause.UNKNOWN))
    file = SimpleNamespace(path=Path("m.pt2"), format=SimpleNamespace(language=Language.PYTORCH))
    examined = SimpleNamespace(
        file=file, from_onnx=False, compile_command=lambda _: CompileCommand()
    )
    assert bool(closing.to_paste(examined, best, [])) is pasted
    assert closing.workaround_sentence(examined, best).endswith("Do not ship it.") is not pasted

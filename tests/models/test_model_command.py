"""`padconform model`, on staged faults."""

import html
import json
import os
import re
import shlex
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
import torch
from helpers import STAGED_FINDINGS, cli, lines_of, script, tampering, write
from made_models import exported, graph, pad, saved
from onnx import helper
from torch import nn

from padconform.models import closing, fix
from padconform.support.files import BACKENDS
from padconform.values.verdict import Status

HOSTILE = "<b>stem|`x`"
ON_CPU = ("--backend", "iree-cpu")
BY_STRIDES = (*ON_CPU, "--strategy", "negative-stride")


def words(done):
    return " ".join(done.output.split())


def network(folder, amounts):
    model = nn.Sequential()
    model.add_module(HOSTILE, nn.ReflectionPad2d(amounts))
    model.add_module("last", nn.Tanh())
    torch.manual_seed(0)
    x = torch.rand(1, 2, 4, 5)
    np.save(folder / "x.npy", x.numpy())
    return exported(folder / "m.pt2", model, x), model(x).numpy()


def run_plainly(folder, command):
    """With IREE's own tools, and the line that was printed."""
    tools, (_, *arguments) = Path(sys.executable).parent, shlex.split(command)
    assert cli(*arguments, command=[tools / "iree-compile"], cwd=folder).returncode == 0
    run = ["--module=model.vmfb", "--function=main", "--input=@x.npy", "--output=@y.npy"]
    assert cli(*run, command=[tools / "iree-run-module"], cwd=folder).returncode == 0
    return np.load(folder / "y.npy")


def test_a_sound_model_passes_on_each_route_that_is_asked_for(tmp_path):
    options = [*ON_CPU, "--strategy=generic,turbine", "--json", "--strict"]
    done = cli("model", network(tmp_path, (0, 0, 2, 0))[0], *options)
    lines = list(map(json.loads, done.stdout.splitlines()))
    assert done.returncode == 0, done.output
    assert [(x["route"], x["layers"], x["checks"], x["workaround"]) for x in lines] == [
        (route, [HOSTILE], 1, None) for route in ("decomposition_table={}", "iree-turbine")
    ]
    assert done.stderr.splitlines()[-2:] == [
        "Its one reflection pad is right in its place, on iree-cpu.",
        "The whole model passes.",
    ]


def test_every_stock_route_is_tried_by_default_and_then_the_rewrite(examine, tmp_path):
    found = examine(network(tmp_path, (0, 0, 2, 0))[0], "", check=False)
    ids = [recipe.route.id for recipe in found.recipes]
    assert ids == ["decomposed", "generic", "turbine", "rewritten-turbine"]


def test_the_recipe_for_ci_passes_a_model_that_ships_after_the_rewrite(tmp_path):
    model = nn.Sequential(nn.CircularPad2d((1, 1, 0, 0)), nn.ReflectionPad2d(2), nn.ReLU(True))
    file = exported(tmp_path / "m.pt2", model, torch.rand(1, 2, 4, 5))
    done = cli("model", file, "--strategy=rewritten-turbine", *ON_CPU, "--strict")
    assert done.returncode == 0, done.output
    assert "Both its pads are right in their place, on iree-cpu." in words(done)


def test_large_weights_reach_the_compiler_as_they_are(examine, tmp_path):
    torch.manual_seed(0)
    model = nn.Sequential(nn.ReflectionPad1d(1), nn.Conv1d(300, 250, 1), nn.Conv1d(250, 300, 1))
    model[2].weight.data = torch.randn(250, 300, 1).transpose(0, 1)  # Not contiguous.
    file = exported(tmp_path / "m.pt2", model, torch.rand(1, 300, 4))
    assert examine(file, "gather", in_place=False).explained[0].trial.passed


def test_a_known_fault_is_explained_by_layer_and_still_fails(faulty, tmp_path):
    findings = write(tmp_path / "f.toml", STAGED_FINDINGS)
    options = [
        *BY_STRIDES,
        "--iree-compile",
        faulty,
        "--findings",
        findings,
        "--out",
        tmp_path / "out",
    ]
    done = cli("model", network(tmp_path, (2, 0, 2, 0))[0], *options, "-v", "-n1")
    assert done.returncode == 1, done.output
    assert "A known fault: Corners are refused" in words(done)
    assert f"{HOSTILE} (1x2x4x5 f32, pads 2,0,2,0) does not compile" in words(done)
    assert "On iree-cpu, the model passes by default import:" in words(done)
    assert {line["name"] for line in lines_of(tmp_path / "out").values()} == {HOSTILE}
    page = (tmp_path / "out" / "index.html").read_text()
    assert "<b>stem" not in page
    answer = done.stdout.split("\n\n")[-1]
    assert "".join(answer.split()) in "".join(html.unescape(re.sub("<.*?>", "", page)).split())


def test_a_fixed_file_passes_with_plain_tools_and_the_model_is_untouched(faulty, tmp_path):
    model, expected = network(tmp_path, (2, 0, 2, 0))
    before = model.read_bytes()
    done = cli(
        "model", model, *BY_STRIDES, "--iree-compile", faulty, "--fix", "ok.mlir", cwd=tmp_path
    )
    assert (done.returncode, model.read_bytes() == before) == (0, True), done.output
    assert "lowered by borders" in words(done)
    assert "compared with eager" in words(done)
    actual = run_plainly(tmp_path, done.stdout.strip().splitlines()[-1])
    assert np.allclose(actual, expected, atol=1e-5)


def test_a_pad_that_is_wrong_only_when_fused_is_found_and_kept_as_a_part(toolchain, tmp_path):
    compiler = tampering(tmp_path, toolchain, "unreverse_beside_tanh")
    options = [*BY_STRIDES, "--iree-compile", compiler, "--out", tmp_path / "out"]
    done = cli("model", network(tmp_path, (3, 0, 0, 0))[0], *options)
    assert done.returncode == 1, done.output
    assert f"gives wrong values, because of layer {HOSTILE} (a reflection pad)" in words(done)
    assert len(done.stdout.splitlines()) <= 22
    assert re.search(r"layer .* iree-cpu +WRONG\nthe whole model +iree-cpu +WRONG", done.stdout)
    ending = done.stdout.split("\n\n")[-1].splitlines()
    assert ending[0].startswith("Its one reflection pad fails on iree-cpu")
    assert ending[-1].startswith(f"# Then: {compiler} ")
    stored = json.loads((tmp_path / "out" / "model.json").read_text())
    ((whole,), (its,)) = stored["whole"], stored["pads"]
    assert (whole["cause"], whole["layer"], whole["finding"]) == ("pads", HOSTILE, None)
    assert (its["checked_alone"], its["checked_in_place"], its["fails"]) == (True, True, True)
    # The part's own script fails with the staged compiler, and passes with the real one.
    repeat, tools = (
        tmp_path / "out" / whole["reproducer"] / "repeat.sh",
        Path(sys.executable).parent,
    )
    for status in (1, 0):
        done = cli(repeat, command=["sh"], env={"PATH": f"{tools}{os.pathsep}{os.defpath}"})
        assert done.returncode == status, done.output
        write(repeat, repeat.read_text().replace(compiler, "iree-compile"))


def test_a_backend_that_does_not_work_is_no_failing_pad_and_hides_no_advice(faulty, tmp_path):
    script(tmp_path / "go", "exit 0")
    text = 'run_module = ["./go"]\n' + (BACKENDS / "iree-cpu.toml").read_text()
    options = ["--backend", write(tmp_path / "board.toml", text), *BY_STRIDES]
    done = cli("model", network(tmp_path, (2, 0, 2, 0))[0], *options, "--iree-compile", faulty)
    assert done.returncode == 1, done.output
    assert "On iree-cpu, the model passes by default import" in words(done)
    done = cli("model", network(tmp_path, (2, 0, 2, 0))[0], *options, "--pads-only")
    assert done.returncode == 1, done.output
    assert "Pads could not be checked on board" in words(done)
    assert "is right in its place, on iree-cpu." in words(done)


def test_a_failure_under_every_strategy_is_not_the_pads_and_gets_no_file(
    examine, tmp_path, monkeypatch
):
    monkeypatch.setattr(fix, "WORKAROUNDS", ())  # So that only the chosen strategy is tried.
    found = examine(network(tmp_path, (3, 0, 0, 0))[0], "negative-stride", "refuse_tanh")
    assert "because of layer last (aten.tanh)" in closing.whole_verdict(found)[0]
    assert (found.status(strict=False), found.status(strict=True)) == (Status.RIGHT, Status.WRONG)
    *_, last = fix.Fixer(found, strict=False).write(tmp_path / "ok.mlir")
    assert (last.status(strict=False), (tmp_path / "ok.mlir").exists()) == (Status.WRONG, False)


def test_an_onnx_fix_rewrites_the_reflection_and_no_other_pad(toolchain, tmp_path):
    nodes = [pad(["x", "pads"], "z"), pad(["z", "none"], "y", "other", "constant")]
    model = graph(nodes, [1, 1, 4, 5], pads=[0, 0, 2, 0, 0, 0, 0, 0], none=[0] * 8)
    # The staged fault takes the constant pad for one too, so the other route must carry the fix.
    options = [*ON_CPU, "--iree-compile", tampering(tmp_path, toolchain, "refuse_onnx_pads")]
    done = cli("model", saved(tmp_path / "m.onnx", model), *options, "--fix", tmp_path / "ok.onnx")
    assert (done.returncode, "Do not compile it by" in words(done)) == (1, True), done.output
    fixed = onnx.load(tmp_path / "ok.onnx")
    onnx.checker.check_model(fixed)
    assert [node.name for node in fixed.graph.node if node.op_type == "Pad"] == ["other"]


def test_an_archive_is_fixed_as_an_archive(examine, tmp_path):
    model, expected = network(tmp_path, (2, 0, 2, 0))
    fixer = fix.Fixer(examine(model, "decomposed", check=False), strict=False)
    (tried,) = fixer.write(tmp_path / "ok.pt2")
    assert (tried.status(strict=False), tried.rewritten.relative_error) == (Status.RIGHT, 0)
    fixed = torch.export.load(tmp_path / "ok.pt2")
    assert "aten.pad" not in str(fixed.graph)
    assert np.array_equal(fixed.module()(torch.from_numpy(np.load(tmp_path / "x.npy"))), expected)


def test_another_op_that_does_not_lower_is_named_and_the_pads_still_have_verdicts(tmp_path):
    strange = helper.make_node("Unheard", ["z"], ["y"], domain="example")
    model = graph([pad(["x", "pads"], "z"), strange], [1, 1, 4, 5], pads=[0, 0, 2, 0, 0, 0, 0, 0])
    model.opset_import.append(helper.make_opsetid("example", 1))
    done = cli("model", saved(tmp_path / "m.onnx", model), *ON_CPU, "-v")
    assert (done.returncode, "is right in its place" in words(done)) == (0, True), done.output
    # An op that was left may have a lowering that declined it.
    assert ("did not convert onnx.Unheard" in words(done), "no lowering" in words(done)) == (
        True,
        False,
    )


def test_a_model_with_no_reflection_says_so_and_counts_its_other_pads(tmp_path):
    model = graph([pad(["x", "pads"], "y", mode="constant")], [4], pads=[1, 1])
    done = cli("model", saved(tmp_path / "m.onnx", model), "--pads-only")
    assert (done.returncode, "with no pad to check" in words(done)) == (3, True), done.output
    assert "not checked: 1 constant." in words(done)
    assert (
        "It has no reflection, replicate or circular pad. No pad was checked."
        in done.stdout.splitlines()
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["model", "gone.pt2"], "torch.export.save"),
        (["check", "m.onnx"], "padconform model m.onnx"),
        (["model", "m.onnx", "--fix", "m.onnx"], "never changed"),
        (["model", "m.onnx", "--fix", "mine.mlir"], "would be lost"),
        (["model", "m.onnx", "--fix", "ok.txt"], "must end in .onnx or .mlir"),
        (["model", "m.onnx", "--tolerance", "nan"], "must be 0 or more"),
    ],
)
def test_bad_usage_is_status_2_and_loses_nothing(tmp_path, arguments, cause):
    saved(tmp_path / "m.onnx", graph([pad(["x", "pads"], "y")], [4], pads=[1, 1]))
    write(tmp_path / "mine.mlir", "mine")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    done = cli(*arguments, cwd=tmp_path)
    assert (done.returncode, cause in words(done)) == (2, True), done.output
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before

"""ONNX, IREE's importer, TOSA, StableHLO, and the ops besides the plain pad."""

import shlex
from pathlib import Path

import pytest
import torch
from helpers import cli, result

from padconform.diagnose.blame import Blamer
from padconform.generate.spelling import parse_case, parse_cell
from padconform.lower.route import CompileCommand, Language, Route
from padconform.lower.routes import recipe_of
from padconform.report.text import describe
from padconform.runs.lines import to_line
from padconform.support.pipelines import TO_LINALG
from padconform.values.case import Oracle
from padconform.values.op import Entry
from padconform.values.result import Blame
from padconform.values.traits import traits_of
from padconform.values.verdict import Diagnosis, Outcome, Stage, Verdict

CONSTANT_PADS = [each for each in Entry if each.is_onnx and not each.endswith("-pads")]


@pytest.mark.parametrize("entry", CONSTANT_PADS)
def test_each_onnx_form_of_a_pad_reaches_the_strategy(check, entry):
    sound, wrong = (
        check(f"1x2x4x5_pad2.0.3.1_f32_{entry}/{s}/none/mlir-cpu") for s in ("gather", "unreversed")
    )
    assert (sound.outcome, sound.op, wrong.outcome) == ("pass", "reflection_pad2d", "mismatch")


def test_an_nhwc_pad_is_one_of_three_axes(check):
    assert check("2x4x5x3_pad0.0.2.1.1.2_f32_onnx-axes/borders/none/mlir-cpu").checks == 1


def test_pads_at_run_time_are_a_second_input():
    assert parse_case("2x5_pad2.3_f32_onnx-run-time-pads").further_inputs == [[0, 2, 0, 3]]


@pytest.mark.parametrize(
    ("case", "oracle"),
    [
        ("2x5_pad2.3_f32_onnx", Oracle.EAGER),
        ("5_pad2.3_f32_onnx", Oracle.ONNX),
        ("4_reverse2.0_f32_onnx", Oracle.ONNX),
    ],
)
def test_a_result_says_when_eager_is_not_its_oracle(case, oracle):
    made = result(f"{case}/generic/none/iree-cpu")
    assert to_line(made)["oracle"] == oracle
    assert (Oracle.ONNX in describe(made)) == (oracle is Oracle.ONNX)


def test_a_slice_gives_onnxs_elements(runner):
    (only,) = runner.source.checks(parse_case("4_reverse9.0_f32_onnx"))
    assert only.expected[0].tolist() == only.inputs[0][[3, 2, 1]].tolist()


def test_a_slice_on_which_onnx_disagrees_with_itself_is_not_judged(check):
    skipped = check("4_reverse-9.-9_f32_onnx/generic/none/mlir-cpu")
    assert (skipped.outcome, "its reference gives none" in skipped.message) == ("skipped", True)


@pytest.mark.parametrize("entry", ["", "_onnx"])
def test_irees_importer_gets_the_torch_dialect_and_only_iree_runs_it(check, runner, entry):
    cell = f"1x2x4x5_pad0.0.2.2_f32{entry}/iree-importer/none/"
    assert "!torch.vtensor" in runner.source.lower(parse_cell(cell + "iree-cpu")).ir
    assert [check(cell + name).outcome for name in ("iree-cpu", "mlir-cpu")] == ["pass", "skipped"]


@pytest.mark.parametrize("route", ["tosa", "stablehlo"])
def test_iree_gets_another_dialect_as_it_is_and_the_jit_as_linalg(check, runner, route):
    cell = f"1x2x9_pad2.3_f32/{route}/"
    ir = runner.source.lower(parse_cell(cell + "none/iree-cpu")).ir
    assert (f"{route}.reverse" in ir, "linalg." in ir) == (True, False)
    ends = ("none/iree-cpu", "none/mlir-cpu", "tile/mlir-cpu")
    assert [check(cell + end).outcome for end in ends] == ["pass", "pass", "skipped"]


def test_the_jit_keeps_the_bits_of_a_bf16_that_comes_out_of_a_branch(check):
    assert check("1x2x9_pad2.3_bf16/stablehlo/none/mlir-cpu").outcome == "pass"


@pytest.mark.parametrize("route", ["generic", "iree-importer", "tosa", "stablehlo"])
def test_the_lines_of_a_route_give_a_module(toolchain, tmp_path, monkeypatch, route):
    monkeypatch.chdir(tmp_path)
    program = torch.export.export(torch.nn.ReflectionPad1d(2), (torch.ones(1, 2, 9),))
    torch.export.save(program, "it's.pt2")
    flags = ["--iree-hal-target-device=local", "--iree-hal-local-target-device-backends=llvm-cpu"]
    lines = recipe_of(route).route.lines(
        Language.PYTORCH, Path("it's.pt2"), False, CompileCommand(flags)
    )
    exec("\n".join(lines), {})
    _, *arguments = shlex.split(lines[-1].removeprefix("# Then: "))
    done = cli(*arguments, command=[toolchain.compiler.path])
    assert (done.returncode, Path("model.vmfb").exists()) == (0, True), done.output


def test_a_pad_to_a_multiple_follows_each_shape_of_its_sweep(runner, check):
    checks = runner.source.checks(parse_case("1x19_multiple8_f32_dynamic"))
    sizes = {each.shape[-1]: each.expected[0].shape[-1] for each in checks}
    assert [sizes[size] for size in (5, 8, 9, 19)] == [8, 8, 16, 24]
    assert check("1x19_multiple8_f32/borders/none/mlir-cpu").checks == 1


def test_a_pad_to_a_multiple_has_the_traits_of_the_pad_that_it_comes_to():
    multiple, pad = (
        traits_of(parse_case(f"1x3x5x7_{op}_f32")) for op in ("multiple8.8", "pad0.1.0.3")
    )
    assert multiple == pad | {"multiple"}


def test_a_strategy_with_no_form_of_an_op_is_skipped_even_if_the_op_does_not_lower(check):
    assert check("1x2x8x8_backward1.2.2.1_f32/borders/none/mlir-cpu").outcome == "skipped"


def test_a_gradient_adds_each_border_to_the_element_that_it_mirrors(runner):
    (only,) = runner.source.checks(parse_case("1x6_backward2.1_f32"))
    for (g,), (expected,) in zip(only.inputs, only.expected, strict=True):
        assert expected.tolist() == [g[2], g[1] + g[3] + g[5], g[0] + g[4]]


@pytest.mark.parametrize(
    ("message", "blame"),
    [
        ("'linalg.generic' op inferred input/output operand #1 has another shape", Blame.LOWERING),
        (
            "'memref.cast' op operand type 'A' and result type 'B' are cast incompatible",
            Blame.LOWERING,
        ),
        ("failed to legalize operation 'tensor.concat'", Blame.BACKEND),
    ],
)
def test_wrong_values_from_ir_that_the_verifier_rejects_are_not_irees(message, blame):
    refused = Verdict(outcome=Outcome.ERROR, stage=Stage.COMPILE, message=message)
    wrong = Verdict(outcome=Outcome.MISMATCH, stage=Stage.COMPARE, diagnosis=Diagnosis.SHIFTED)
    cell = parse_cell("4_reverse4.-5_f32_onnx/generic/none/iree-cpu")
    assert Blamer(lambda *_: refused).attribute(cell, wrong).blame is blame


def test_a_route_to_another_dialect_must_say_so_and_one_with_more_passes_need_not():
    assert Route(id="more", name="more", conversion=f"{TO_LINALG},cse").ends_in_linalg
    with pytest.raises(ValueError, match="needs `dialect`"):
        Route(id="other", name="other", conversion="torch-backend-to-tosa-backend-pipeline")


@pytest.mark.parametrize("strategy", ["borders", "gather", "rewritten"])
@pytest.mark.parametrize(
    "case",
    [
        "1x2x5x4_pad3.-1.0.2_f32_dynamic_run-time-pads",
        "1x2x5x4_pad3.0.0.2_f32_onnx-run-time-pads",
        "1x19_multiple8_f32_dynamic",
        "0x3x5_pad4.0_f32_run-time-pads",
        "1x3_pad3.0_f32_dynamic_run-time-pads",
    ],
)
def test_amounts_may_be_known_only_at_run_time(check, case, strategy):
    assert check(f"{case}/{strategy}/none/mlir-cpu").outcome == "pass"


def test_a_strategy_that_has_not_opted_in_gets_only_integers(check):
    skipped = check("1x19_pad2.1_f32_run-time-pads/affine-map/none/mlir-cpu")
    assert (skipped.outcome, "are constants" in skipped.message) == ("skipped", True)


@pytest.mark.parametrize(
    "case",
    [
        "1x9_pad2.3_f32_dynamic",
        "1x2x4x5_pad2.1.0.3_f16_dynamic",
        "1x3x4x5_pad1.1.2.0.0.2_f32_dynamic",
        "2x9x17_pad0.3.2.0_f16",
        "2x9x17_pad-1.3.2.0_bf16",
    ],
)
def test_two_changes_to_the_decomposition_cure_both_faults_of_the_default_import(check, case):
    assert check(f"{case}/decomposed/none/mlir-cpu").outcome.failed
    assert check(f"{case}/decomposed-repaired/none/mlir-cpu").outcome == "pass"

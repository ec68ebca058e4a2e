"""A regression test fails while the fault is there and after a wrong fix, and passes otherwise."""

import re
from dataclasses import replace

import msgspec
import numpy as np
import pytest
from helpers import MISCOMPILED, REFUSED, STAGED_FINDINGS, stand_in, tampering, write
from preloaded import SEARCHED_FLAGS

from padconform.execute.backend import load_backend
from padconform.findings.file import load_findings
from padconform.findings.finding import DocumentedCause, Workaround
from padconform.generate.spelling import parse_cell
from padconform.support.files import REPRODUCERS
from padconform.triage import regression
from padconform.triage.cause import Driver, find_miscompile
from padconform.triage.fault import fault_of
from padconform.triage.on_iree import _smaller_ir
from padconform.triage.regression import _on_every_side, _python_test, _wider_cases, related_fault
from padconform.triage.reproducer import write_reproducer
from padconform.triage.specimen import PrintableTensor
from padconform.triage.trial import run_test
from padconform.triage.verifying import NoTest, checks_of
from padconform.triage.workaround import workarounds_that_help
from padconform.values.dtypes import DType
from padconform.values.errors import InputError

CPU, JIT = load_backend("iree-cpu"), load_backend("mlir-cpu")
FLAG = "--iree-llvmcpu-disable-vector-peeling"


def outcome_of(*arguments):
    return run_test(*arguments).outcome


def written(folder, check, runner, cell):
    write_reproducer(folder, runner, check(cell, runner), CPU, budget=0)
    return (folder / "regression_test.mlir").read_text()


def test_one_for_iree_tells_the_fault_from_its_fix(tmp_path, check, faulty_runner, toolchain):
    cell = "3x8x255_pad2.0.0.0_f32/negative-stride/none/iree-cpu"  # Too large to list its values.
    write_reproducer(tmp_path, faulty_runner, check(cell, faulty_runner), CPU, budget=20)
    test = (tmp_path / "regression_test.mlir").read_text()
    assert outcome_of(test, faulty_runner.toolchain, CPU, 60) == "mismatch"
    assert (run_test(test, toolchain, CPU, 60), len(test) < 4000) == (None, True)


def test_one_for_a_compile_error_fails_after_a_wrong_fix(
    tmp_path, check, faulty_runner, toolchain, runner_with
):
    test = written(tmp_path / "bug", check, faulty_runner, REFUSED)
    assert "negative strides" in run_test(test, faulty_runner.toolchain, CPU, 60).output
    assert run_test(test, toolchain, CPU, 60) is None
    wrong = runner_with(iree_compile=tampering(tmp_path, toolchain, "shift_rows")).toolchain
    assert outcome_of(test, wrong, CPU, 60) == "mismatch"


def test_one_for_another_dialect_is_a_lit_test(tmp_path, check, runner_with, toolchain):
    refusing = runner_with(iree_compile=tampering(tmp_path, toolchain, "refuse_onnx_pads"))
    cell = "1x2x3_pad2.0.0.1_f32_onnx/iree-importer/none/iree-cpu"
    test = written(tmp_path / "bug", check, refusing, cell)
    assert "CHECK{LITERAL}: 1x3x5xf32=[[3 2 1 2 3][6 5 4 5 6][3 2 1 2 3]]" in test
    assert run_test(test, toolchain, CPU, 60) is None
    assert outcome_of(test.replace("[6 5 4", "[4 4 4"), toolchain, CPU, 60) == "mismatch"


def with_ir_of(strategy, fault, runner):
    """The test of `fault`, as if torch-mlir now lowered its pad so."""
    ir = runner.source.lower(replace(fault.result.cell, strategy=strategy)).ir
    return _python_test(fault).replace(fault.script_context["inputs"]["input.mlir"].strip(), ir)


def test_a_python_test_pads_every_side_and_checks_each_row(check, runner, toolchain):
    narrow = fault_of(runner, check("1x1x3_pad2.0.0.0_f32/unreversed/none/mlir-cpu"), JIT, None)
    fault = _on_every_side(narrow)
    assert min(fault.result.case.op.margins) > 0
    assert outcome_of(_python_test(fault), toolchain, JIT, 120) == "mismatch"
    assert run_test(with_ir_of("gather", fault, runner), toolchain, JIT, 120) is None


@pytest.mark.parametrize(
    ("narrow", "wide"),
    [
        ("1x1x2x2_pad0.1.0.0_f32", "2x2x3x4_pad2.1.1.2_f32"),
        ("2x1x1x1_pad0.0.0.0.0.0.0.1_f32_onnx", "3x1x1x4_pad2.1.0.0.0.0.2.1_f32_onnx"),
    ],
)
def test_a_python_test_tells_its_axes_apart_and_reflection_from_wrapping(narrow, wide):
    assert _wider_cases(parse_cell(f"{narrow}/generic/none/mlir-cpu").case)[0].id == wide


def test_a_python_test_of_a_dynamic_pad_takes_the_oblong_shape(tmp_path, check, runner):
    result = check("1x1x3_pad2.0.0.0_f32_dynamic/unreversed/none/mlir-cpu")
    write_reproducer(tmp_path, runner, result, JIT)
    assert "# CHECK: shape (2, 6, 7)" in (tmp_path / "regression_test.py").read_text()


def test_a_test_of_a_missing_check_fails_if_the_fix_refuses_everything(check, runner, toolchain):
    fault = fault_of(runner, check("1x1_pad0.2_f32_dynamic/gather/none/mlir-cpu"), JIT, None)
    sound = _python_test(fault)
    assert run_test(sound, toolchain, JIT, 120) is None
    for predicate in ("slt", "ne"):  # It refuses the valid input; it takes the invalid one.
        assert run_test(sound.replace("cmpi sgt", f"cmpi {predicate}"), toolchain, JIT, 120)


def test_only_a_tensor_that_counts_is_given_by_its_steps():
    counting = np.arange(24, dtype=np.float32).reshape(2, 3, 4) + 1
    assert PrintableTensor(counting[:, ::-1], DType.F32.spec).steps == [9, 12, -4, 1]
    assert PrintableTensor(counting[:, [1, 0, 1]], DType.F32.spec).steps == []


def test_reduce_finds_a_flag_and_verify_tries_it_both_ways(tmp_path, check, runner_with, toolchain):
    refuse = 'echo "x.mlir:1:1: error: staged" >&2; exit 1'
    body = f'case "$*" in *{FLAG}*) ;; *) grep -q "\\-1\\]" "$1" && {{ {refuse}; }};; esac'
    runner = runner_with(iree_compile=stand_in(tmp_path, toolchain, body))
    written(tmp_path / "bug", check, runner, MISCOMPILED)
    assert FLAG in (tmp_path / "bug" / "issue.md").read_text().replace("\\", "")

    def verified(**fields):
        finding = load_findings(write(tmp_path / "f.toml", STAGED_FINDINGS))[1]
        finding = msgspec.structs.replace(finding, **fields)
        return [done.holds for done in checks_of(finding, tmp_path / "bug", runner.toolchain)]

    assert verified(flags=(FLAG,)) == [True, True, True]
    assert verified(flags=("--iree-opt-level=O1",)) == [True, False, False]
    other = MISCOMPILED.replace("negative-stride", "gather")
    assert verified(workaround=(Workaround("Gather.", other),)) == [True, True]
    assert verified(workaround=(Workaround("Hope.", MISCOMPILED),)) == [True, False]
    test = tmp_path / "bug" / "regression_test.mlir"
    write(test, test.read_text().replace("-1]", "no number]"))
    assert verified() == [False]
    test.unlink()
    finding = load_findings(tmp_path / "f.toml")[1]
    assert next(checks_of(finding, test.parent, runner.toolchain)) == NoTest()


def test_the_compiler_takes_every_flag_that_reduce_tries(toolchain):
    flags = [flag for group in SEARCHED_FLAGS.values() for flag in group]
    assert (FLAG in flags, toolchain.compiler.flag_error(flags)) == (True, "")


def test_one_lucky_compile_does_not_clear_a_flag_of_an_intermittent_fault(
    tmp_path, check, runner_with, toolchain
):
    lucky, folder = tmp_path / "lucky", tmp_path / "bug"
    refuse = 'echo "x.mlir:1:1: error: staged" >&2; exit 1'
    luck = f'case "$*" in *{FLAG}*) rmdir {lucky}/again || rmdir {lucky};; *) false;; esac 2>&-'
    body = f'grep -q "\\-1\\]" "$1" && ! {luck} && {{ {refuse}; }}'
    runner = runner_with(iree_compile=stand_in(tmp_path, toolchain, body), cache=False)
    written(folder, check, runner, MISCOMPILED)
    finding = load_findings(write(tmp_path / "f.toml", STAGED_FINDINGS))[1]

    def flag_passes(intermittent):
        (lucky / "again").mkdir(parents=True)  # One attempt at a test compiles it twice.
        staged = msgspec.structs.replace(finding, flags=(FLAG,), intermittent=intermittent)
        return list(checks_of(staged, folder, runner.toolchain))[1].holds

    assert (flag_passes(intermittent=False), flag_passes(intermittent=True)) == (True, False)


@pytest.mark.parametrize(
    ("program", "said", "wrong"),
    [
        ("print('shape (2,)')", "shape (2,)", True),
        ("pass", "exited with status 1", False),
        ("import os; os.abort()", "killed by SIGABRT", False),
    ],
)
def test_only_a_test_that_printed_values_has_wrong_ones(toolchain, program, said, wrong):
    test = f"# RUN: %PYTHON %s | FileCheck %s\n# CHECK: shape (1,)\n{program}"
    failure = run_test(test, toolchain, JIT, 60)
    assert (said in failure.output, failure.outcome == "mismatch") == (True, wrong)


def test_an_issue_lists_only_the_workarounds_that_help_its_own_model(tmp_path, check, runner):
    example = "1x2_pad1.0_f32/unreversed/none/mlir-cpu"
    ways = (
        Workaround("Gather.", example.replace("unreversed", "gather")),
        Workaround("Use i32.", example.replace("f32", "i32")),  # A border of 1 is its own reverse.
        Workaround("Pad another tensor.", "1x3_pad1.0_f32/gather/none/mlir-cpu"),
    )
    finding = load_findings(write(tmp_path / "f.toml", STAGED_FINDINGS))[1]
    finding = msgspec.structs.replace(finding, witness=example, workaround=ways)
    result = check("1x4_pad3.0_f32/unreversed/none/mlir-cpu")
    assert workarounds_that_help(fault_of(runner, result, JIT, finding)) == ["Gather."]


def test_a_workaround_needs_something_to_run(tmp_path):
    with pytest.raises(InputError, match="needs a `cell` or `flags`"):
        load_findings(
            write(tmp_path / "f.toml", f'{STAGED_FINDINGS}[[finding.workaround]]\nsays = "Hope."')
        )


@pytest.mark.parametrize(
    ("in_pass", "after", "found"),
    [
        ("LowerAffinePass", "arith.muli", True),
        ("CSEPass", "arith.muli", False),
        ("LowerAffinePass", "arith.divsi", False),
    ],
)
def test_a_cause_is_quoted_only_from_the_pass_that_makes_its_lines(
    toolchain, in_pass, after, found
):
    ir = """func.func @main(%i: index) -> index {
      %sum = affine.apply affine_map<(i) -> (i * 3)>(%i)
      return %sum : index
    }"""
    opt = str(toolchain.compiler.path.with_name("iree-opt"))
    driver = Driver([opt, "in.mlir", "--cse", "--lower-affine", "--cse"], "in.mlir", None)
    cause = DocumentedCause(
        "", "a model", in_pass=in_pass, before=("affine.apply",), after=(after,)
    )
    turn = find_miscompile(driver, ir, cause, toolchain.compiler.commands, 60)
    assert bool(turn) is found
    if turn:
        assert (turn.argument, len(turn.before), len(turn.after)) == ("lower-affine", 1, 1)


def test_a_python_test_passes_a_right_fix_that_returns_a_slice(check, runner, toolchain):
    fault = fault_of(runner, check("1x2x4_pad2.-1.0.0_f32/unreversed/none/mlir-cpu"), JIT, None)
    assert outcome_of(_python_test(fault), toolchain, JIT, 120) == "mismatch"
    assert run_test(with_ir_of("gather", fault, runner), toolchain, JIT, 120) is None


def test_a_second_test_crops_the_sides_that_the_first_does_not(tmp_path, check, runner):
    finding = load_findings(write(tmp_path / "f.toml", STAGED_FINDINGS))[1]
    result = check("1x2x4_pad2.-1.0.0_f32/unreversed/none/mlir-cpu")
    other = related_fault(fault_of(runner, result, JIT, finding))
    assert other.result.id == "1x4x4_pad-1.2.-1.-1_f32/unreversed/none/mlir-cpu"


def test_an_op_with_no_3d_form_gets_no_second_test(tmp_path, check, runner):
    finding = load_findings(write(tmp_path / "f.toml", STAGED_FINDINGS))[1]
    result = check("1x1x3x3_sample1.0.0.0_f32/generic/none/mlir-cpu")
    assert related_fault(fault_of(runner, result, JIT, finding)) is None


def test_a_dynamic_compile_error_gets_a_wide_test_and_only_a_smaller_ir_that_fails(
    tmp_path, check, runner_with, toolchain
):
    body = 'grep -q tensor.extract "$1" && { echo "x.mlir:1:1: error: staged" >&2; exit 1; }'
    runner = runner_with(iree_compile=stand_in(tmp_path, toolchain, body))
    result = check("1x3_pad2.0_f32_dynamic/gather/none/iree-cpu", runner)
    smaller = "func.func @main() { return } // tensor.extract"
    finding = load_findings(write(tmp_path / "f.toml", STAGED_FINDINGS))[1]
    finding = msgspec.structs.replace(
        finding, cause=DocumentedCause("So.", "a model", smaller=smaller)
    )
    write_reproducer(tmp_path / "bug", runner, result, CPU, finding, budget=0)
    assert smaller in (tmp_path / "bug" / "issue.md").read_text()
    compiles = DocumentedCause("So.", "a model", smaller=smaller.partition("//")[0])
    other = fault_of(runner, result, CPU, msgspec.structs.replace(finding, cause=compiles))
    assert _smaller_ir(other) == ""
    test = (tmp_path / "bug" / "regression_test.mlir").read_text()
    assert ("tensor<1x69xf32>" in test, run_test(test, toolchain, CPU, 60)) == (True, None)


def test_a_test_that_no_fix_could_pass_is_not_kept(tmp_path, check, faulty_runner, monkeypatch):
    monkeypatch.setattr(regression, "_right_main", lambda fault: "not even IR")
    result = check("1x1x3_pad2.0.0.0_f32/unreversed/none/mlir-cpu")
    monkeypatch.setattr(regression, "_on_every_side", lambda fault: None)
    assert regression.for_mlir(fault_of(faulty_runner, result, JIT, None)) == {}


#: Each mends PyTorch as its finding's cause says.
TORCH_FIXES = {
    "decomposition-alters-nans": """
from torch._decomp import decomposition_table, decompositions
bare = decompositions._reflection_pad.__wrapped__
decomposition_table[torch.ops.aten.reflection_pad1d.default] = bare
""",
    "export-ignores-rank": """
from torch import _meta_registrations as meta
def check_rank(x, padding, *, dim):
    torch._check(x.ndim in (dim + 1, dim + 2), lambda: REASON)
meta._padding_check_valid_input = check_rank
""",
}


@pytest.mark.parametrize("name", TORCH_FIXES)
def test_a_shipped_test_of_pytorch_passes_once_that_is_mended(toolchain, name):
    test = (REPRODUCERS / name / "regression_test.py").read_text()
    reason = re.search(r"re\.escape\((.*)\)", test)
    fix = TORCH_FIXES[name].replace("REASON", reason[1] if reason else "")
    assert (
        run_test(test.replace("\nclass Program", f"{fix}\nclass Program"), toolchain, JIT, 120)
        is None
    )

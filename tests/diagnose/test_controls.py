"""The experiments on a failing cell: a zero pad in its place, and a finding's flags."""

from dataclasses import replace

import msgspec
import pytest
from helpers import MISCOMPILED, STAGED_FINDINGS, result, stand_in, tampering, write

from padconform.cells import runner as runner_module
from padconform.cells.controls import Controls
from padconform.diagnose import generated
from padconform.execute.backend import load_backend
from padconform.findings.file import load_findings
from padconform.findings.known import KnownFaults
from padconform.values.verdict import Diagnosis

CPU = load_backend("iree-cpu")
LAYER = "1x2x5x6_pad2.0.2.0_f32_after.conv/negative-stride/none/iree-cpu"
FLAG = "--iree-llvmcpu-disable-distribution"


@pytest.mark.parametrize(
    ("faults", "shared"),
    [
        (["refuse_convolutions"], True),
        (["refuse_corners"], False),
        # The zero pad fails too, but not in the same way.
        (["refuse_corners", "refuse_convolutions"], False),
    ],
)
def test_a_failure_is_shared_only_if_a_zero_pad_fails_in_the_same_way(
    check, runner_with, toolchain, tmp_path, faults, shared
):
    runner = runner_with(iree_compile=tampering(tmp_path, toolchain, *faults))
    failure = replace(check(LAYER, runner), family="residual block")
    assert failure.outcome == "error"
    assert Controls(runner).applied_to(failure, CPU).zero_pad_fails_too is shared


@pytest.mark.parametrize(("backend", "shared"), [("mlir-cpu", False), ("iree-cpu", True)])
def test_a_realistic_pad_alone_that_is_wrong_gets_a_zero_pad_too(
    check, runner, monkeypatch, backend, shared
):
    # A failure that is the strategy's own fault would need no control.
    failure = replace(check(f"1x5_pad2.0_f32/unreversed/none/{backend}"), culprit=None)
    if shared:  # Stands for a target on which the zero pad comes out as wrong.
        monkeypatch.setattr(generated, "_zero_pad_cell", lambda cell: cell)
    applied = (
        Controls(runner).applied_to(replace(failure, family=family), load_backend(backend))
        for family in ("audio", "")
    )
    assert [result.zero_pad_fails_too for result in applied] == [shared, False]


def test_a_zero_pad_is_checked_as_one_and_no_strategy_builds_it(check, runner):
    zeros, built = (
        check(f"1x3_pad2.0_f32_zeros/{name}/none/mlir-cpu") for name in ("generic", "borders")
    )
    assert (zeros.outcome, built.outcome) == ("pass", "skipped")
    assert runner.source.checks(zeros.case)[0].expected[0].tolist() == [[0, 0, 1, 2, 3]]


def staged(tmp_path, signature, **fields):
    corners = load_findings(write(tmp_path / "findings.toml", STAGED_FINDINGS))[0]
    scope = msgspec.structs.replace(corners.scope[0], signatures=(signature,))
    return KnownFaults([msgspec.structs.replace(corners, scope=(scope,), **fields)])


@pytest.mark.parametrize(
    ("flags", "then"), [((FLAG,), "pass"), (("--iree-opt-level=O1",), "error"), ((), None)]
)
def test_a_cell_is_tried_with_the_flags_of_its_finding(
    check, runner_with, toolchain, tmp_path, flags, then
):
    body = f'case "$*" in *{FLAG}*) ;; *) echo "x.mlir:1:1: error: staged" >&2; exit 1;; esac'
    known = staged(tmp_path, "error at compile: staged", flags=flags)
    runner = runner_with(known, iree_compile=stand_in(tmp_path, toolchain, body))
    failure = check(LAYER, runner)
    assert failure.finding == "corners"
    assert Controls(runner).applied_to(failure, CPU).with_flags == then


def test_a_known_hang_is_not_waited_out(check, runner_with, toolchain, tmp_path, monkeypatch):
    check(LAYER.replace("iree-cpu", "mlir-cpu"))
    monkeypatch.setattr(runner_module, "NO_HANG_SECONDS", 8.0)
    known = staged(tmp_path, "timeout at compile")
    runner = runner_with(known, iree_compile=stand_in(tmp_path, toolchain, "sleep 1000"))
    hung = check(LAYER, runner)
    assert (hung.finding, "8 s" in hung.message) == ("corners", True)


@pytest.mark.parametrize(("strategy", "shared"), [("gather", True), ("unreversed", False)])
def test_a_neighbours_wrong_values_do_not_hide_the_strategys_own(
    check, runner_with, toolchain, tmp_path, strategy, shared
):
    body = 'grep -q linalg.conv "$1" && sed -i "s/constant 0.000000e+00 /constant 0.5 /" "$1"'
    runner = runner_with(iree_compile=stand_in(tmp_path, toolchain, body))
    failure = check(LAYER.replace("negative-stride", strategy), runner)
    assert failure.signature == "mismatch at compare: no pattern"
    assert Controls(runner).applied_to(failure, CPU).zero_pad_fails_too is shared


def wrong_at_a_multiple():
    cell = "1x2x5_multiple4_f32_dynamic_after.scale/gather/none/iree-cpu"
    return result(cell, "mismatch", diagnosis=Diagnosis.NO_PATTERN, failing_shape=(1, 2, 4))


def test_a_control_runs_at_a_size_that_is_a_multiple_already(runner):
    failure = wrong_at_a_multiple()
    assert Controls(runner).applied_to(failure, CPU) == failure


def test_a_control_that_breaks_costs_only_its_own_answer(runner, monkeypatch):
    monkeypatch.setattr(generated, "_pad_alone", lambda *_: 1 / 0)
    found = Controls(runner).applied_to(wrong_at_a_multiple(), CPU)
    assert (found.outcome, "could not be run: ZeroDivision" in found.message) == ("mismatch", True)


def test_a_blame_that_breaks_costs_only_its_own_cell(check, faulty_runner, monkeypatch):
    monkeypatch.setattr("padconform.diagnose.blame.Blamer.attribute", lambda *_: 1 / 0)
    found = check(MISCOMPILED, faulty_runner)
    assert (found.outcome, found.culprit, found.fails_run) == ("mismatch", "padconform", True)

"""Who is blamed, and what no finding may then excuse."""

import random
from dataclasses import replace

import pytest
from helpers import VERSIONS, result, stand_in, write

from padconform.diagnose.blame import Blamer
from padconform.execute.backend import load_backend
from padconform.findings.finding import Finding, Scope
from padconform.findings.known import KnownFaults
from padconform.generate.spelling import parse_cell
from padconform.runs.run import Header, SuiteRun
from padconform.triage.drafts import draft
from padconform.triage.reproducer import write_reproducer
from padconform.values.result import Blame
from padconform.values.verdict import Diagnosis, Outcome

RIGHT = "1x3_pad2.0_f32/gather/none/iree-cpu"
WRONG_IR = "1x3_pad2.0_f32/unreversed/none/iree-cpu"


def test_a_compiler_crash_on_ir_that_is_also_wrong_is_the_backends(
    check, runner_with, toolchain, tmp_path
):
    runner = runner_with(iree_compile=stand_in(tmp_path, toolchain, "kill -SEGV $$"))
    crash = check(WRONG_IR, runner)
    assert (crash.blame, crash.fault_in_ir) == ("backend", "mismatch at compare: not reversed")
    write_reproducer(tmp_path / "bug", runner, crash, load_backend("iree-cpu"))
    issue = (tmp_path / "bug" / "issue.md").read_text()
    assert "`iree-compile` crashes on the IR below" in issue
    assert "the same IR fails too, but in another way" in issue


def test_a_known_error_does_not_excuse_a_strategy_whose_ir_is_wrong(
    check, runner_with, toolchain, tmp_path
):
    refusing = stand_in(tmp_path, toolchain, "echo 'x: error: no'; exit 1")
    scope = Scope(signatures=("error at compile: no",))
    finding = Finding(
        id="no", title="No", blame=Blame.BACKEND, witness=RIGHT, versions={}, scope=(scope,)
    )
    runner = runner_with(KnownFaults([finding]), iree_compile=refusing)
    assert [check(cell, runner).finding for cell in (RIGHT, WRONG_IR)] == ["no", None]


@pytest.mark.parametrize("strategy", ["impostor", "buggy", "lower-crash", "unreversed"])
def test_a_strategys_own_fault_is_neither_drafted_nor_covered(check, runner, tmp_path, strategy):
    failure = check(f"1x3_pad2.0_f32/{strategy}/none/mlir-cpu")
    scope = Scope(signatures=(failure.signature,))
    finding = Finding(
        id="x", title="", blame=failure.blame, witness=failure.id, versions={}, scope=(scope,)
    )
    assert KnownFaults([finding]).classify(failure).fails_unexpectedly
    run = SuiteRun(Header(versions=VERSIONS), {failure.id: failure})
    assert (
        list(draft(run, KnownFaults(), runner, load_backend, [], tmp_path, 0, lambda _: None)) == []
    )


def test_bad_ir_from_a_built_in_strategy_is_blamed_on_the_harness(check):
    """sitecustomize.py gives this shape's negative-stride IR no negative stride."""
    result = check("17x3_pad2.0_f32/negative-stride/none/iree-cpu")
    assert (result.blame, result.culprit) == ("harness", "padconform")
    assert "the IR is not negative-stride" in result.message


@pytest.mark.parametrize(
    "body",
    [
        "echo 'x: error: failed to write: No space left on device'; exit 1",
        "echo 'LLVM ERROR: out of memory'; kill -ABRT $$",
        "kill -KILL $$",
    ],
)
def test_a_compiler_that_runs_out_of_something_is_the_machines_fault(
    check, runner_with, toolchain, tmp_path, body
):
    result = check(RIGHT, runner_with(iree_compile=stand_in(tmp_path, toolchain, body)))
    assert (result.blame, result.culprit) == ("harness", "machine")


def test_a_memory_error_in_the_export_is_the_machines_fault(check):
    """sitecustomize.py raises it for this shape."""
    assert check("18x3_pad2.0_f32/generic/none/mlir-cpu").blame == "harness"


def test_a_deadline_that_no_tool_could_meet_is_not_a_hang(check, runner_with):
    result = check(RIGHT, runner_with(timeout=0.001))
    assert (result.outcome, result.blame) == ("timeout", "harness")
    assert "--timeout is too short" in result.message


@pytest.mark.parametrize(
    ("device", "cause"),
    [("lcoal-sync", "no driver 'lcoal-sync'"), ("local-sync://7", "no such device")],
)
def test_a_cpu_device_that_will_not_open_is_an_error_of_the_machine(
    runner, tmp_path, device, cause
):
    backend = load_backend(
        str(write(tmp_path / "b.toml", f'executor = "iree"\ndevice = "{device}"'))
    )
    result = runner.run(replace(parse_cell(RIGHT), backend="b"), backend)[0]
    assert (result.outcome, result.blame, cause in result.message) == ("error", "harness", True)


def test_cells_give_the_same_results_in_any_order(check):
    cells = [
        f"{case}/{strategy}/{schedule}/mlir-cpu"
        for case in ("1x1x8_pad1.1_f32_after.conv", "1x2x5x5_pad2.0.0.1_f16_after.rowconv")
        for strategy in ("generic", "decomposed", "gather")
        for schedule in ("none", "tile")
    ]
    orders = [cells, cells[::-1], random.Random(0).sample(cells, len(cells))]
    first, *others = ({c: replace(check(c), seconds=0) for c in order} for order in orders)
    assert others == [first, first]
    assert {result.outcome for result in first.values()} == {Outcome.PASS}


@pytest.mark.parametrize(
    ("only_beside_a_neighbour", "blame"), [(True, "lowering"), (False, "harness")]
)
def test_a_fault_that_built_strategies_share_is_torch_mlirs_only_if_a_neighbour_has_it(
    only_beside_a_neighbour, blame
):
    wrong, right = result(RIGHT, "mismatch", diagnosis=Diagnosis.SHIFTED), result(RIGHT)
    blamer = Blamer(
        lambda cell, _: right if only_beside_a_neighbour and not cell.case.after else wrong
    )
    cell = parse_cell("1x3_pad2.0_f32_after.scale/borders/none/mlir-cpu")
    assert blamer.attribute(cell, wrong).blame == blame

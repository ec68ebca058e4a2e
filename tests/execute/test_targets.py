"""Backends whose code this processor, or this process, does not run by itself."""

import os
import platform
from pathlib import Path

import pytest
from helpers import MISCOMPILED, need, realistic, script, stand_in, stored, write

from padconform.execute.backend import load_backend
from padconform.execute.run_module import MAX_SHAPES
from padconform.generate.spelling import parse_cell
from padconform.report.publish import publish
from padconform.runs import store
from padconform.support.files import BACKENDS
from padconform.triage.folder import why_not_reproduced
from padconform.triage.reproducer import write_reproducer
from padconform.values.result import Blame
from padconform.values.verdict import Outcome

INSTALLED = Path(os.environ["STAGED_USERS_CACHE"], "iree", "aarch64")
PLAIN = "2x3x4_pad2.0.0.1_{}/borders/none/"


@pytest.fixture
def board(toolchain, tmp_path):
    """A backend whose command runs `body`, and then this machine's iree-run-module."""

    def make(body=""):
        script(tmp_path / "go", f'{body}\nexec "{toolchain.tool_folders[1]}/iree-run-module" "$@"')
        text = 'run_module = ["./go"]\n' + (BACKENDS / "iree-cpu.toml").read_text()
        return load_backend(str(write(tmp_path / "board.toml", text)))

    return make


def on(runner, backend, cell):
    return runner.run(parse_cell(cell.rpartition("/")[0] + f"/{backend.name}"), backend)[0]


@pytest.mark.parametrize("dtype", ["u8", "f16", "bf16", "complex64"])
def test_a_command_executes_cells(runner, board, dtype):
    result = on(runner, board(), PLAIN.format(dtype))
    assert (result.outcome, result.device) == ("pass", f"{platform.machine()} through go")


def test_its_sweeps_are_sampled_and_say_so(runner, board):
    result = on(runner, board(), "1x40_pad2.0_f32_dynamic/borders/none/")
    assert (result.checks, result.sampled_from) == (MAX_SHAPES, 38)
    assert "a sample of 6 of the sweep's 38 shapes" in result.message


@pytest.mark.parametrize(
    ("body", "outcome", "blame"),
    [
        ("echo no route to host; exit 255", Outcome.ERROR, Blame.HARNESS),
        ('case "$*" in *--module*) exit 0;; esac', Outcome.ERROR, Blame.HARNESS),
        ('case "$*" in *--module*) kill -ILL $$;; esac', Outcome.CRASH, Blame.BACKEND),
    ],
)
def test_a_board_out_of_reach_is_not_irees_fault(runner, board, body, outcome, blame):
    result = on(runner, board(body), PLAIN.format("f32"))
    assert (result.outcome, result.blame) == (outcome, blame)


def test_a_foreign_processor_with_no_way_to_run_is_compiled(check):
    result = check(PLAIN.format("f32") + "iree-riscv")
    assert (result.outcome, result.arch) == (Outcome.COMPILED, "riscv64")
    assert "`run_module`" in result.message


@pytest.mark.parametrize("name", ["iree-arm", "iree-arm-sve"])
def test_arm_is_emulated_or_else_says_how(runner_with, check, monkeypatch, tmp_path, name):
    monkeypatch.setenv("PADCONFORM_CACHE", str(tmp_path))
    result = check(PLAIN.format("f32") + name, runner_with())
    assert (result.outcome, "padconform install-runtime" in result.message) == ("compiled", True)

    need(INSTALLED.exists(), "the Arm runtime: padconform install-runtime")
    (tmp_path / "iree").symlink_to(INSTALLED.parent)
    result = check(PLAIN.format("f32") + name, runner_with())
    need(result.device, "qemu-user and the Arm libraries")
    assert (result.checks, result.device) == (1, "aarch64 through qemu-aarch64, emulated")


@pytest.mark.parametrize("name", ["board", "iree-riscv-on-host", "iree-vulkan-swiftshader"])
def test_a_reproducer_takes_the_backends_way(faulty_runner, toolchain, board, tmp_path, name):
    backend = board() if name == "board" else load_backend(name)
    need(toolchain.executor(backend).device(), name)
    wrong = on(faulty_runner, backend, MISCOMPILED)
    assert wrong.diagnosis == "not reversed"
    write_reproducer(tmp_path / "bug", faulty_runner, wrong, backend, budget=0)
    assert why_not_reproduced(tmp_path / "bug", toolchain).startswith("status 0")


def test_a_stand_in_is_named_as_one_and_its_wrong_answers_count(check, tmp_path):
    name = "iree-riscv-on-host"
    ran = check(PLAIN.format("f32") + name)
    device = {"device": ran.device, "device_kind": ran.device_kind}
    cells = [
        *realistic({"generic": "e" * 24, "borders": "p" * 24, "gather": "p" * 23 + "e"}),
        *realistic({"generic": "e", "borders": "w", "gather": "p"}, backend=name, **device),
    ]
    publish(tmp_path, store.load(stored(tmp_path, cells)))
    summary = (tmp_path / "summary.md").read_text().replace("\\", "")
    assert " (stand-in on a CPU) |" in summary
    assert f"on {name} (a stand-in)" in summary
    assert 'replace it with "gather"' in summary
    assert ">stand-in on a CPU</small>" in (tmp_path / "index.html").read_text()


@pytest.mark.parametrize(
    ("dtype", "spoil"),
    [
        ("f32", ": >"),
        ("f32", "truncate -s -4"),
        ("f32", "echo junk >"),
        ("f32", "echo more >>"),
        ("bf16", "truncate -s 2"),
    ],
)
def test_an_output_file_that_is_not_whole_is_the_commands_fault(
    runner, toolchain, board, dtype, spoil
):
    real = f'"{toolchain.tool_folders[1]}/iree-run-module" "$@" || exit'
    body = f'{real}; for x in output.*; do [ -e "$x" ] && {spoil} "$x"; done; exit 0'
    result = on(runner, board(body), PLAIN.format(dtype))
    assert (result.culprit, "/go brought back an output." in result.message) == ("machine", True)


@pytest.mark.parametrize(
    ("pattern", "outcome"), [("--compile-from", "compiled"), ("--iree", "error")]
)
def test_a_routine_that_only_this_processor_lacks_is_no_failure(
    check, runner_with, toolchain, tmp_path, pattern, outcome
):
    fail = 'echo "x.mlir:1:1: error: undefined symbol: fmodf" >&2; exit 1'
    body = f'case "$*" in *--compile-to*) ;; *{pattern}*) {fail};; esac'
    runner = runner_with(iree_compile=stand_in(tmp_path, toolchain, body))
    found = check("1x4_pad2.0_f32/gather/none/iree-riscv-on-host", runner)
    assert (found.outcome, "fmodf" in found.message) == (outcome, True)

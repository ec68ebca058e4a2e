"""What is cached is keyed by all that it depends on, and no cell goes unexecuted for it."""

import os
import shutil
import sys
import time
from pathlib import Path

import pytest
from helpers import MISCOMPILED, ROOT, cli, first_on_path, script, tampering, write

from padconform.cells import toolchain as toolchains
from padconform.cells.frontend import FrontendApi
from padconform.execute.executors.mlir import JitApi
from padconform.execute.runtime import RuntimeApi
from padconform.generate.spelling import parse_cell
from padconform.support import content
from padconform.support.cache import Cache
from padconform.support.process import Helper

CELL = "1x5_pad2.1_f32/gather/none/mlir-cpu"


@pytest.fixture
def calls(monkeypatch):
    """The methods that helpers are asked to run, with their arguments."""
    made, answers = [], Helper._answers

    def recording(self, timeout, method, args):
        made.append((method, args))
        return answers(self, timeout, method, args)

    monkeypatch.setattr(Helper, "_answers", recording)
    return made


def methods(calls):
    found = {method for method, _ in calls}
    calls.clear()
    return found


def test_a_warm_cell_is_not_lowered_but_is_executed_and_compared(runner_with, check, calls):
    for cell, run in ((CELL, JitApi.run), (CELL.replace("mlir", "iree"), RuntimeApi.run)):
        cold = check(cell, runner_with())
        calls.clear()
        warm = check(cell, runner_with())
        assert all(args[1] for method, args in calls if method is JitApi.compile)
        assert methods(calls) & {FrontendApi.lower, FrontendApi.checks, run} == {
            FrontendApi.checks,
            run,
        }
        assert (warm.outcome, warm.checks, warm.facts) == ("pass", 1, cold.facts)
    check(CELL, runner_with(cache=False))
    assert FrontendApi.lower in methods(calls)


@pytest.mark.parametrize("module", toolchains.FRONTEND_MODULES)
def test_a_change_to_any_tool_misses(runner_with, calls, monkeypatch, tmp_path, module):
    """The helper keeps the real tools, so only the key can tell."""
    files, own = toolchains.module_files, write(tmp_path / "edited.py", "")
    assert files(module), f"{module} names no code"
    monkeypatch.setattr(
        toolchains, "module_files", lambda name, path: files(name, path) + [own] * (name == module)
    )
    for text, misses in (("one", True), ("one", False), ("two", True)):
        write(own, f"{module} {text}")
        calls.clear()
        runner_with().source.lower(parse_cell(CELL))
        assert (FrontendApi.lower in methods(calls)) is misses


def test_a_change_to_a_setting_or_to_the_cell_misses(runner_with, check, calls, monkeypatch):
    check(CELL, runner_with())
    others = [
        ("1x5", "1x6"),
        ("2.1", "2.2"),
        ("f32", "i32"),
        ("gather", "borders"),
        ("none", "tile"),
    ]
    for change in others:
        calls.clear()
        check(CELL.replace(*change), runner_with())
        assert FrontendApi.lower in methods(calls), change
    monkeypatch.setenv("TORCH_SOME_SETTING", "1")
    check(CELL, runner_with())
    assert FrontendApi.lower in methods(calls)


def test_an_outside_strategy_is_lowered_every_time(runner_with, check, calls):
    for _ in range(2):
        check(CELL.replace("gather", "concat"), runner_with())
        assert FrontendApi.lower in methods(calls)


def test_an_edit_to_padconforms_own_strategy_shows_at_once(tmp_path):
    for name in ("harness", "cases", "backends", "reports/record"):
        shutil.copytree(ROOT / name, tmp_path / name)
    env = first_on_path(tmp_path / "harness")
    assert cli("check", CELL, env=env).returncode == 0
    geometry = tmp_path / "harness/padconform/lower/geometry.py"
    write(geometry, geometry.read_text().replace("size), -2))", "size), -1 ))"))
    assert "edge repeated" in cli("check", CELL, env=env).stdout


def test_a_cached_error_that_no_finding_covers_is_made_again(runner_with, check, calls):
    for _ in range(2):
        assert check("16x5x7_pad2.0.0.0_f32/gather/tile/mlir-cpu", runner_with()).fails_unexpectedly
        lowered = [args[0].schedule for method, args in calls if method is FrontendApi.lower]
        assert "tile" in lowered
        calls.clear()


def test_a_file_is_read_again_though_its_size_and_time_are_put_back(tmp_path, monkeypatch):
    monkeypatch.setattr(content, "_SETTLED_SECONDS", 0.05)
    cache, file = Cache(tmp_path / "cache"), write(tmp_path / "tool.so", "one")
    stamp = file.stat().st_mtime_ns
    time.sleep(0.1)
    before = content.build_of([file], cache)
    with monkeypatch.context() as patch:
        patch.setattr(content, "file_digest", None)
        assert content.build_of([file], cache) == before
    os.utime(write(file, "two"), ns=(stamp, stamp))
    assert content.build_of([file], cache) != before


def test_a_change_behind_a_wrapper_script_shows_at_once(runner_with, check, toolchain, tmp_path):
    inner = tampering(tmp_path, toolchain, "refuse_tanh")
    outer = script(tmp_path / "outer", f'exec "{inner}" "$@"')
    assert check(MISCOMPILED, runner_with(iree_compile=outer)).outcome == "pass"
    tampering(tmp_path, toolchain, "unreverse")
    assert check(MISCOMPILED, runner_with(iree_compile=outer)).outcome == "mismatch"


def test_the_wheels_compiler_is_identified_by_either_of_its_names(toolchain, runner_with):
    launcher = runner_with(iree_compile=str(Path(sys.executable).with_name("iree-compile")))
    assert (toolchain.compiler.is_wrapped, launcher.toolchain.compiler.is_wrapped) == (False, False)

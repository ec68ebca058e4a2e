import os
import platform
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from helpers import REFUSED, as_executable, need, script, stand_in, vulkan_device, write

from padconform.execute.backend import load_backend
from padconform.execute.compiler import Compiler
from padconform.support.cache import Cache
from padconform.support.files import BACKENDS, shipped
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome, Stage

CELL = "2x3x4_pad2.0.0.1_f32/negative-stride/none/"


@pytest.mark.parametrize("backend", shipped(BACKENDS))
def test_each_native_backend_executes_and_any_other_says_why_it_cannot(check, backend):
    result, loaded = check(CELL + backend), load_backend(backend)
    if result.device or (loaded.on_cpu and loaded.arch == platform.machine()):
        assert (result.outcome, result.checks) == (Outcome.PASS, 1)
    else:
        assert (result.outcome, result.checks) == (Outcome.COMPILED, 0)
        assert re.search("(device|code) here", result.message)


@pytest.mark.parametrize("dtype", ["u8", "f16", "f64"])
def test_vulkan_is_compiled_for_what_the_device_supports(check, toolchain, dtype):
    need(vulkan_device(toolchain), "a Vulkan device")
    result = check(f"1x1x3_pad2.0.0.0_{dtype}/gather/none/iree-vulkan")
    assert result.outcome is Outcome.PASS
    assert ("llvmpipe" in result.device) == (result.device_kind == "software")


def test_without_a_device_vulkan_is_only_compiled(check, runner_with, monkeypatch):
    monkeypatch.setenv("VK_ICD_FILENAMES", "/nonexistent")
    result = check(CELL + "iree-vulkan", runner_with())
    assert (result.outcome, result.device) == (Outcome.COMPILED, "")
    assert "mesa-vulkan-drivers" in result.message


def test_a_compile_error_keeps_its_first_diagnostic_and_its_pass(check, faulty_runner):
    result = check(REFUSED, faulty_runner)
    assert (result.outcome, result.stage, result.blame) == (Outcome.ERROR, Stage.COMPILE, "backend")
    assert result.message.splitlines() == [
        "'tensor.extract_slice' op has 2 negative strides",
        "in pass StagedPass",
    ]


def test_a_compiler_crash_keeps_its_signal_and_its_stack(check, runner_with, toolchain, tmp_path):
    crashing = stand_in(tmp_path, toolchain, "echo 'Stack dump: #0 mlir::crash()'; kill -SEGV $$")
    result = check(CELL + "iree-cpu", runner_with(iree_compile=crashing))
    assert result.signature == "crash at compile: killed by SIGSEGV"
    assert "Stack dump: #0 mlir::crash()" in result.log


def test_a_second_run_compiles_nothing_but_still_executes(check, runner_with, toolchain, tmp_path):
    calls = write(tmp_path / "calls", "")
    wrapper = as_executable(stand_in(tmp_path, toolchain, f"echo >> {calls}"), toolchain)
    for options, compiles in (({}, 1), ({}, 1), ({"cache": False}, 2)):
        result = check(CELL + "iree-cpu", runner_with(iree_compile=wrapper, **options))
        assert (result.checks, len(calls.read_text())) == (1, compiles)


def test_a_rebuilt_compiler_behind_an_unchanged_wrapper_misses(tmp_path):
    need(shutil.which("cc"), "a C compiler")
    wrapper = tmp_path / "wrapper"
    script(wrapper, f'exec {tmp_path}/real "$@"')
    modules = []
    for build in ("old", "new"):
        source = f"""#include <stdio.h>
        int main(int n, char **v) {{
            if (n == 2) return !puts("IREE compiler version 3.14.0");
            return fputs("{build}", fopen(v[n - 1], "w")) < 0;
        }}"""
        subprocess.run(
            ["cc", write(tmp_path / "real.c", source), "-o", tmp_path / "real"], check=True
        )
        compiler = Compiler(wrapper, Cache(tmp_path / "cache"))
        modules.append((compiler.version, compiler.compile("ir", [], 60).module))
        compiler.close()
    assert modules == [("3.14.0", b"old"), ("3.14.0", b"new")]


@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        ("kill -SEGV $$", Outcome.CRASH),
        ("exit 139", Outcome.CRASH),
        ("sleep 3600", Outcome.TIMEOUT),
        ("exit 0", Outcome.ERROR),
        (r"printf '\377 no diagnostic'; exit 3", Outcome.ERROR),
    ],
)
def test_only_modules_and_diagnostics_are_cached(tmp_path, body, outcome):
    script(tmp_path / "fake", f'[ "$1" = --version ] && exit\n{body}')
    compiler = Compiler(tmp_path / "fake", Cache(tmp_path / "cache"))
    with pytest.raises(Stopped) as stopped:
        compiler.compile("ir", [], 2)
    compiler.close()
    assert stopped.value.outcome is outcome
    assert not (tmp_path / "cache").exists()


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-1], lambda data: b"", lambda data: data[:-1] + b"?"]
)
def test_a_damaged_entry_is_a_miss(tmp_path, damage):
    cache = Cache(tmp_path)
    cache.put("key", b"module")
    assert cache.get("key") == b"module"
    (tmp_path / "key").write_bytes(damage((tmp_path / "key").read_bytes()))
    assert cache.get("key") is None


def test_the_cache_stays_within_its_bound_under_several_writers(tmp_path):
    def fill(writer):
        cache = Cache(tmp_path, limit=200_000)
        for number in range(200):
            key, content = f"{writer:032}{number:032}", os.urandom(1000)
            cache.put(key, content)
            assert cache.get(key) in (content, None)

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(fill, range(3)))
    assert 100_000 < sum(path.stat().st_size for path in tmp_path.iterdir()) <= 200_000


@pytest.mark.parametrize("after", [0, 9])
def test_a_compilers_error_is_found_among_megabytes_of_remarks(tmp_path, after):
    remarks = "yes 'x.mlir:1:1: remark: all is well' | head -c {}M; echo"
    body = (
        f"{remarks.format(9)}; echo 'x.mlir:2:1: error: the cause'; {remarks.format(after)}; exit 1"
    )
    fake = script(tmp_path / "fake", f'[ "$1" = --version ] && exit\n{body}')
    with closing(Compiler(Path(fake), None)) as compiler, pytest.raises(Stopped) as stopped:
        compiler.compile("ir", [], 60)
    assert (stopped.value.message, "error: the cause" in stopped.value.log) == ("the cause", True)


def test_a_log_says_where_a_line_or_its_end_was_cut(tmp_path):
    body = "echo 'x.mlir:2:1: error: short'; printf '%0300d\\n' 0; seq 5000; exit 1"
    fake = script(tmp_path / "fake", f'[ "$1" = --version ] && exit\n{body}')
    with closing(Compiler(Path(fake), None)) as compiler, pytest.raises(Stopped) as stopped:
        compiler.compile("ir", [], 60)
    first, long, *middle, last = stopped.value.log.splitlines()
    assert (first, long) == ("x.mlir:2:1: error: short", "0" * 240 + " [cut]")
    assert last.endswith("[cut]")
    assert all(line.isdigit() for line in middle)

"""Runs a regression test using only pip-installed tools, in place of upstream's test runner."""

import re
import shlex
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from padconform.cells.toolchain import Toolchain
from padconform.execute.backend import Backend, load_backend
from padconform.execute.calls import call_once
from padconform.lower.lowered import Lowered
from padconform.pipeline import attempt
from padconform.support.pipelines import WITHOUT_RUNTIME_COPIES
from padconform.support.process import describe_exit, fatal_signal
from padconform.triage.folder import stand_in_variables, tool_variables
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome, Verdict

#: What a test prints if it ran, and its output was not the expected one.
WRONG_VALUES: Final = "the values are wrong"
_EXPECT_EQ: Final = re.compile(r"  check\.expect_eq\(%result, %expected\) : (.*)\n  return\n")
_RUN_LINE: Final = re.compile(r"^(?://|#) RUN:(.*?)\\?$", re.MULTILINE)
#: Shell functions that replace the tools which lit would find on its PATH.
_TOOLS: Final = """
set -o pipefail
FileCheck() {
    cat >printed
    "$PYTHON" -m filecheck "$@" <printed && return
    cat printed
    grep -qE '^(shape |result\\[|was accepted)' printed && echo "$WRONG_VALUES"
    false
}
not() { if [ "$1" = --crash ]; then shift; "$@"; [ $? -gt 128 ]; else ! "$@"; fi; }
iree-run-mlir() {
    local compile=() run=()
    for each; do case $each in
        --Xcompiler,*) compile+=("${each#*,}");; --*) run+=("$each");; *) compile+=("$each");;
    esac; done
    "$IREE_COMPILE" "${compile[@]}" $MORE_FLAGS -o module.vmfb &&
        "$IREE_RUN_MODULE" --module=module.vmfb "${run[@]}"
}
"""
#: A crash before FileCheck says more than FileCheck's own failure.
_FIRST_STATUS: Final = " || exit $((PIPESTATUS[0] ? PIPESTATUS[0] : 1))"
#: No wheel has MLIR's own Python package or its runtime library. torch-mlir's has the same API.
_MLIR_REPLACEMENTS: Final = {
    "from mlir": "from torch_mlir",
    "import numpy": "import torch_mlir.dialects.torch, numpy",  # It registers the pass below.
    "'convert-bufferization": f"'{WITHOUT_RUNTIME_COPIES},convert-bufferization",
    ", shared_libs=[os.environ['MLIR_C_RUNNER_UTILS']]": "",
}


@dataclass(frozen=True)
class Failure:
    """How a regression test failed."""

    outcome: Outcome
    output: str


def run_test(
    test: str, toolchain: Toolchain, backend: Backend, timeout: float, flags: tuple[str, ...] = ()
) -> Failure | None:
    """Run a test, with these further flags for iree-compile. Return None if it passes."""
    try:
        if _EXPECT_EQ.search(test):
            return _run_check_test(test, toolchain, backend.with_flags(flags), timeout)
        return _run_lit_test(test, toolchain, backend, timeout, flags)
    except Stopped as stopped:
        return Failure(stopped.outcome, stopped.message)


def _run_check_test(
    test: str, toolchain: Toolchain, backend: Backend, timeout: float
) -> Failure | None:
    """Compute and compare both operands of `check.expect_eq`; no wheel has iree-check-module."""
    assertion = next(_EXPECT_EQ.finditer(test))
    result_type = assertion[1]
    head = f"func.func @main() -> {result_type} {{"

    def value_of(program: str, target: Backend) -> bytes | Verdict:
        executor = toolchain.executor(target)
        return attempt(
            lambda: Lowered(program),
            executor,
            lambda module: bytes(call_once(executor, module, [], timeout).data),
            timeout,
        ).ending

    toolchain.executor(backend).compile(test, timeout)
    returning = _EXPECT_EQ.sub(r"  return %result : \1\n", test)
    actual = value_of(re.sub(r"func\.func @test_\w+\(\) \{", head, returning, count=1), backend)
    if isinstance(actual, Verdict):
        return Failure(actual.outcome, actual.message)
    body = test[test.index("  %expected") : assertion.start()]
    expected = value_of(
        f"{head}\n{body}  return %expected : {result_type}\n}}", load_backend("iree-cpu")
    )
    if isinstance(expected, Verdict):
        return Failure(Outcome.SKIPPED, f"its expected values cannot be had: {expected.message}")
    return None if actual == expected else Failure(Outcome.MISMATCH, WRONG_VALUES)


def _run_lit_test(
    test: str, toolchain: Toolchain, backend: Backend, timeout: float, flags: tuple[str, ...]
) -> Failure | None:
    """Run a lit test's RUN lines. One with no RUN line is run as a Python unit test."""
    name = "test.mlir" if test.startswith("//") else "test.py"
    run_line = "".join(_RUN_LINE.findall(test)) or "%PYTHON %s"
    run_line = run_line.replace("%PYTHON", shlex.quote(sys.executable)).replace("%s", name)
    if "from mlir" in test:
        for original, replacement in _MLIR_REPLACEMENTS.items():
            test = test.replace(original, replacement)
    env = tool_variables(toolchain) | {"MORE_FLAGS": " ".join(flags), "WRONG_VALUES": WRONG_VALUES}
    if backend.stands_in_for_gpu:  # A stand-in simulates the GPU on the host CPU.
        env |= stand_in_variables(test, toolchain, backend.with_flags(flags))
    with tempfile.TemporaryDirectory(prefix="padconform-") as folder:
        Path(folder, name).write_text(test, encoding="utf-8")
        command = ["bash", "-c", _TOOLS + run_line + _FIRST_STATUS]
        finished = toolchain.compiler.commands.run(
            command, timeout=timeout, env=env, folder=Path(folder)
        )
    if not finished.status:
        return None
    signal = fatal_signal(finished.status)
    outcome = Outcome.CRASH if signal else Outcome.ERROR
    if WRONG_VALUES in finished.output:
        outcome = Outcome.MISMATCH
    return Failure(outcome, f"{describe_exit(-signal or finished.status)}: {finished.output}")

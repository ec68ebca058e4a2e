"""Builds the reproducer for a fault that only IREE shows.

`fault.specimen` is the failing IR with its input and outputs. If the fault is a known one,
`fault.finding` holds notes on it, which the issue quotes only if they are true of this IR.
"""

import os
import shlex
from contextlib import suppress
from dataclasses import replace
from typing import Any

from padconform.execute import on_host, run_module
from padconform.findings.finding import Assembly
from padconform.triage import regression
from padconform.triage.cause import (
    BEFORE,
    KEEP_BEFORE,
    Driver,
    FailingPass,
    Miscompile,
    find_cause,
    find_miscompile,
)
from padconform.triage.fault import Fault
from padconform.triage.folder import IR, ISSUE, LIT_TEST, SCRIPT, runtime_variable
from padconform.triage.reduce_ir import FaultChecker, reduce_ir
from padconform.triage.workaround import flag_that_avoids, workarounds_that_help
from padconform.values.progress import Reporter
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome, Stage


def reduced(fault: Fault, budget: float, progress: Reporter) -> Fault:
    """Drop ops from the fault's IR, if MLIR's JIT can supply the smaller IR's expected output."""
    if not fault.is_plain_linalg or fault.result.outcome is Outcome.TIMEOUT:
        return fault
    return replace(fault, specimen=reduce_ir(_checker(fault), fault.specimen, budget, progress))


def _checker(fault: Fault) -> FaultChecker:
    return FaultChecker(fault.runner.toolchain, fault.backend, fault.result, fault.attempts)


def files_for(fault: Fault) -> dict[str, str]:
    """Return the reproducer's text files by name: IR, script, issue and any regression test."""
    toolchain, ir = fault.runner.toolchain, fault.specimen.ir
    backend = toolchain.configured(fault.backend)
    variable = runtime_variable(backend.arch)
    run_module_words = (
        f'"${{{variable}}}"' if word == run_module.RUNTIME else shlex.quote(word)
        for word in backend.file.run_module
    )
    device = toolchain.executor(backend).device()
    context: dict[str, Any] = {
        "flags": toolchain.flags(backend, device),
        "address": (device and device.address) or backend.file.device,
        "backend": backend.file,
        "arch": backend.arch,
        "on_host": on_host,
        # A stand-in (`on_host`) runs code for a GPU or another processor on this machine's CPU.
        "on_stand_in": backend.stands_in_for_gpu and fault.result.stage is not Stage.COMPILE,
        "runs_foreign_code_here": backend.file.on_host and not backend.stands_in_for_gpu,
        "run_module": " ".join(run_module_words),
        "runtime_variable": variable,
    }
    command = [str(toolchain.compiler.path), IR, *context["flags"], "-o", os.devnull]
    driver = Driver(command, IR, fault.iree_opt)
    cause = _failing_pass(fault, driver)
    files = {IR: ir} | ({BEFORE: cause.before} if cause else {})
    files |= regression.for_iree(fault, context)
    files[SCRIPT] = fault.render("iree.sh", files=list(files), **context)
    context |= {"cause": cause, "keep_before": KEEP_BEFORE, "assembly": _assembly(fault)}
    context |= {
        "miscompile": _miscompile(fault, driver),
        "smaller": _smaller_ir(fault),
        "workarounds": _workarounds(fault, files.get(LIT_TEST, "")),
    }
    files[ISSUE] = fault.render("iree_issue.md", **context)
    return files


def _workarounds(fault: Fault, test: str) -> list[str]:
    """List the workarounds that help. If the notes name no flag, search for one that does."""
    workarounds = workarounds_that_help(fault)
    if (fault.finding and fault.finding.flags) or fault.result.outcome is Outcome.TIMEOUT:
        return workarounds
    flag = flag_that_avoids(fault.runner, fault.result.cell, fault.backend, test)
    return [*workarounds, f"Compile with {flag}."] if flag else workarounds


def _miscompile(fault: Fault, driver: Driver) -> Miscompile | None:
    """Return the lines that the notes say a pass gets wrong, if compiling this IR shows them."""
    cause = fault.finding and fault.finding.cause
    if not (cause and cause.in_pass):
        return None
    with suppress(Stopped):
        return find_miscompile(driver, fault.specimen.ir, cause, fault.commands, fault.timeout)
    return None


def _smaller_ir(fault: Fault) -> str:
    """Return the notes' smaller IR for a compile error, only if it gives the same error."""
    cause = fault.finding and fault.finding.cause
    if not (cause and cause.smaller and fault.result.stage is Stage.COMPILE):
        return ""
    same_failure = _checker(fault).failing(
        replace(fault.specimen, ir=cause.smaller), fault.specimen
    )
    return cause.smaller if same_failure else ""


def _assembly(fault: Fault) -> Assembly | None:
    """Return the assembly that the notes quote, only if this very IR compiles to it."""
    quoted = fault.finding and fault.finding.assembly
    if not (quoted and fault.backend.stands_in_for_gpu):
        return None
    executor = fault.runner.toolchain.executor(fault.backend)
    with suppress(Stopped):
        code = executor.compile(fault.specimen.ir, fault.timeout).gpu_code
        if any(quoted.is_in(kernel.assembly.decode(errors="replace")) for kernel in code):
            return quoted
    return None


def _failing_pass(fault: Fault, driver: Driver) -> FailingPass | None:
    if fault.result.stage is not Stage.COMPILE or fault.result.outcome is Outcome.TIMEOUT:
        return None
    with suppress(Stopped):
        for _ in range(fault.attempts):
            if cause := find_cause(driver, fault.specimen.ir, fault.commands, fault.timeout):
                return cause
    return None

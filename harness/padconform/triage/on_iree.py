"""The files of a reproducer for a fault that only IREE shows."""

import os
import shlex
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from padconform.execute import on_host, run_module
from padconform.findings.finding import Assembly
from padconform.triage.cause import BEFORE, KEEP_BEFORE, Driver, FailingPass, find_cause
from padconform.triage.fault import Fault
from padconform.triage.folder import ISSUE, LIT_TEST, SCRIPT, runtime_variable
from padconform.triage.reduce_ir import Bench, EditsApi, editor, reduce_ir
from padconform.values.result import Outcome, Stage
from padconform.values.stopped import Stopped


def reduced(fault: Fault, budget: float, progress: Callable[[str], None]) -> Fault:
    """With fewer ops, where MLIR's JIT can say what they should compute."""
    if not _is_plain_linalg(fault) or fault.result.outcome is Outcome.TIMEOUT:
        return fault
    return replace(fault, specimen=reduce_ir(_bench(fault), fault.specimen, budget, progress))


def files_for(fault: Fault) -> dict[str, str]:
    toolchain, ir = fault.runner.toolchain, fault.specimen.ir
    backend = toolchain.configured(fault.backend)
    variable = runtime_variable(backend.arch)
    words = (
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
        "on_stand_in": backend.stands_in_for_gpu and fault.result.stage is not Stage.COMPILE,
        "renames_target": backend.file.on_host and not backend.stands_in_for_gpu,
        "run_module": " ".join(words),
        "runtime_variable": variable,
    }
    cause = _cause(fault, context["flags"])
    files = {"input.mlir": ir} | ({BEFORE: cause.before} if cause else {})
    if test := _regression_test(fault, context):
        files[LIT_TEST] = test
    files[SCRIPT] = fault.render("iree.sh", files=list(files), **context)
    context |= {"cause": cause, "keep_before": KEEP_BEFORE, "assembly": _assembly(fault)}
    files[ISSUE] = fault.render("iree_issue.md", **context)
    return files


def _assembly(fault: Fault) -> Assembly | None:
    """The finding's lines, only if this very IR compiles to them."""
    quoted = fault.finding and fault.finding.assembly
    if not (quoted and fault.backend.stands_in_for_gpu):
        return None
    executor = fault.runner.toolchain.executor(fault.backend)
    with suppress(Stopped):
        code = executor.compile(fault.specimen.ir, fault.timeout).gpu_code
        if any(quoted.is_in(each.assembly.decode(errors="replace")) for each in code):
            return quoted
    return None


def _is_plain_linalg(fault: Fault) -> bool:
    """Whether it is a function of one tensor, with an output to expect."""
    plain = fault.route.ends_in_linalg and not fault.result.case.further_inputs
    return plain and fault.specimen.expected is not None


def _bench(fault: Fault) -> Bench:
    return Bench(fault.runner.toolchain, fault.backend, fault.result)


def _cause(fault: Fault, flags: list[str]) -> FailingPass | None:
    if fault.result.stage is not Stage.COMPILE or fault.result.outcome is Outcome.TIMEOUT:
        return None
    command = [str(fault.runner.toolchain.compiler.path), "input.mlir", *flags, "-o", os.devnull]
    with suppress(Stopped):
        driver = Driver(command, "input.mlir", fault.iree_opt)
        return find_cause(driver, fault.specimen.ir, fault.commands, fault.timeout)
    return None


def _regression_test(fault: Fault, context: dict[str, Any]) -> str:
    """Empty where its tensors are too long to spell out."""
    specimen, toolchain = fault.specimen, fault.runner.toolchain
    if fault.result.stage is Stage.COMPILE:
        return fault.render("iree_lit.mlir", **context)
    if not all(each.spellable for each in (specimen.source, specimen.expected) if each):
        return ""
    if not _is_plain_linalg(fault):
        return fault.render("iree_lit.mlir", **context)
    edits = editor(toolchain)
    subject = edits.call(fault.timeout, EditsApi.tidy, specimen.ir)
    context = context | {
        "subject": subject.replace("func.func @main", "func.func private @subject", 1),
        "types": edits.call(fault.timeout, EditsApi.types, specimen.ir),
    }
    # The wheels have no iree-check-module. So the test is compiled, and a twin is run that
    # returns what the test would check.
    twin = fault.render("iree_check.mlir", twin=True, **context)
    test = fault.render("iree_check.mlir", twin=False, compiles=False, shows=False, **context)
    compiles = False
    with suppress(Stopped):
        compiles = bool(toolchain.executor(fault.backend).compile(test, fault.timeout))
    shows = bool(_bench(fault).failing(replace(specimen, ir=twin), specimen))
    return fault.render("iree_check.mlir", twin=False, compiles=compiles, shows=shows, **context)

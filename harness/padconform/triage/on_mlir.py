"""Builds the reproducer for a fault in lowering, or in a transformation such as tiling.

It needs no IREE. `fault.specimen` is the failing IR with its input (`source`) and outputs.
"""

import os
import re
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Final

from padconform.findings.finding import Project
from padconform.support.commands import Finished
from padconform.support.diagnostics import first_error
from padconform.triage import regression
from padconform.triage.cause import BEFORE, Driver, FailingPass, find_cause
from padconform.triage.fault import Fault
from padconform.triage.folder import (
    IR,
    ISSUE,
    PYTHON,
    PYTHON_TEST,
    SCRIPT,
    TORCH_IR,
    tool_variables,
)
from padconform.triage.workaround import workarounds_that_help
from padconform.values.stopped import Stopped
from padconform.values.verdict import Diagnosis, Outcome, Stage

#: The exit status of repro.py for wrong values.
_WRONG_STATUS: Final = 3
_EXECUTION_STAGES: Final = (Stage.RUN, Stage.COMPARE)
#: The ops that could change a value, in a program that should do no arithmetic on its data.
_ALTERING: Final = re.compile(r"= (arith\.(extf|truncf|trunci|\w+to\w+|\w+f)|math\.(?!\w+i )\w+) ")


def files_for(fault: Fault) -> dict[str, str]:
    """Return the reproducer's text files by name: IR, scripts, issue and any regression tests."""
    inputs, executes = fault.script_context["inputs"], fault.result.stage in _EXECUTION_STAGES
    context = fault.script_context | {"executes": executes}
    files: dict[str, str] = inputs | {PYTHON: fault.render("repro.py", inline=False, **context)}
    tensors = filter(None, (fault.specimen.source, fault.specimen.expected))
    fits_inline = all(tensor.fits_inline for tensor in tensors) or not executes
    script = fault.render("repro.py", inline=fits_inline, **context)

    option = _pipeline_option(fault) if TORCH_IR in inputs else ""
    cause, diagnostic = _failing_pass(fault, inputs[TORCH_IR], option) if option else (None, "")
    if cause:
        files[BEFORE] = cause.before
    files |= regression.for_mlir(fault)
    if pytorch_only := fault.project is Project.PYTORCH and PYTHON_TEST in files:
        script = files[PYTHON_TEST].split("\n\n", 1)[1]  # It needs no torch-mlir.
    files[SCRIPT] = fault.render("python.sh", files=list(files), **context)
    files[ISSUE] = fault.render(
        "mlir_issue.md",
        **context,
        script=script,
        in_torch=pytorch_only,
        smaller=_smaller_example_lines(fault),
        spelled=fits_inline,
        option=option,
        cause=cause,
        said=diagnostic,
        quoted=_offending_lines(fault),
        ways=workarounds_that_help(fault),
        stray_values=_without_verification(fault, fits_inline),
        differences=re.findall(
            r"(?m)^(?:at \[|the output |.* elements differ).*", fault.result.message
        ),
        unlowered=sorted(set(re.findall(r"torch\.aten\.[\w.]+", cause.before if cause else ""))),
    )
    return files


def _pipeline_option(fault: Fault) -> str:
    """Return torch-mlir-opt's pipeline option, or empty if the failure comes after its passes."""
    result = fault.result
    if result.stage is not Stage.LOWER or result.outcome is Outcome.TIMEOUT:
        return ""
    return "" if fault.route.left_to_iree else fault.route.opt_option(result.case.entry.is_onnx)


def _failing_pass(fault: Fault, ir: str, option: str) -> tuple[FailingPass | None, str]:
    """Return the pass that fails under torch-mlir-opt, and the whole diagnostic."""
    if not (opt := fault.torch_mlir_opt):
        return None, ""
    driver = Driver([str(opt), TORCH_IR, option, "-o", os.devnull], TORCH_IR, opt)
    error = first_error(_run(fault, list(driver.command), {TORCH_IR: ir}).output)
    diagnostic = "\n".join([f"error: {error.message}", *error.notes]) if error else ""
    if fault.diagnostic not in diagnostic:
        return None, ""
    with suppress(Stopped):
        return find_cause(driver, ir, fault.commands, fault.timeout), diagnostic
    return None, diagnostic


def _smaller_example_lines(fault: Fault) -> list[str]:
    """Run iree-opt on a known fault's smaller example; return the lines that show the fault."""
    cause = fault.finding and fault.finding.cause
    if not (cause and cause.smaller and fault.iree_opt):
        return []
    finished = _run(
        fault, [str(fault.iree_opt), "--transform-interpreter", IR], {IR: cause.smaller}
    )
    lines = [line.strip() for line in finished.output.splitlines()]
    has_all = not finished.status and all(piece in finished.output for piece in cause.after)
    return [line for line in lines if has_all and any(piece in line for piece in cause.after)]


def _run(fault: Fault, command: list[str], files: dict[str, str]) -> Finished:
    with tempfile.TemporaryDirectory(prefix="padconform-") as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        env = tool_variables(fault.runner.toolchain)
        try:
            return fault.commands.run(command, timeout=fault.timeout, env=env, folder=Path(folder))
        except Stopped as stopped:
            return Finished(1, stopped.message)


def _without_verification(fault: Fault, fits_inline: bool) -> str:
    """Rerun an out-of-bounds program without run-time checks, and return any wrong output."""
    if not (fault.result.stray_op and fits_inline and fault.specimen.expected):
        return ""
    context = fault.script_context | {"executes": True, "inline": True, "verifies": False}
    finished = _run(fault, [sys.executable, PYTHON], {PYTHON: fault.render("repro.py", **context)})
    return (
        finished.output[finished.output.find("expected:") :]
        if finished.status == _WRONG_STATUS
        else ""
    )


def _offending_lines(fault: Fault) -> dict[str, list[str]]:
    """Return the ops that make the lowered IR wrong, by what is wrong with them."""
    result, lines = fault.result, [line.strip() for line in fault.specimen.ir.splitlines()]
    # "stray" is for ops that the error message quotes, such as one that accessed out of bounds.
    quoted = {"stray": [line for line in result.message.splitlines() if line in lines and line]}
    if result.stage is Stage.COMPILE and (location := re.search(r'"-":(\d+):', result.log)):
        quoted["invalid"] = lines[int(location[1]) - 1 : int(location[1])]
    if result.outcome is Outcome.ACCEPTED:
        quoted["guards"] = [line for line in lines if "cf.assert" in line or "= arith.cmpi" in line]
    if result.diagnosis is Diagnosis.ALTERED:
        quoted["altering"] = list(filter(_ALTERING.search, lines))
    return quoted

"""The files of a reproducer for a fault in lowering or in a schedule. It leaves IREE out."""

import os
import re
import sys
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Final

from padconform.cells.frontend import FrontendApi
from padconform.support.commands import Finished
from padconform.support.diagnostics import first_error
from padconform.support.process import fatal_signal
from padconform.triage.cause import BEFORE, Driver, FailingPass, ending, find_cause
from padconform.triage.fault import Fault
from padconform.triage.folder import (
    E2E_TEST,
    ISSUE,
    LIT_TEST,
    PYTHON,
    PYTHON_TEST,
    SCRIPT,
    tool_variables,
)
from padconform.values.errors import InputError
from padconform.values.result import Blame, Diagnosis, Outcome, Stage
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.stopped import Stopped

_TORCH: Final = "torch.mlir"
_SCHEDULE: Final = "schedule.mlir"
#: What the importer makes of an op that the Torch dialect lacks. A fix would import it otherwise.
_UNKNOWN_OP: Final = 'torch.operator "torch.'
#: In a program that only moves data, the ops that could change a value.
_ALTERING: Final = re.compile(r"= (arith\.(extf|truncf|trunci|\w+to\w+|\w+f)|math\.\w+) ")


def files_for(fault: Fault) -> dict[str, str]:
    inputs = _inputs(fault)
    context: dict[str, Any] = {
        "inputs": inputs,
        # So that a fix to the export, to a decomposition or to the importer shows too.
        "from_python": fault.source is not None and set(inputs) <= {_TORCH},
        "executes": fault.result.stage in (Stage.RUN, Stage.COMPARE),
    }
    files = inputs | {PYTHON: fault.render("repro.py", inline=False, **context)}
    tensors = filter(None, (fault.specimen.source, fault.specimen.expected))
    spelled = all(each.spellable for each in tensors) or not context["executes"]
    script = fault.render("repro.py", inline=spelled, **context)

    option = _pipeline_option(fault) if _TORCH in inputs else ""
    cause, said = _cause(fault, inputs[_TORCH], option) if option else (None, "")
    if cause:
        files[BEFORE] = cause.before
    if cause and _UNKNOWN_OP not in inputs[_TORCH]:
        files[LIT_TEST] = fault.render("torch_lit.mlir", option=option, **context)
    elif _SCHEDULE in inputs and fault.result.stage is Stage.LOWER:
        shows = _iree_opt_refuses(fault, "\n".join(inputs.values()))
        files[LIT_TEST] = fault.render("transform_lit.mlir", shows=shows, **context)
    elif spelled:
        status = _run(fault, [sys.executable, "-u", PYTHON], {PYTHON: script}).status
        must_abort = fault.refusal and context["executes"]
        shows = not fatal_signal(status) if must_abort else status != 0
        files[PYTHON_TEST] = fault.render("python_lit.py", script=script, shows=shows, **context)
    wrong = fault.result.outcome is Outcome.MISMATCH
    # torch-mlir's suite compares within a tolerance, which altered bits would be within.
    if wrong and context["from_python"] and fault.result.diagnosis is not Diagnosis.ALTERED:
        files[E2E_TEST] = fault.render("torch_e2e.py", **context)
    files[SCRIPT] = fault.render("python.sh", files=list(files), **context)
    files[ISSUE] = fault.render(
        "mlir_issue.md",
        **context,
        script=script,
        spelled=spelled,
        option=option,
        cause=cause,
        said=said,
        quoted=_quoted(fault),
        differences=re.findall(
            r"(?m)^(?:at \[|the output |.* elements differ).*", fault.result.message
        ),
        unlowered=sorted(set(re.findall(r"torch\.aten\.[\w.]+", cause.before if cause else ""))),
    )
    return files


def _inputs(fault: Fault) -> dict[str, str]:
    """The IR to start from: the earliest that upstream tools alone take to the failure."""
    result, cell, toolchain = fault.result, fault.result.cell, fault.runner.toolchain
    if result.blame is Blame.SCHEDULE:
        texts = toolchain.ask(FrontendApi.schedule_inputs, cell)
        return dict(zip(("input.mlir", _SCHEDULE), texts, strict=True))
    if not fault.by_torch_mlir and result.stage is not Stage.LOWER:
        return {"input.mlir": fault.runner.source.lower(replace(cell, schedule=NO_SCHEDULE)).ir}
    try:
        return {_TORCH: toolchain.ask(FrontendApi.torch_ir, cell)}
    except Stopped:
        if fault.source is None:
            raise InputError(
                f"the export of {cell.case.id} fails, so it has no IR to save"
            ) from None
        return {}


def _pipeline_option(fault: Fault) -> str:
    """For torch-mlir-opt, or empty if the failure comes after its passes."""
    result = fault.result
    if result.stage is not Stage.LOWER or result.outcome is Outcome.TIMEOUT:
        return ""
    return "" if fault.route.left_to_iree else fault.route.opt_option(result.case.entry.is_onnx)


def _cause(fault: Fault, ir: str, option: str) -> tuple[FailingPass | None, str]:
    """And the whole diagnostic."""
    if not (opt := fault.torch_mlir_opt):
        return None, ""
    driver = Driver([str(opt), _TORCH, option, "-o", os.devnull], _TORCH, opt)
    error = first_error(_run(fault, list(driver.command), {_TORCH: ir}).output)
    said = "\n".join([f"error: {error.message}", *error.notes]) if error else ""
    if fault.diagnostic not in said:
        return None, ""
    with suppress(Stopped):
        return find_cause(driver, ir, fault.commands, fault.timeout), said
    return None, said


def _iree_opt_refuses(fault: Fault, ir: str) -> bool:
    """torch-mlir-opt lacks the transform interpreter, and no wheel has mlir-opt."""
    if not fault.iree_opt:
        return False
    command = [str(fault.iree_opt), LIT_TEST, "--transform-interpreter"]
    return fault.diagnostic in ending(_run(fault, command, {LIT_TEST: ir}))


def _run(fault: Fault, command: list[str], files: dict[str, str]) -> Finished:
    with tempfile.TemporaryDirectory(prefix="padconform-") as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        env = tool_variables(fault.runner.toolchain)
        try:
            return fault.commands.run(command, timeout=fault.timeout, env=env, folder=Path(folder))
        except Stopped as stopped:
            return Finished(1, stopped.message)


def _quoted(fault: Fault) -> dict[str, list[str]]:
    """The ops that make the lowered IR wrong, by what is wrong with them."""
    result, lines = fault.result, [line.strip() for line in fault.specimen.ir.splitlines()]
    quoted = {"stray": [line for line in result.message.splitlines() if line in lines and line]}
    if result.stage is Stage.COMPILE and (at := re.search(r'"-":(\d+):', result.log)):
        quoted["invalid"] = lines[int(at[1]) - 1 : int(at[1])]
    if result.outcome is Outcome.ACCEPTED:
        quoted["guards"] = [x for x in lines if "cf.assert" in x or "= arith.cmpi" in x]
    if result.diagnosis is Diagnosis.ALTERED:
        quoted["altering"] = list(filter(_ALTERING.search, lines))
    return quoted

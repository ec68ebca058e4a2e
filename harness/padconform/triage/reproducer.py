"""A folder that shows one failure with plain tools, and the text to report it with."""

import io
import shlex
from dataclasses import replace
from pathlib import Path
from typing import Any, Final

import jinja2
import numpy as np

from padconform.cells.frontend import FrontendApi
from padconform.cells.runner import Runner
from padconform.execute.backend import Backend, load_backend
from padconform.findings.finding import Finding
from padconform.lower.names import UPSTREAM
from padconform.support import markup, pipelines
from padconform.values.case import shape_text
from padconform.values.cell import REFERENCE_BACKEND, Cell
from padconform.values.errors import InputError
from padconform.values.result import Blame, Outcome, Result, Stage
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array

SCRIPT: Final = "run.sh"
ISSUE: Final = "issue.md"
#: The exit status of run.sh while the fault is there. 0 is gone, and 2 is that it cannot tell.
REPRODUCES: Final = 1
_FILES: Final = (
    *(SCRIPT, ISSUE, "repro.py", "input.npy", "expected.npy"),
    *("input.mlir", "torch.mlir", "schedule.mlir"),
)
#: Enough of a diagnostic to tell it from others, and short of most that varies between builds.
_DIAGNOSTIC_CHARACTERS: Final = 48

_TEMPLATES: Final = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    undefined=jinja2.StrictUndefined,
)
_TEMPLATES.filters |= {"sh": shlex.quote, "py": repr, **markup.FILTERS}


def check_folder(folder: Path) -> None:
    """Make sure that writing to `folder` will work, and replace nothing but a reproducer."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {error.strerror}") from None
    present = {name for name in _FILES if (folder / name).exists()}
    if present and not {SCRIPT, ISSUE} <= present:
        raise InputError(f"{folder} already has {min(present)}, and is not a reproducer's folder")


def write_reproducer(
    folder: Path, runner: Runner, result: Result, backend: Backend, finding: Finding | None = None
) -> None:
    check_folder(folder)
    if result.blame is not Blame.BACKEND and result.backend != REFERENCE_BACKEND:
        # The IR is wrong before IREE sees it, so the reproducer leaves IREE out.
        backend = load_backend(REFERENCE_BACKEND)
        result = runner.run(replace(result.cell, backend=REFERENCE_BACKEND), backend)[0]
    if result.culprit:
        raise InputError(f"no plain tool shows this failure: {result.message}")

    case, environment = result.case, runner.toolchain.environment
    shape = result.failing_shape or case.shape
    check = next(each for each in runner.source.checks(case) if each.shape == shape)
    source = check.inputs[result.failing_input]
    expected = None if check.expected is None else check.expected[result.failing_input]
    context: dict[str, Any] = {
        "result": result,
        "case": case,
        "finding": finding,
        "environment": environment,
        "shape": shape,
        "shape_text": shape_text(shape),
        "source": source,
        "expected": expected,
        "refusal": check.refusal,
        "diagnostic": _diagnostic(result),
        "timeout": f"{runner.toolchain.tools.timeout:g}",
        "pipelines": pipelines,
        "call": case.op.as_python(case.entry),
    }
    if result.blame is Blame.BACKEND:
        files = {"input.mlir": runner.source.lower(result.cell).ir}
        device = runner.toolchain.executor(backend).device()
        context |= {"flags": backend.flags(environment.versions["iree"], device)}
        files[SCRIPT] = _render("iree.sh", context | {"device": backend.file.device})
    else:
        files = _lowering_inputs(runner, result)
        arguments = runner.toolchain.frontend.call(
            runner.toolchain.tools.timeout, FrontendApi.import_arguments, result.cell
        )
        context |= {"files": list(files), "import_arguments": arguments}
        files["repro.py"] = _render("repro.py", context)
        files[SCRIPT] = _render("python.sh", context)
    shown = {name: text for name, text in files.items() if name.endswith(".mlir")}
    files[ISSUE] = _render("issue.md", context | {"shown": shown})

    for name in _FILES:
        (folder / name).unlink(missing_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    (folder / SCRIPT).chmod(0o755)
    for name, array in (("input.npy", source), ("expected.npy", expected)):
        if array is not None:
            (folder / name).write_bytes(_npy(array))


def _render(name: str, context: dict[str, Any]) -> str:
    return _TEMPLATES.get_template(f"{name}.jinja").render(context)


def _npy(array: Array) -> bytes:
    buffer = io.BytesIO()
    np.save(buffer, array)
    return buffer.getvalue()


def _diagnostic(result: Result) -> str:
    """Text that the plain tool prints for this error, without what padconform put before it."""
    if result.outcome is not Outcome.ERROR:
        return ""
    for line in result.message.splitlines():
        for candidate in (line, line.partition(": ")[2].removeprefix("RuntimeError: ")):
            text = candidate[:_DIAGNOSTIC_CHARACTERS]
            if text and text in result.log:
                return text
    return result.message.splitlines()[0].rpartition(": ")[2][:_DIAGNOSTIC_CHARACTERS]


def _lowering_inputs(runner: Runner, result: Result) -> dict[str, str]:
    """The IR to start from: the earliest that upstream tools alone take to the failure."""
    cell: Cell = result.cell
    frontend, timeout = runner.toolchain.frontend, runner.toolchain.tools.timeout
    if result.blame is Blame.SCHEDULE:
        texts = frontend.call(timeout, FrontendApi.schedule_inputs, cell)
        return dict(zip(("input.mlir", "schedule.mlir"), texts, strict=True))
    if cell.strategy not in UPSTREAM and result.stage is not Stage.LOWER:
        return {"input.mlir": runner.source.lower(replace(cell, schedule=NO_SCHEDULE)).ir}
    try:
        return {"torch.mlir": frontend.call(timeout, FrontendApi.torch_ir, cell)}
    except Stopped:
        if cell.case.neighbours:
            raise InputError(
                f"the export of {cell.case.id} fails, so it has no IR to save"
            ) from None
        return {}

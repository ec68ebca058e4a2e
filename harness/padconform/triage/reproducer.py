"""A folder that shows one failure with plain tools, and the text to report it with."""

import io
import os
import shlex
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any, Final

import jinja2
import numpy as np

from padconform.cells.frontend import FrontendApi
from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.execute import on_host, releases, run_module
from padconform.execute.backend import Backend, load_backend
from padconform.findings.finding import Finding
from padconform.lower.names import UPSTREAM
from padconform.support import markup, pipelines
from padconform.support.commands import run_once
from padconform.support.files import make_folder, not_ours, replace_files
from padconform.values.case import Case, shape_text
from padconform.values.cell import IREE_IMPORTER, REFERENCE_BACKEND, Cell
from padconform.values.errors import InputError
from padconform.values.result import Blame, Culprit, Outcome, Result, Stage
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
#: What every release has written into the script and the issue text.
_SCRIPT_MARK: Final = "# Exits with 1 while the fault is there"
_ISSUE_MARK: Final = "Found by padconform as"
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


class NotReproduced(Exception):
    """A reproducer was made, but running it did not show the fault, so it was not written."""


def check_folder(folder: Path) -> None:
    """Make sure that writing to `folder` will work, and replace nothing but a reproducer."""
    make_folder(folder)

    def text(name: str) -> str:
        return (folder / name).read_text(errors="replace") if (folder / name).is_file() else ""

    ours = _SCRIPT_MARK in text(SCRIPT) and _ISSUE_MARK in text(ISSUE)
    scripts = text(SCRIPT) + text("repro.py")
    for name in _FILES:
        part_of_it = name in (SCRIPT, ISSUE) or name.endswith(".npy") or name in scripts
        if os.path.lexists(folder / name) and not (ours and part_of_it):
            raise not_ours(folder / name)


def require_reproducible(result: Result) -> None:
    if result.culprit is Culprit.MACHINE or (result.culprit and result.stage is Stage.LOWER):
        raise InputError(f"no plain tool shows this failure: {result.message}")


def why_not_reproduced(folder: Path, toolchain: Toolchain) -> str:
    """Why the reproducer in `folder` does not show its fault; empty if it does."""
    if not (folder / SCRIPT).exists():
        return f"{folder / SCRIPT} is missing"
    env = {
        "IREE_COMPILE": str(toolchain.compiler.path),
        "IREE_RUN_MODULE": os.fspath(toolchain.tool_folders[1] / "iree-run-module"),
        "PYTHON": sys.executable,
    }
    for arch in releases.WHEEL_ARCHS:
        installed = releases.foreign_run_module(arch, toolchain.host.runtime_version)
        env[_runtime_variable(arch)] = os.fspath(installed)
    try:
        finished = run_once(["sh", folder / SCRIPT], timeout=3 * toolchain.tools.timeout, env=env)
    except Stopped as stopped:
        return stopped.message
    if finished.status == REPRODUCES:
        return ""
    return f"status {finished.status}: {finished.output.strip()[-500:]}"


def write_reproducer(
    folder: Path, runner: Runner, result: Result, backend: Backend, finding: Finding | None = None
) -> None:
    check_folder(folder)
    only_iree_lowers = result.strategy == IREE_IMPORTER and result.stage is not Stage.LOWER
    on_iree = result.blame is Blame.BACKEND or only_iree_lowers
    if not on_iree and result.backend != REFERENCE_BACKEND:
        # The IR is wrong before IREE sees it, so the reproducer leaves IREE out.
        backend = load_backend(REFERENCE_BACKEND)
        result = runner.run(replace(result.cell, backend=REFERENCE_BACKEND), backend)[0]
    require_reproducible(result)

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
        "call": _call(case),
        "on_iree": on_iree,
        "only_iree_lowers": only_iree_lowers,
    }
    if on_iree:
        files = {"input.mlir": runner.source.lower(result.cell).ir}
        device = runner.toolchain.executor(backend).device()
        context |= {
            "flags": runner.toolchain.flags(backend, device),
            "backend": backend.file,
            "on_host": on_host,
            "run_module": _run_module(backend),
            "runtime_variable": _runtime_variable(backend.arch),
            "arch": backend.arch,
        }
        files[SCRIPT] = _render("iree.sh", context)
    else:
        files = _lowering_inputs(runner, result)
        arguments, pipeline = runner.toolchain.frontend.call(
            runner.toolchain.tools.timeout, FrontendApi.route, result.cell
        )
        context |= {"files": list(files), "import_arguments": arguments, "pipeline": pipeline}
        files["repro.py"] = _render("repro.py", context)
        files[SCRIPT] = _render("python.sh", context)
    shown = {name: text for name, text in files.items() if name.endswith(".mlir")}
    files[ISSUE] = _render("issue.md", context | {"shown": shown})

    arrays = {"input.npy": source, "expected.npy": expected}
    contents = {name: text.encode() for name, text in files.items()}
    contents |= {name: _npy(array) for name, array in arrays.items() if array is not None}
    with tempfile.TemporaryDirectory(prefix="padconform-") as trial:
        replace_files({Path(trial, name): content for name, content in contents.items()})
        if reason := why_not_reproduced(Path(trial), runner.toolchain):
            raise NotReproduced(
                f"The reproducer does not show the fault, and was not kept: {reason}"
            )
    replace_files({folder / name: contents.get(name) for name in _FILES})
    (folder / SCRIPT).chmod(0o755)


def _call(case: Case) -> str:
    if not case.entry.is_onnx:
        return case.op.as_python(case.entry)
    node = case.onnx_node
    given = {**node.inputs, **node.attributes}
    listed = "".join(f", {name}={value!r}" for name, value in given.items() if value is not None)
    return f"onnx.{node.op_type}-{case.entry.opset}(x{listed})"


def _runtime_variable(arch: str) -> str:
    return f"IREE_RUN_MODULE_{arch.upper()}"


def _run_module(backend: Backend) -> str:
    """The command that runs a module, as shell text."""
    foreign = f'"${{{_runtime_variable(backend.arch)}}}"'
    words = (
        foreign if w == run_module.RUNTIME else shlex.quote(w) for w in backend.file.run_module
    )
    return " ".join(words) or '"${IREE_RUN_MODULE:-iree-run-module}"'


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
        if cell.case.neighbours or cell.case.entry.is_onnx:
            raise InputError(
                f"the export of {cell.case.id} fails, so it has no IR to save"
            ) from None
        return {}

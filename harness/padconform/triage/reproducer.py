"""Writes a reproducer: a script that shows a failure with upstream tools, an issue, and a test.

A result's `blame` is the step that its failure belongs to. Its `culprit` is set only if no tool
under test is at fault. Its `fault_in_ir` is set if the same IR fails differently under MLIR's JIT.
"""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Final

from padconform.cells.runner import Runner
from padconform.execute.backend import Backend, load_backend
from padconform.findings.finding import Finding
from padconform.lower.routes import recipe_of
from padconform.support.files import replace_files
from padconform.triage import on_iree, on_mlir
from padconform.triage.fault import Fault, fault_of
from padconform.triage.folder import FILES, SCRIPT, check_folder, why_not_reproduced
from padconform.values.cell import REFERENCE_BACKEND
from padconform.values.errors import InputError
from padconform.values.progress import Event, Progress, Reporter
from padconform.values.result import Blame, Result
from padconform.values.verdict import Culprit, Stage

#: Seconds for dropping ops from the IR.
IR_BUDGET: Final = 45.0


class NotReproduced(Exception):
    """A reproducer was made, but running it did not show the fault, so it was not written."""


def require_reproducible(result: Result) -> None:
    """Raise if the failure is the machine's, or arose in lowering but not in an upstream tool."""
    if result.culprit is Culprit.MACHINE or (result.culprit and result.stage is Stage.LOWER):
        raise InputError(f"no plain tool shows this failure: {result.message}")


def _needs_iree(result: Result) -> bool:
    """Return whether only IREE can show the failure, so that the reproducer must run it."""
    if result.fault_in_ir and result.stage is not Stage.COMPILE:
        return False  # No compiler could give PyTorch's answer for this IR.
    # Whether this test gives IREE the Torch IR as imported, so that IREE does all the lowering.
    left_to_iree = recipe_of(result.strategy).route.left_to_iree
    return result.blame is Blame.BACKEND or (left_to_iree and result.stage is not Stage.LOWER)


def where_it_shows(runner: Runner, result: Result, backend: Backend) -> tuple[Result, Backend]:
    """Return the result and backend to reproduce: MLIR's JIT, if the IR is wrong before IREE."""
    if _needs_iree(result) or result.backend == REFERENCE_BACKEND:
        return result, backend
    reference = load_backend(REFERENCE_BACKEND)
    return runner.run(replace(result.cell, backend=REFERENCE_BACKEND), reference)[0], reference


def write_reproducer(
    folder: Path,
    runner: Runner,
    result: Result,
    backend: Backend,
    finding: Finding | None = None,
    budget: float = IR_BUDGET,
    progress: Reporter = lambda _: None,
) -> list[str]:
    """Write a reproducer of `result` to `folder`, and return the names of its files.

    `finding` is the fault's entry, if it is a known one. `budget` is seconds for reducing the IR.
    """
    check_folder(folder)
    needs_iree = _needs_iree(result)
    if result.fault_in_ir and not needs_iree:
        progress(Progress(Event.WRONG_WITHOUT_IREE, detail=result.fault_in_ir))
        finding = None
    result, backend = where_it_shows(runner, result, backend)
    require_reproducible(result)

    unreduced = fault_of(runner, result, backend, finding)
    fault = on_iree.reduced(unreduced, budget, progress) if needs_iree else unreduced
    progress(Progress(Event.VERIFYING_REPRODUCER))
    files_for = (on_iree if needs_iree else on_mlir).files_for
    try:
        contents = _verified_contents(fault, files_for(fault))
    except NotReproduced:
        if not fault.specimen.reduced:  # No ops were dropped, so there is no fuller IR to try.
            raise
        progress(Progress(Event.KEEPING_WHOLE_IR))
        unreduced = on_iree.reduced(unreduced, 0, progress)
        contents = _verified_contents(unreduced, files_for(unreduced))
    replace_files({folder / name: contents.get(name) for name in FILES})
    (folder / SCRIPT).chmod(0o755)
    return [name for name in FILES if name in contents]


def _verified_contents(fault: Fault, files: dict[str, str]) -> dict[str, bytes]:
    """Try the reproducer, and return all its files. Raise if it does not show the fault."""
    # The specimen is the failing program, with its input (`source`) and its expected output.
    tensors = {"input.npy": fault.specimen.source, "expected.npy": fault.specimen.expected}
    contents = {name: text.encode() for name, text in files.items()}
    contents |= {name: tensor.npy for name, tensor in tensors.items() if tensor}
    with tempfile.TemporaryDirectory(prefix="padconform-") as temp_dir:
        replace_files({Path(temp_dir, name): content for name, content in contents.items()})
        for _ in range(fault.attempts):
            reason = why_not_reproduced(Path(temp_dir), fault.runner.toolchain, fault.backend)
            if not reason:
                return contents
    raise NotReproduced(f"The reproducer does not show the fault, and was not kept: {reason}")

"""Names the files of a reproducer's folder, and checks that it still shows its fault."""

import os
import sys
from pathlib import Path
from typing import Final

from padconform.cells.toolchain import Toolchain
from padconform.execute import releases
from padconform.execute.backend import Backend
from padconform.execute.stand_in.gpu import stand_ins
from padconform.support.files import make_folder, not_ours
from padconform.triage.cause import BEFORE
from padconform.values.stopped import Stopped

SCRIPT: Final = "run.sh"
ISSUE: Final = "issue.md"
IR: Final = "input.mlir"
TORCH_IR: Final = "torch.mlir"
#: The transform script, such as tiling, that is applied after the lowering.
SCHEDULE: Final = "schedule.mlir"
PYTHON: Final = "repro.py"
LIT_TEST: Final = "regression_test.mlir"
PYTHON_TEST: Final = "regression_test.py"
SECOND_TEST: Final = "regression_test_2.py"
E2E_TEST: Final = "regression_e2e.py"
#: The exit status of run.sh while the fault is there. 0 means fixed, and 2 means it cannot tell.
REPRODUCES: Final = 1
#: The time limit for reproducing a known hang. It includes the time to import PyTorch.
HANG_SECONDS: Final = 30.0
#: Every file that a reproducer may hold. `BEFORE` has the IR just before the pass that fails.
FILES: Final = (
    *(SCRIPT, ISSUE, PYTHON, "input.npy", "expected.npy", IR, TORCH_IR),
    *(SCHEDULE, BEFORE, LIT_TEST, PYTHON_TEST, SECOND_TEST, E2E_TEST),
)
#: Text that identifies a folder as one of padconform's reproducers.
_SCRIPT_MARK: Final = "# Exits with 1 while the fault is there"
_ISSUE_MARK: Final = "<!-- Written by padconform. -->"


def check_folder(folder: Path) -> None:
    """Create `folder`, and raise if writing there would overwrite a file of the user's."""
    make_folder(folder)

    def read(name: str) -> str:
        return (folder / name).read_text(errors="replace") if (folder / name).is_file() else ""

    is_reproducer = _SCRIPT_MARK in read(SCRIPT) and _ISSUE_MARK in read(ISSUE)
    scripts = read(SCRIPT) + read(PYTHON)
    for name in FILES:
        belongs_to_reproducer = name in (SCRIPT, ISSUE) or name.endswith(".npy") or name in scripts
        if os.path.lexists(folder / name) and not (is_reproducer and belongs_to_reproducer):
            raise not_ours(folder / name)


def runtime_variable(arch: str) -> str:
    return f"IREE_RUN_MODULE_{arch.upper()}"


def tool_variables(toolchain: Toolchain) -> dict[str, str]:
    """Return the environment variables that make a reproducer use this toolchain."""
    path = [*toolchain.tools.path, *filter(None, [os.environ.get("PYTHONPATH")])]
    runtime = toolchain.host.runtime_version
    return {
        "IREE_COMPILE": str(toolchain.compiler.path),
        "IREE_RUN_MODULE": str(toolchain.tool_folders[1] / "iree-run-module"),
        "PYTHON": sys.executable,
        "PYTHONPATH": os.pathsep.join(map(str, path)),
    } | {
        runtime_variable(arch): str(releases.run_module_for_arch(arch, runtime))
        for arch in releases.WHEEL_ARCHS
    }


def stand_in_variables(ir: str, toolchain: Toolchain, backend: Backend) -> dict[str, str]:
    """Load this IR's kernels into the simulated GPU, and return iree-run-module's environment."""
    executor, timeout = toolchain.executor(backend), toolchain.tools.timeout
    device = executor.device()
    try:
        compiled = executor.compile(ir, timeout)
    except Stopped:  # Then the script never needs a device.
        return {}
    if device is None:
        raise executor.without_device(compiled.module, timeout)
    simulator = stand_ins(toolchain.host)
    simulator.install(compiled.gpu_code, timeout)
    return simulator.environment(backend.driver, device.chip)


def why_not_reproduced(folder: Path, toolchain: Toolchain, backend: Backend | None = None) -> str:
    """Run the reproducer in `folder`, and say why it does not show its fault; empty if it does.

    The script asks for a real GPU. If `backend` is a stand-in (a simulated GPU), it gets that.
    """
    if not (folder / SCRIPT).exists():
        return f"{folder / SCRIPT} is missing"
    timeout = 3 * toolchain.tools.timeout
    try:
        env = tool_variables(toolchain)
        if backend and backend.stands_in_for_gpu and (folder / IR).exists():
            env |= stand_in_variables((folder / IR).read_text("utf-8"), toolchain, backend)
        finished = toolchain.compiler.commands.run(
            ["sh", folder / SCRIPT], timeout=timeout, env=env
        )
    except Stopped as stopped:
        return stopped.message
    if finished.status == REPRODUCES:
        return ""
    return f"status {finished.status}: {finished.output.strip()[-500:]}"

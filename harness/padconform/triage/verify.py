"""Checks that the findings' reproducers still show their faults."""

import os
import sys
from pathlib import Path

import msgspec

from padconform.cells.environment import Environment
from padconform.cells.toolchain import Toolchain
from padconform.cells.tools import Tools
from padconform.execute import releases
from padconform.findings.finding import Finding
from padconform.support.commands import run_once
from padconform.support.versions import within
from padconform.triage.reproducer import REPRODUCES, SCRIPT
from padconform.values.errors import InputError
from padconform.values.stopped import Stopped


def tools_for(finding: Finding, tools: Tools, environment: Environment) -> Tools:
    """`tools`, or the newest IREE release that has the fault if theirs does not."""
    wanted = finding.versions.get("iree", "")
    if tools.iree or tools.iree_compile or within(environment.versions["iree"], wanted):
        return tools
    having = [release for release in releases.available() if within(release, wanted)]
    if not having:
        raise InputError(f"no IREE release is in the range {wanted} of finding {finding.id}")
    return msgspec.structs.replace(tools, iree=having[-1])


def why_not_reproduced(folder: Path, toolchain: Toolchain) -> str:
    """Why the reproducer in `folder` does not show its fault; empty if it does."""
    if not (folder / SCRIPT).exists():
        return f"{folder / SCRIPT} is missing"
    env = {
        "IREE_COMPILE": str(toolchain.compiler.path),
        "IREE_RUN_MODULE": os.fspath(toolchain.tool_folders[1] / "iree-run-module"),
        "PYTHON": sys.executable,
    }
    try:
        finished = run_once(["sh", folder / SCRIPT], timeout=3 * toolchain.tools.timeout, env=env)
    except Stopped as stopped:
        return stopped.message
    if finished.status == REPRODUCES:
        return ""
    return f"status {finished.status}: {finished.output.strip()[-500:]}"

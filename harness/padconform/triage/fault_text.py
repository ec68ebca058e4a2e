"""The phrases that a reproducer's templates use for a fault."""

import textwrap
from typing import TYPE_CHECKING

from padconform.support.text import first_line
from padconform.support.versions import UNKNOWN_VERSION
from padconform.values.result import DeviceKind
from padconform.values.verdict import Outcome

if TYPE_CHECKING:
    from padconform.triage.fault import Fault


def title(fault: "Fault") -> str:
    """Return the issue's title. A known fault has one already, in its entry (`finding`)."""
    result, case, backend = fault.result, fault.result.case, fault.backend
    if fault.finding:
        return fault.finding.title
    if result.outcome is Outcome.ERROR:
        return textwrap.shorten(first_line(fault.specimen.message), 150, placeholder=" ...")
    symptom = result.outcome.phrase
    if backend.executor_type.uses_iree:
        target = backend.arch if backend.on_cpu else backend.driver
        return f"IREE {symptom} for {target} on the IR of {case.op.title} in {case.dtype}"
    return f"The lowering of {case.op.title} in {case.dtype} {symptom}"


def version(fault: "Fault", tool: str) -> str:
    """Return a tool's version, marking a local build: the release might not have the fault."""
    environment = fault.runner.toolchain.environment
    release = environment.versions[tool]
    if tool not in environment.origins:
        return release
    return "(a local build)" if release == UNKNOWN_VERSION else f"{release} (a local build)"


def device(fault: "Fault") -> str:
    """Say what ran the program. A stand-in device is this CPU, simulating other hardware."""
    toolchain, backend = fault.runner.toolchain, fault.backend
    if fault.result.device_kind is not DeviceKind.STAND_IN:
        return fault.result.device or toolchain.environment.cpu
    code_kind, target = "code", backend.arch
    if backend.stands_in_for_gpu:
        simulated_gpu = toolchain.executor(backend).device()
        code_kind, target = "kernels' LLVM IR", simulated_gpu.chip if simulated_gpu else ""
    return f"{toolchain.environment.cpu}, running the {code_kind} that IREE generated for {target}"

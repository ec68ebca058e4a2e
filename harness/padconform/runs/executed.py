"""The results of running a bundle: a folder of compiled tests for a machine without compilers.

The bundle's runner imports this module, so it must not need the toolchain.
"""

from dataclasses import dataclass, field
from typing import Final

from padconform.values.result import DeviceKind
from padconform.values.verdict import Verdict

MANIFEST: Final = "manifest.json"
EXECUTED: Final = "executed.jsonl"


@dataclass(frozen=True, kw_only=True)
class ExecutedCell:
    """The result of one test (a cell), as one line of executed.jsonl."""

    format: int
    id: str
    verdict: Verdict
    device: str
    device_kind: DeviceKind
    #: The step to hold at fault if the test failed, such as the lowering or the backend.
    blame: str
    #: How the same IR fails under MLIR's JIT, if it accesses out of bounds there.
    undefined: str = ""
    #: The toolchain that made the bundle.
    versions: dict[str, str]
    compiler_build: str
    builds: dict[str, str] = field(default_factory=dict)
    iree_flags: list[str] = field(default_factory=list)
    #: How many lines the runner set out to write. Earlier releases did not say.
    planned: int = 0

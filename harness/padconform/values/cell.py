"""A cell: one test, which is a case (an op with its input) compiled and run in one way.

Its strategy lowers the pad to linalg, its schedule is an MLIR transformation that follows, such as
tiling, and its backend compiles and runs the IR.
"""

from dataclasses import dataclass, replace
from typing import Final

from padconform.values.case import Case

#: The strategy that the others are compared with.
BASELINE_STRATEGY: Final = "generic"
#: The strategy that was proposed upstream to replace the baseline.
CHALLENGER: Final = "negative-stride"
#: The strategy that upstream's reviewers named as the form that they want in the end.
TENSOR_PAD: Final = "tensor-pad"
#: Runs `padconform.rewrite` on the program, then the released tools with their defaults.
REWRITTEN_STRATEGY: Final = "rewritten"
#: MLIR's own JIT. Running the same IR there separates a lowering's faults from IREE's.
REFERENCE_BACKEND: Final = "mlir-cpu"
#: Maps a GPU backend to its stand-in, which runs the same modules on the host CPU.
STAND_INS: Final = {"iree-cuda": "iree-cuda-on-host", "iree-hip": "iree-hip-on-host"}
#: Joins a backend's name to a device's, when a merged run has results from two devices.
ON_DEVICE: Final = "@"
#: Joins a backend's name to an IREE release in an id. A release has a dot, and a device has none.
ON_RELEASE: Final = "@"


@dataclass(frozen=True, slots=True)
class Cell:
    """One compiled program, one pytest item, one result."""

    case: Case
    strategy: str
    schedule: str
    backend: str
    #: The IREE release to use. If it is empty, the cell uses the run's own IREE.
    release: str = ""

    @property
    def program(self) -> str:
        """The name of the cell's IR, which the cells of all backends share."""
        return f"{self.case.id}/{self.strategy}/{self.schedule}"

    @property
    def id(self) -> str:
        release = f"{ON_RELEASE}{self.release}" if self.release else ""
        return f"{self.program}/{self.backend}{release}"

    def on(self, release: str) -> "Cell":
        return replace(self, release=release)

"""A cell: one case, put through one strategy, schedule and backend."""

from dataclasses import dataclass, replace
from typing import Final

from padconform.values.case import Case

#: The strategy that the others are compared with.
BASELINE_STRATEGY: Final = "generic"
#: The strategy that was proposed upstream in its place.
CHALLENGER: Final = "negative-stride"
#: The strategy that upstream's reviewers named as the form that they want in the end.
TENSOR_PAD: Final = "tensor-pad"
#: The rewrite, and then the stock tools with their defaults.
REWRITTEN_STRATEGY: Final = "rewritten"
#: The backend that tells a wrong lowering from a wrong IREE.
REFERENCE_BACKEND: Final = "mlir-cpu"
#: For a GPU's backend, the one that runs its modules on this processor.
STAND_INS: Final = {"iree-cuda": "iree-cuda-on-host", "iree-hip": "iree-hip-on-host"}
#: Joins a backend's name to a device's, where a merged run has its cells from two devices.
ON_DEVICE: Final = "@"
#: Ends the id of a cell that names its IREE release. A device's name there never has a dot.
ON_RELEASE: Final = "@"


@dataclass(frozen=True, slots=True)
class Cell:
    """One compiled program, one pytest item, one result."""

    case: Case
    strategy: str
    schedule: str
    backend: str
    #: The IREE release that it asks for. Without one, it takes the run's own IREE.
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

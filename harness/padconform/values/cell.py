"""A cell: one case, put through one strategy, schedule and backend."""

from dataclasses import dataclass
from typing import Final

from padconform.values.case import Case

#: The strategy that the others are compared with.
BASELINE_STRATEGY: Final = "generic"
#: The strategy that was proposed upstream in its place.
CHALLENGER: Final = "negative-stride"
#: The baseline's 2d form for every rank, which is the least that upstream could do instead.
SMALL_PATCH: Final = "generic-repaired"
#: The backend that tells a wrong lowering from a wrong IREE.
REFERENCE_BACKEND: Final = "mlir-cpu"
#: For a GPU's backend, the one that runs its modules on this processor.
STAND_INS: Final = {"iree-cuda": "iree-cuda-on-host", "iree-hip": "iree-hip-on-host"}
#: Joins a backend's name to a device's, where a merged run has its cells from two devices.
ON_DEVICE: Final = "@"


@dataclass(frozen=True, slots=True)
class Cell:
    """One compiled program, one pytest item, one result."""

    case: Case
    strategy: str
    schedule: str
    backend: str

    @property
    def program(self) -> str:
        """Names the IR, which the cells of all backends share."""
        return f"{self.case.id}/{self.strategy}/{self.schedule}"

    @property
    def id(self) -> str:
        return f"{self.program}/{self.backend}"

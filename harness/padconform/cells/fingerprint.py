"""Identifies a third-party strategy (a lowering of the pad) by a digest of the IR that it emits.

Its source is not enough: it may import a module by a computed name, or read any file.
"""

from collections.abc import Collection, Iterator
from typing import Final

from padconform.cells.frontend import FrontendApi, with_lowering
from padconform.cells.toolchain import Toolchain
from padconform.generate.spelling import parse_case
from padconform.lower import names
from padconform.support.content import digest
from padconform.values.cell import REFERENCE_BACKEND, Cell
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.stopped import Stopped
from padconform.values.verdict import Culprit, Outcome

#: The pads to lower: 1d to 3d, static and dynamic, with narrow, wide, absent and cropped borders.
_SAMPLE_PADS: Final = (
    "2x3x5x7_pad1.2.3.1_f32",
    "2x3x5x7_pad2.0.0.3_f16_dynamic",
    "1x2x300_pad200.1_f32",
    "2x9_pad3.-1_i8_dynamic",
    "1x2x4x5x6_pad1.1.2.0.0.3_i32",
)
#: Lowering one of them takes a fraction of a second, so a strategy that needs this long hangs.
_TIMEOUT: Final = 10


def fingerprints(toolchain: Toolchain, strategies: Collection[str]) -> dict[str, str]:
    """Return a digest for each third-party strategy among these, to store with the run."""
    # `author` gives `Culprit.STRATEGY` for a strategy that is not built into padconform.
    third_party = (name for name in sorted(strategies) if names.author(name) is Culprit.STRATEGY)
    return {f"IR of {name}": digest(*_sample_irs(toolchain, name))[:12] for name in third_party}


def _sample_irs(toolchain: Toolchain, strategy: str) -> Iterator[str]:
    for case in map(parse_case, _SAMPLE_PADS):
        # A cell is one test: a case (the program), a strategy, a tiling schedule and a backend.
        cell = Cell(case, strategy, NO_SCHEDULE, REFERENCE_BACKEND)
        try:
            yield (with_lowering(toolchain.frontend).call(_TIMEOUT, FrontendApi.lower, cell).ir)
        except Stopped as stopped:
            yield stopped.outcome
            if stopped.outcome is Outcome.TIMEOUT:
                return

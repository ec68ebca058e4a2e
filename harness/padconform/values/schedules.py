"""Schedules: MLIR transformations, such as tiling, that `lower.transform` applies to the pad."""

from dataclasses import dataclass
from typing import Final

from padconform.values.stopped import Stopped
from padconform.values.verdict import Culprit, Outcome

#: The schedule name of a test that applies none.
NO_SCHEDULE: Final = "none"
#: Counts taken from the transformed IR, such as its loops, by name.
Facts = dict[str, int]


@dataclass(frozen=True, kw_only=True)
class Refinement:
    """An extra step after another schedule. It must bring one of the IR's counts down to zero."""

    of: "Schedule"
    #: An op of the transform dialect. `%main` is the function.
    step: str
    #: That count's key in `Facts`, and what it counts, in words.
    fact: str
    counted: str


@dataclass(frozen=True, kw_only=True)
class Schedule:
    """A transformation of the pad's ops, which begins by tiling them."""

    name: str
    #: Whether it then drops unit axes, and pads each tile to a static box.
    pads_tiles: bool = False
    refines: Refinement | None = None
    needs_dynamic_shapes: bool = False
    #: Whether its results count allocations and copies after bufferization.
    counts_traffic: bool = False

    def applies(self, dynamic: bool) -> bool:
        return dynamic or not self.needs_dynamic_shapes

    def unmatched(self, reason: str) -> Stopped:
        """Return the exception that skips a test in which this schedule has nothing to do."""
        return Stopped(Outcome.SKIPPED, f"{self.name} matched nothing: {reason}")

    def confirm(self, facts: Facts, unrefined: Facts, ir: str) -> None:
        """Raise unless `facts`, the counts taken from `ir`, show that this schedule applied.

        `unrefined` holds the same counts without the refinement step.
        """

        def failure(problem: str) -> Stopped:
            return Stopped(Outcome.ERROR, f"{self.name} {problem}", ir, Culprit.PADCONFORM)

        if not facts["loops"]:
            raise failure("left no loop")
        if self.pads_tiles and facts["dynamic_tiles"]:
            raise failure("left a tile without a static shape")
        if self.pads_tiles and not facts["padded_tiles"]:
            raise self.unmatched("no tile needed padding")
        if self.refines and not unrefined[self.refines.fact]:
            raise self.unmatched(f"there is no {self.refines.counted}")
        if self.refines and facts[self.refines.fact]:
            raise failure(f"left a {self.refines.counted}")


TILE: Final = Schedule(name="tile", counts_traffic=True)
TILE_FOLD: Final = Schedule(
    name="tile-fold",
    counts_traffic=True,
    refines=Refinement(
        of=TILE,
        step="transform.apply_patterns to %main "
        "{ transform.apply_patterns.tensor.fold_tensor_subset_ops } : !transform.any_op",
        fact="nested_slices",
        counted="slice of a slice",
    ),
)
TILE_PAD: Final = Schedule(name="tile-pad", pads_tiles=True)
TILE_PAD_REIFY: Final = Schedule(
    name="tile-pad-reify",
    pads_tiles=True,
    needs_dynamic_shapes=True,
    refines=Refinement(
        of=TILE_PAD,
        step='%reified = transform.apply_registered_pass "resolve-shaped-type-result-dims" '
        "to %main : (!transform.any_op) -> !transform.any_op",
        fact="tile_dims",
        counted="tensor.dim of a tile",
    ),
)

SCHEDULES: Final = {
    schedule.name: schedule for schedule in (TILE, TILE_FOLD, TILE_PAD, TILE_PAD_REIFY)
}
SCHEDULE_NAMES: Final = (NO_SCHEDULE, *SCHEDULES)

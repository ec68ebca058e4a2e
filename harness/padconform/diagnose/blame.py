"""Blames a failure on the lowering, the schedule, the backend or padconform, by rerunning it.

A cell is one test: a case (a pad and its neighbouring ops) with a strategy (the pad's lowering), a
schedule (an MLIR transformation) and a backend. The reference is MLIR's JIT: if the same IR does
not fail there in the same way, the backend is to blame. A signature is a failure's outcome, stage
and message, without numbers and types. `recipe_of` gives a strategy's route: importer and passes.
"""

import re
from dataclasses import dataclass, replace
from typing import Final

from padconform.diagnose.generated import Attempter, without_neighbours
from padconform.judge.signature import signature
from padconform.lower import names
from padconform.lower.routes import recipe_of
from padconform.values.case import Case
from padconform.values.cell import BASELINE_STRATEGY, REWRITTEN_STRATEGY, Cell
from padconform.values.result import Blame
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.verdict import Culprit, Outcome, Stage, Verdict

#: Two strategies that emit their own pad IR, and share only the guards. Running one in place of a
#: failing strategy shows whether the failure belongs to that strategy.
_CONTROLS: Final = ("gather", "negative-stride")
_INVALID_OP: Final = re.compile(r"'[\w.]+' op (inferred |.* are cast incompatible)")
_EXECUTION_STAGES: Final = (Stage.RUN, Stage.COMPARE)
_IR_BLAMES: Final = (Blame.LOWERING, Blame.SCHEDULE)


@dataclass(frozen=True)
class Attribution:
    """The step that a failure belongs to, and the evidence from MLIR's JIT."""

    blame: Blame
    #: Set if a third-party strategy, padconform or the machine is at fault, and not the compiler.
    culprit: Culprit | None = None
    #: The signature of the same IR under MLIR's JIT, where it fails there in another way.
    fault_in_ir: str = ""
    #: The signature under MLIR's JIT, if that shows an out-of-bounds access.
    undefined: str = ""


class Blamer:
    """Attributes failures by rerunning cells under MLIR's JIT, whose verdicts it caches."""

    def __init__(self, on_reference: Attempter) -> None:
        """`on_reference` runs a cell under MLIR's JIT: on one shape, or on all."""
        self._on_reference = on_reference
        self._case: Case | None = None
        self._verdicts: dict[str, Verdict] = {}

    def remember(self, cell: Cell, verdict: Verdict) -> None:
        """Cache the reference backend's verdict on a cell, to save running it again."""
        if cell.case != self._case:
            self._case, self._verdicts = cell.case, {}
        self._verdicts[cell.program] = verdict  # `program` names the IR, whatever the backend.

    def attribute(self, cell: Cell, failure: Verdict) -> Attribution:
        attribution = self._attribute(cell, failure)
        if not failure.may_be_out_of_bounds or attribution.blame not in _IR_BLAMES:
            return attribution
        return replace(attribution, undefined=self.undefined(cell))

    def undefined(self, cell: Cell) -> str:
        """Return the signature that MLIR's JIT gives the cell's IR, if it goes out of bounds."""
        nearest = _via_torch_mlir(cell) if recipe_of(cell.strategy).route.left_to_iree else cell
        reference = self._jit_verdict(nearest)
        return signature(reference) if reference.stray_op else ""  # The op that went out of bounds.

    def _attribute(self, cell: Cell, failure: Verdict) -> Attribution:
        """Rule out the backend, the schedule and the strategy in turn, each with a rerun."""
        if failure.culprit:
            return _attribute_to(failure.culprit)
        recipe = recipe_of(cell.strategy)
        if recipe.route.left_to_iree and failure.stage is not Stage.LOWER:
            return self._attribute_iree_import(cell, failure)
        if failure.stage is not Stage.LOWER:
            reference = self._jit_verdict(cell)
            if reference.culprit:  # Then the JIT's run says nothing about IREE.
                return _attribute_to(reference.culprit)
            if not self._reproduces(cell, failure):
                # Report wrong IR from the strategy even if the backend also failed.
                culprit = (
                    self.attribute(cell, reference).culprit if reference.outcome.failed else None
                )
                return Attribution(Blame.BACKEND, culprit, signature(reference))
        unscheduled = replace(cell, schedule=NO_SCHEDULE)
        if cell != unscheduled and not self._reproduces(unscheduled, failure):
            return Attribution(Blame.SCHEDULE)
        if not recipe.lowering:  # The route's own passes lower the pad.
            return Attribution(Blame.LOWERING)
        # The export and the neighbours are torch-mlir's work under any strategy.
        other_strategy = replace(
            unscheduled, strategy=next(name for name in _CONTROLS if name != cell.strategy)
        )
        if not self._reproduces(other_strategy, failure):
            return _attribute_to(names.author(cell.strategy))
        if failure.stage is Stage.LOWER or not self._fails_without_neighbours(other_strategy):
            return Attribution(Blame.LOWERING)
        stock = replace(unscheduled, strategy=BASELINE_STRATEGY)  # torch-mlir's own lowering.
        if cell.case.entry.is_onnx and self._reproduces(stock, failure):
            return Attribution(Blame.LOWERING)  # The ONNX import has fixed a wrong output type.
        # Both strategies fail on the bare pad, so blame what they share: the guards and the crop.
        return _attribute_to(Culprit.PADCONFORM)

    def _attribute_iree_import(self, cell: Cell, failure: Verdict) -> Attribution:
        """Attribute a failure when IREE itself lowers the Torch IR.

        Only IREE sees that linalg, so the JIT runs the closest IR: the installed torch-mlir's.
        """
        nearest = _via_torch_mlir(cell)
        reference = self._jit_verdict(nearest)
        if reference.culprit:
            return _attribute_to(reference.culprit)
        unlowered = failure.stage is Stage.COMPILE and (
            "'torch." in failure.message
            or (reference.outcome.failed and reference.stage is Stage.LOWER)
        )
        return Attribution(
            Blame.LOWERING if unlowered or self._reproduces(nearest, failure) else Blame.BACKEND
        )

    def _fails_without_neighbours(self, cell: Cell) -> bool:
        if not cell.case.neighbours:
            return True
        # In any way at all, because a neighbour's arithmetic changes the diagnosis.
        return self._on_reference(without_neighbours(cell), None).outcome.failed

    def blame_if_run_fails(self, cell: Cell) -> Blame:
        """Return the blame to give a cell if it later fails at run time on another machine."""
        if recipe_of(cell.strategy).route.left_to_iree:
            cell = _via_torch_mlir(cell)
        reference = self._jit_verdict(cell)
        return self.attribute(cell, reference).blame if reference.outcome.failed else Blame.BACKEND

    def _reproduces(self, cell: Cell, failure: Verdict) -> bool:
        """Tell whether `cell` fails under MLIR's JIT in the same way as `failure`, on its shape."""
        reference = self._jit_verdict(cell)
        shapes = {reference.failing_shape, failure.failing_shape}
        if len(shapes - {None}) == 2:
            reference = self._on_reference(cell, failure.failing_shape)
        return _explains(reference, failure)

    def _jit_verdict(self, cell: Cell) -> Verdict:
        if cell.program not in self._verdicts:
            self.remember(cell, self._on_reference(cell, None))
        return self._verdicts[cell.program]


def _via_torch_mlir(cell: Cell) -> Cell:
    """Return the closest cell that torch-mlir lowers, for one whose lowering is left to IREE."""
    rewrites = recipe_of(cell.strategy).route.rewrites  # Whether `padconform.rewrite` runs first.
    return replace(cell, strategy=REWRITTEN_STRATEGY if rewrites else BASELINE_STRATEGY)


def _attribute_to(culprit: Culprit) -> Attribution:
    return Attribution(Blame.LOWERING if culprit is Culprit.STRATEGY else Blame.HARNESS, culprit)


def _explains(reference: Verdict, failure: Verdict) -> bool:
    """Tell whether the JIT's verdict on the IR accounts for the failure."""
    if not reference.outcome.failed:
        return False
    if signature(reference) == signature(failure):
        return True
    if reference.stage is Stage.COMPILE and failure.outcome is Outcome.MISMATCH:
        # IR that fails MLIR's verifier after simplification has no correct output.
        return bool(_INVALID_OP.match(reference.message))
    if reference.stage not in _EXECUTION_STAGES or failure.stage not in _EXECUTION_STAGES:
        return False
    if Outcome.ERROR in (reference.outcome, failure.outcome):
        return reference.outcome is failure.outcome  # Executors word a failed guard differently.
    # IR that accesses out of bounds may give any output, or none.
    return reference.outcome is not Outcome.MISMATCH or bool(reference.stray_op)

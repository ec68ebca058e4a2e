"""Finds one cause for each failure of the whole model, and the layer and part that show it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from padconform.judge.signature import signature
from padconform.lower.route import Lowering
from padconform.models.controls import Cause, Control, controlled
from padconform.models.graph import Graph
from padconform.models.placed import InPlace, Placements
from padconform.models.search import Located, Search
from padconform.models.sites import Site
from padconform.models.subject import Subject, Trial
from padconform.models.workers import once
from padconform.values.verdict import Outcome, Stage


@dataclass(frozen=True)
class Explained:
    run: Trial
    #: None unless the run failed.
    cause: Cause | None = None
    #: A part that fails in the same way, and the layer of it that is to blame.
    part: Subject | None = None
    layer: str = ""
    #: What that layer is; reads after "is".
    what: str = ""
    #: If the cause is a pad, and it is known which.
    pad: Site | None = None
    controls: Sequence[Control] = ()
    #: Whether they ran on that part, or on the whole.
    controls_on_part: bool = False


@dataclass(eq=False)
class Causes:
    whole: Subject
    placements: Placements
    _hints: list[Sequence[int]] = field(default_factory=list)

    def explain(self, run: Trial) -> Explained:
        if not run.failed:
            return Explained(run)
        if run.verdict.culprit:
            return Explained(run, Cause.UNKNOWN)
        # No backend has a part in a lowering.
        backend = next(iter(self.whole.backends)) if run.verdict.stage is Stage.LOWER else ""
        return self._as_in_place(run) or self._by_cutting(run, backend or run.backend)

    def _as_in_place(self, run: Trial) -> Explained | None:
        """Blame a pad that fails in its place with the same signature, if there is one.

        A mismatch is never matched, since wrong values have no message to recognise them by.
        """
        if run.verdict.outcome is Outcome.MISMATCH or not self.placements.cuts:
            return None
        for placed in self.placements.on(run.lowering, run.backend):
            is_cut = placed.standing is InPlace.FAILS and placed.part is not self.whole
            if is_cut and placed.signature == signature(run.verdict):
                pad = placed.site
                return Explained(
                    run, Cause.PADS, placed.part, pad.layer, pad.what, pad, placed.controls, True
                )
        return None

    def _by_cutting(self, run: Trial, backend: str) -> Explained:
        found = self._located(run.lowering, backend)
        everywhere = tuple(range(len(self.whole.pads)))
        if not found:
            cause, controls = controlled(self.whole, run, everywhere)
            only = self.whole.pads[0] if cause is Cause.PADS and len(everywhere) == 1 else None
            layer, what = (only.layer, only.what) if only else ("", "")
            return Explained(run, cause, None, layer, what, only, controls)
        part, node = found.part, found.node
        if not part.pads:
            # A pad may still be why, as when its amounts leave the next op's sizes unknown.
            wrong = run.verdict.outcome is Outcome.MISMATCH
            cause, controls = controlled(self.whole, run, () if wrong else everywhere)
            if cause is Cause.PADS:
                return Explained(run, cause, part, node.layer, node.what, None, controls)
            return Explained(run, Cause.OTHER, part, node.layer, node.what, None, controls)
        cause, controls = controlled(part, found.run, tuple(range(len(part.pads))))
        if found.is_only_a_pad and cause is not Cause.PADS:
            cause, controls = Cause.PADS, []
        if cause is not Cause.PADS:
            return Explained(run, cause, part, node.layer, node.what, None, controls, True)
        numbers = reversed(range(len(part.pads)))
        culprits = (
            number for number in numbers if controlled(part, found.run, (number,))[0] is Cause.PADS
        )
        pad = part.pads[next(culprits, -1) if len(part.pads) > 1 else 0]
        return Explained(run, cause, part, pad.layer, pad.what, pad, controls, True)

    @once
    def _located(self, lowering: Lowering, backend: str) -> Located | None:
        """Search for a small failing part, unless the run timed out: each step might too."""
        graph, run = self.whole.graph(), self.whole.run(lowering, backend)
        if not isinstance(graph, Graph) or run.verdict.outcome is Outcome.TIMEOUT:
            return None
        if found := Search(self.whole, graph, run).locate(list(self._hints)):
            self._hints.append(found.steps)
        return found

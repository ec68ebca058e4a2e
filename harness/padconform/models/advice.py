"""For each backend on which something fails, a way round it that was seen to work there."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Final

from padconform.lower.route import Lowering
from padconform.models.cause import Explained
from padconform.models.controls import Cause
from padconform.models.examination import Examination
from padconform.models.pads import WAYS_OUT, strategy_of
from padconform.models.placed import InPlace
from padconform.models.sites import NoCase
from padconform.runs.grouping import group
from padconform.values.result import Outcome, Stage

_GETS_THROUGH: Final = (Outcome.PASS, Outcome.COMPILED)
#: A model that takes longer to fail once its pads are mended is not searched for the next cause.
_PATIENT_SECONDS: Final = 30


@dataclass(frozen=True)
class Advice:
    backends: Sequence[str]
    #: None if nothing that was tried works.
    way: Lowering | None = None
    #: Whether the whole model got through that way, and not only its pads.
    whole: bool = False
    #: Whether all that ran and passed, and was not only compiled.
    ran: bool = False
    #: How the whole model still fails that way, if it was tried.
    then: Explained | None = None


def advise(examined: Examination) -> list[Advice]:
    """The one for the most backends comes first. There is none for a pad that is not valid."""
    if any(pad.reason is NoCase.TOO_LONG for pad in examined.reflections):
        return []
    working = [name for name in examined.backends if name not in examined.broken_backends]
    found = filter(None, examined.crew.each(lambda name: _best(examined, name), working))
    alike = group(found, lambda each: (each.way, each.whole, each.ran)).values()
    joined = (replace(some[0], backends=[x.backends[0] for x in some]) for some in alike)
    return sorted(joined, key=lambda each: (not each.way, not each.whole, -len(each.backends)))


def _ways(examined: Examination) -> Iterator[Lowering]:
    """The less a user has to do, the sooner."""
    kind, pads = examined.file.format, examined.reflections
    yield from (each for each in examined.lowerings if not each.pads_by)
    yield from map(Lowering, kind.routes)
    if kind.rewritten_suffix and any(pad.reason is not NoCase.DECOMPOSED for pad in pads):
        yield from (Lowering(route.rewritten()) for route in kind.routes)
    if any(pad.is_whole for pad in pads):
        route = next(route for route in kind.routes if route.ends_in_linalg)
        yield from (Lowering(route, strategy) for strategy in WAYS_OUT)


def _best(examined: Examination, backend: str) -> Advice | None:
    explained = [each for each in examined.explained if each.run.backend == backend]
    pads_fail = examined.failing(backend) or any(x.cause is Cause.PADS for x in explained)
    if not (pads_fail or any(each.run.failed for each in explained)):
        return None
    # Where other ops stop every route, no way of doing the pads is worth compiling the whole for.
    hopeful = any(x.cause is not Cause.OTHER or (x.part and x.part.pads) for x in explained)
    best = Advice([backend]) if pads_fail else None
    for way in dict.fromkeys(_ways(examined)):
        if not (hopeful or (best and not best.way)):
            break
        if (ran := _mends(examined, way, backend)) is None:
            continue
        is_asked, began = way in examined.lowerings, time.monotonic()
        is_tried = hopeful or (explained and is_asked)
        run = examined.whole.worst_run(way, backend)[1] if is_tried else None
        if run and run.verdict.outcome in _GETS_THROUGH and (run.passed or pads_fail):
            return Advice([backend], way, True, run.passed)
        then = None
        if run and run.failed:
            is_slow = time.monotonic() - began > _PATIENT_SECONDS
            then = Explained(run, Cause.UNKNOWN) if is_slow else examined.explanation(way, backend)
            # Other ops that got as far as IREE will do so by any route.
            stuck = then.cause is Cause.OTHER and run.verdict.stage is not Stage.LOWER
            hopeful = hopeful and (is_asked or not (is_slow or stuck))
        if best and not best.way and not (then and then.cause is Cause.PADS):
            best = Advice([backend], way, False, ran, then)
    return best


def _mends(examined: Examination, way: Lowering, backend: str) -> bool | None:
    """None unless every pad gets through that way; else whether those that failed now pass."""
    if not examined.alone.fails_none(strategy_of(way), [backend]):
        return None
    failing, ran = examined.failing(backend), True
    places = examined.placements.numbers
    for each in examined.crew.each(lambda n: examined.placements.of(n, way, backend), places):
        if each.standing is InPlace.FAILS:
            return None
        if any(pad is each.site for pad in failing):
            case = None if each.site.computed else each.site.case  # Alone, they are constants.
            alone = case and examined.alone.result(case, strategy_of(way), backend)
            outcomes = [each.run and each.run.verdict.outcome, alone and alone.outcome]
            if not any(outcome in _GETS_THROUGH for outcome in outcomes):
                return None
            ran = ran and (each.standing is InPlace.PASSES or outcomes[1] is Outcome.PASS)
    return ran

"""How `padconform model` ends: what to do, with the lines to paste, and the verdict."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from padconform.lower.route import Route, compile_line
from padconform.models.cause import Cause, Explained
from padconform.models.examination import Examination, WayOut
from padconform.models.fix import Fix, fix_suffixes
from padconform.models.text import some_layers
from padconform.runs.grouping import group
from padconform.support.text import count, listing, shell_word
from padconform.values.result import Culprit

_ENDINGS: Final = {
    None: "passes {}",
    Cause.PADS: "fails because of its pads {}",
    Cause.PADS_AND_MORE: "fails because of its pads and more {}",
    Cause.NOT_PADS: "fails {}, but not because of its pads",
    Cause.UNKNOWN: "fails {}, for a cause that is not known",
}
_TO_FIX: Final = {
    WayOut.FIX: "No route passes everything. To have the pads replaced, and the result checked:",
    WayOut.FIX_LATER: "Something other than the pads stops this model too. Once that is mended, "
    "this replaces the pads, and checks the result:",
}


def advice(examined: Examination, options: Sequence[str]) -> tuple[str, list[str]]:
    """A sentence, and lines to paste. `options` are those that a further command needs."""
    file, way = examined.file, examined.way_out()
    if isinstance(way, Route):
        from_onnx = any(case.entry.is_onnx for case in examined.pads.sites)
        whole = " and the whole model" if any(r.passed for r in examined.runs_by(way)) else ""
        return (
            f"The way out is the route {file.route_name(way.id)}, on which the pads{whole} passed:",
            way.lines(file.format.language, file.path, from_onnx, examined.flags()),
        )
    if way is WayOut.MEND_BACKEND:
        broken = listing(examined.broken_backends)
        return f"Get {broken} to work first; `padconform doctor` tries a backend.", []
    if way is WayOut.NONE:
        return "No way out was seen to work.", []
    command = " ".join(["padconform model", shell_word(file.path), *map(shlex.quote, options)])
    return _TO_FIX[way], [f"{command} --fix fixed{suffix}" for suffix in fix_suffixes(file)]


def to_use(examined: Examination, out: Path, fix: Fix) -> list[str]:
    if out.suffix.lower() == ".mlir":
        return [compile_line(out, examined.flags())]
    route = fix.sound[-1].lowering.route
    return route.lines(examined.file.format.language, out, False, examined.flags())


def verdict(examined: Examination) -> str:
    """The last line. It claims nothing that did not run."""
    pads, results = examined.pads, examined.pads.on_every_route
    failing = {each.case for each in pads.failures if each.culprit is not Culprit.MACHINE}
    idle = dict.fromkeys(each.backend for each in results if not each.checks)
    said = []
    if failing:
        layers = some_layers(
            [s for case in pads.sites if case in failing for s in pads.sites[case]]
        )
        verb = "fails" if len(failing) == 1 else "fail"
        distinct = count(len(pads.sites), "distinct pad")
        said.append(f"{len(failing):,} of {distinct} {verb} on some route: {layers}.")
    elif results and (executed := [name for name in pads.backends if name not in idle]):
        said.append(f"Every pad that was checked passes alone, on {listing(executed)}.")
    if broken := examined.broken_backends:
        said.append(f"Pads could not be checked on {listing(broken)}, which did not work.")
    elif idle and not failing:
        said.append(f"Not every pad was executed on {listing(idle)}.")
    if unchecked := sum(site.is_unchecked for site in examined.sites):
        said.append(f"{count(unchecked, 'reflection pad')} could not be checked alone.")

    def where(found: Sequence[Explained]) -> str:
        return listing(
            f"by {examined.whole.describe(way)} on {listing(each.run.backend for each in some)}"
            for way, some in group(found, lambda each: each.run.lowering).items()
        )

    judged = group((x for x in examined.explained if x.cause or x.run.passed), lambda x: x.cause)
    parts = [_ENDINGS[cause].format(where(found)) for cause, found in judged.items()]
    return " ".join([*said, f"The whole model {'; it '.join(parts) or 'was not compared'}."])

"""Writes a copy of a model whose pads work, once that copy has been compiled, run and compared."""

import os
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final

from padconform.lower.route import Lowering
from padconform.lower.routes import routes
from padconform.models.cause import WholeRun
from padconform.models.file import FIX_MARK, ModelFile
from padconform.models.pads import WAYS_OUT, PadChecks
from padconform.models.reader import Model, Reader
from padconform.models.whole import WholeChecks
from padconform.support.files import replace_files
from padconform.support.text import count
from padconform.values.case import Case
from padconform.values.cell import Cell
from padconform.values.errors import InputError
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.stopped import Stopped

#: The mark is in the last lines of MLIR, and among the last fields of an ONNX model.
_ENDING_BYTES: Final = 2**16


@dataclass(frozen=True)
class Fix:
    #: What was done to the pads; reads after "with".
    change: str
    #: Of the file itself, on each backend.
    runs: Sequence[WholeRun]
    draft: Path | None = None
    #: Why no file was made to try.
    obstacle: str = ""

    @property
    def sound(self) -> list[WholeRun]:
        """Those of the routes that pass on some backend, and fail on none."""
        failed = {each.lowering for each in self.runs if each.verdict.outcome.failed}
        passed = {each.lowering for each in self.runs if each.passed}
        return [each for each in self.runs if each.lowering in passed - failed]


def require_writable(out: Path, file: ModelFile) -> None:
    suffixes = list(filter(None, (".mlir", file.format.rewritten_suffix)))
    if out.suffix.lower() not in suffixes:
        raise InputError(f"--fix {out} must end in {' or '.join(suffixes)} for {file.format.title}")
    if out.exists() and out.samefile(file.path):
        raise InputError(
            f"--fix {out} is the model itself, which is never changed; give another name"
        )
    if not out.parent.is_dir() or not os.access(out.parent, os.W_OK):
        raise InputError(f"--fix {out}: {out.parent} is not a folder that can be written to")
    if os.path.lexists(out) and not (out.is_file() and FIX_MARK.encode() in _ending(out)):
        raise InputError(f"{out} would be lost, and padconform did not write it; give another name")


def _ending(path: Path) -> bytes:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _ENDING_BYTES))
        return file.read()


@dataclass(frozen=True)
class Fixer:
    file: ModelFile
    pads: PadChecks
    whole: WholeChecks
    reader: Reader
    scratch: Path

    def write(self, out: Path) -> list[Fix]:
        """Every fix that was tried. The last one was written, if it is `sound`."""
        tried = []
        for fix in self._as_linalg() if out.suffix.lower() == ".mlir" else self._rewritten():
            tried.append(fix)
            if fix.draft and fix.sound:
                require_writable(out, self.file)
                replace_files({out: fix.draft})
                break
        return tried

    def _as_linalg(self) -> Iterator[Fix]:
        chosen = [name for name in self.pads.routes if name not in routes()]
        to_linalg = [route for route in self.file.format.routes if route.ends_in_linalg]
        for strategy in dict.fromkeys([*chosen, *WAYS_OUT]):
            change = f"its pads lowered by {strategy}"
            if not self.pads.fails_none(strategy):
                yield Fix(change, [], obstacle="a pad fails alone that way")
                continue
            for route in sorted(to_linalg, key=lambda route: route.decomposes):
                way = Lowering(route, strategy)
                fix = Fix(change, [self.whole.run(way, b) for b in self.pads.backends.values()])
                if fix.sound:
                    fix = replace(fix, draft=self._marked(self.whole.lowered(way)))
                yield fix

    def _marked(self, lowered: Path) -> Path:
        draft = Path(shutil.copyfile(lowered, self.scratch / "fixed.mlir"))
        with draft.open("a") as file:
            file.write(f"\n// {FIX_MARK}\n")
        return draft

    def _rewritten(self) -> Iterator[Fix]:
        """The pads that fail alone; then all, in case the fault needs a neighbour."""
        failing = {each.case for each in self.pads.failures}
        counts = set()
        for number, only in enumerate((failing, None)):
            draft = self.scratch / f"fixed{number}{self.file.format.rewritten_suffix}"
            try:
                changed = self.reader.ask(self.file, Model.save_rewritten, only, draft)
            except Stopped as stopped:
                yield Fix("its pads as Gather", [], obstacle=stopped.message)
                return
            if changed in counts:
                continue
            counts.add(changed)
            change = f"{count(changed, 'pad')} rewritten as Gather"
            cases = [case for case in self.pads.sites if only is None or case in only]
            exact = [Lowering(r) for r in self.file.format.routes if self._exact(cases, r.id)]
            copy, backends = ModelFile(draft, self.file.format), self.pads.backends.values()
            runs = [self.whole.run(way, each, copy) for way in exact for each in backends]
            yield Fix(change, runs, draft, "" if exact else "a pad fails alone that way")

    def _exact(self, rewritten: Sequence[Case], route: str) -> bool:
        """Whether each of these pads, rewritten and alone, gets through on every backend."""
        cells = (
            Cell(c, route, NO_SCHEDULE, name) for c in rewritten for name in self.pads.backends
        )
        return not any(self.pads.as_gather(cell).failed for cell in cells)

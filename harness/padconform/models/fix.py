"""Writes a copy of a model whose pads work, once that copy has been compiled, run and compared."""

import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from padconform.lower.route import Lowering
from padconform.lower.routes import rewritten_id, routes
from padconform.models.cause import WholeRun
from padconform.models.file import FIX_MARK, ModelFile
from padconform.models.pads import WAYS_OUT, PadChecks
from padconform.models.reader import ModelApi, Reader
from padconform.models.whole import WholeChecks
from padconform.models.written import how_compared, put_in_place
from padconform.support.text import count
from padconform.values.stopped import Stopped


def fix_suffixes(file: ModelFile) -> list[str]:
    return list(filter(None, (file.format.rewritten_suffix, ".mlir")))


@dataclass(frozen=True)
class Fix:
    #: What was done to the pads; reads after "with".
    change: str
    #: Of the file itself, on each backend.
    runs: Sequence[WholeRun]
    draft: Path | None = None
    #: Why no file was made to try.
    obstacle: str = ""
    #: How it was held to the model in the model's own framework, if it can be.
    sameness: str = ""

    @property
    def sound(self) -> list[WholeRun]:
        """Those of the routes that pass on some backend, and fail on none."""
        failed = {each.lowering for each in self.runs if each.verdict.outcome.failed}
        passed = {each.lowering for each in self.runs if each.passed}
        return [each for each in self.runs if each.lowering in passed - failed]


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
        for fix in self._as_linalg() if out.suffix.lower() == ".mlir" else [self._rewritten(out)]:
            tried.append(fix)
            if fix.draft and fix.sound:
                put_in_place(fix.draft, out, self.file)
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

    def _rewritten(self, out: Path) -> Fix:
        (self.scratch / "rewritten").mkdir()
        draft = self.scratch / "rewritten" / out.name
        try:
            made = self.reader.call(ModelApi.rewrite, self.file, draft)
        except Stopped as stopped:
            return Fix("its pads rewritten", [], obstacle=stopped.message)
        change, copy = f"{count(made.pads, 'pad')} rewritten", replace(self.file, path=draft)
        if not made.pads:
            return Fix(change, [], obstacle="it has no reflection pad")
        exact = [
            Lowering(r) for r in self.file.format.routes if self.pads.fails_none(rewritten_id(r))
        ]
        runs = [self.whole.run(way, b, copy) for way in exact for b in self.pads.backends.values()]
        obstacle = "" if exact else "a pad fails alone that way"
        return Fix(change, runs, draft, obstacle, how_compared(made, self.file))

"""Defines a finding: the entry in findings.toml for one known fault of a compiler or a driver.

A test (a `Cell`) lowers a small program (`case`) with one lowering of the pad (`strategy`), applies
an MLIR transform such as tiling (`schedule`), and runs the result on a backend. A finding explains,
or covers, the failing tests that its scopes select. docs/reference/findings.md describes each key.
"""

import shlex
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from enum import StrEnum
from typing import Annotated, Any, Final, Literal

import msgspec

from padconform.generate.spelling import parse_cell
from padconform.lower.route import Language
from padconform.lower.routes import stock_routes
from padconform.support.files import Table
from padconform.values.cell import Cell
from padconform.values.errors import InputError
from padconform.values.result import Blame, Result
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.signature import Signature
from padconform.values.verdict import Diagnosis, MismatchLimit, Outcome, Stage

#: Patterns of wrong output that a scope must name, as `*` does not match them. Otherwise a finding
#: about misplaced elements could hide an unrelated fault. `CONSTANT` is one value throughout.
NOT_MATCHED_BY_WILDCARD: Final = (
    Diagnosis.WRONG_SHAPE,
    Diagnosis.WRONG_DTYPE,
    Diagnosis.INPUT_CHANGED,
    Diagnosis.CONSTANT,
)


class Scope(Table, frozen=True, omit_defaults=True):
    """The failures that a finding covers. A key that is left out does not narrow them."""

    #: The failure must match one of these summaries, each "OUTCOME at STAGE: DETAIL". The detail is
    #: an error message without its numbers, or the pattern of a wrong output, as in
    #: "mismatch at compare: wrong shape". In the detail, `*` stands for any text.
    signatures: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    strategies: tuple[str, ...] = ()
    schedules: tuple[str, ...] = ()
    backends: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    ops: tuple[str, ...] = ()
    #: Properties that the test must have, such as "dynamic". `a|b` is either, and `!a` is not `a`.
    traits: tuple[str, ...] = ()
    #: Version ranges, if these tests have the fault in fewer releases than the finding names.
    versions: Mapping[str, str] = {}
    #: The processors on which these tests have the fault, if not those that the finding names.
    arch: tuple[str, ...] = ()
    #: Limits on which elements may be wrong, and how. "borders" means that the interior is right.
    #: A test whose output breaks a limit is not covered.
    wrong: tuple[MismatchLimit, ...] = ()
    #: A sentence that says why no such limit is known. It is given in place of `wrong`.
    unpredictable: str = ""

    @property
    def parsed(self) -> list[Signature]:
        return list(map(Signature.parse, self.signatures))


class Assembly(Table, frozen=True):
    """The lines of PTX or AMD assembly in which a fault can be seen."""

    lines: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    #: What to see in them, in sentences.
    shows: str

    def is_in(self, text: str) -> bool:
        """Tell whether `text` has these lines in this order, however they are spaced."""
        rest = (line.split() for line in text.splitlines())
        return all(line.split() in rest for line in self.lines)


class Project(StrEnum):
    TORCH_MLIR = "torch-mlir"
    IREE = "IREE"
    MLIR = "MLIR"
    PYTORCH = "PyTorch"
    DRIVER = "a driver"

    @property
    def tracker(self) -> str:
        repository = {
            Project.TORCH_MLIR: "llvm/torch-mlir",
            Project.IREE: "iree-org/iree",
            Project.MLIR: "llvm/llvm-project",
            Project.PYTORCH: "pytorch/pytorch",
        }.get(self)
        return f"https://github.com/{repository}/issues" if repository else "its maker's tracker"

    @staticmethod
    def for_blame(blame: Blame | None) -> "Project":
        if blame is Blame.BACKEND:
            return Project.IREE
        return Project.MLIR if blame is Blame.SCHEDULE else Project.TORCH_MLIR


class Kind(StrEnum):
    """What a maintainer would call a finding."""

    BUG = "bug"
    UNSUPPORTED = "unsupported feature"
    #: It runs an input that PyTorch refuses.
    MISSING_CHECK = "missing check"
    EXPECTED = "expected behaviour"


class Workaround(Table, frozen=True, omit_defaults=True):
    """A way to avoid a fault. `padconform findings verify` runs it."""

    #: What to do, in a sentence.
    says: Annotated[str, msgspec.Meta(min_length=1)]
    #: The id of the example test after that change, which must pass. Empty if only `flags` change.
    cell: str = ""
    #: Further flags for iree-compile.
    flags: tuple[str, ...] = ()


class DocumentedCause(Table, frozen=True, omit_defaults=True):
    """The cause of a fault, as read from the compiler's IR dumps where no tool could find it."""

    says: str
    #: Who read them. Here "a model" is a language model.
    labelled_by: Literal["a model", "a person"]
    #: A change that was tried, and what it cured, in sentences.
    confirmed: str = ""
    #: The upstream file to look in, as a repository and a path.
    source: str = ""
    #: The commit of that repository at which the file was read.
    commit: str = ""
    #: The first IREE pass that changes the meaning of the example test's IR.
    in_pass: str = ""
    #: Text in the lines to quote from the IR before that pass, and after it.
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    #: A smaller MLIR module that gives the same compile error. If an MLIR transform is at fault,
    #: the module includes the transform script, and `after` is quoted from the transformed IR.
    smaller: str = ""


class Finding(Table, frozen=True, omit_defaults=True):
    id: Annotated[str, msgspec.Meta(pattern=r"\A[a-z0-9][a-z0-9-]{0,79}\Z")]
    title: str
    #: The step at fault: the lowering, the schedule or the backend.
    blame: Blame
    #: The id of the example test, a small one that shows the fault. Suites with `witnesses` run it.
    witness: str
    #: For each package, the releases in which its failures are expected, such as ">=3.9.0".
    versions: Annotated[dict[str, str], msgspec.Meta(min_length=1)]
    scope: Annotated[tuple[Scope, ...], msgspec.Meta(min_length=1)]
    #: The target processors that have the fault, as `uname -m` names them. Empty means all.
    arch: tuple[str, ...] = ()
    #: Part of the device's name, where the fault depends on the device.
    device: str = ""
    #: For each package, the releases in which the example test failed: one, or FIRST..LAST.
    seen: Mapping[str, str] = {}
    #: For each package, the release just before those, if the example test passed there.
    passed: Mapping[str, str] = {}
    #: The releases in which the example test passed again. From those on, the finding is ignored.
    fixed_in: Mapping[str, str] = {}
    #: The URL of its upstream issue.
    upstream: str = ""
    #: Upstream threads on something like it.
    related: tuple[str, ...] = ()
    #: The day on which upstream's trackers were searched for it.
    searched: str = ""
    note: str = ""
    #: The display names of the stock routes on which it was seen; None if nobody looked. A stock
    #: route is an import pipeline that uses only the released tools.
    routes: tuple[str, ...] | None = None
    #: Flags of iree-compile that avoid it. Each test that has the fault is tried with them too.
    flags: tuple[str, ...] = ()
    #: For a fault in GPU code that was seen by emulating the GPU on a CPU.
    assembly: Assembly | None = None
    workaround: tuple[Workaround, ...] = ()
    cause: DocumentedCause | None = None
    #: The upstream project at fault, where `at_fault` would infer the wrong one from `blame`.
    project: Project | None = None
    #: Whether the same command shows it only at times. Its first scope then has its usual failure.
    intermittent: bool = False
    #: If it follows from an upstream decision: that decision, as text to follow "because".
    by_design: str = ""
    #: For a fault that is not a pad's: the ops of a user's model that have it. `*` is any text.
    model_ops: tuple[str, ...] = ()
    #: Another finding, of which this is one more symptom.
    same_cause_as: str = ""
    #: None until somebody has classified it.
    kind: Kind | None = None
    #: False if a model has the fault without any pad, or with a zero-filled one. None if unknown.
    pad_at_fault: bool | None = None

    @property
    def hangs(self) -> bool:
        return any(signature.outcome is Outcome.TIMEOUT for signature in self.signatures)

    @property
    def stages(self) -> set[Stage]:
        return {signature.stage for signature in self.signatures}

    @property
    def signatures(self) -> list[Signature]:
        return [signature for scope in self.scope for signature in scope.parsed]

    @property
    def at_fault(self) -> Project:
        in_torch = [*self.versions] == ["torch"] and self.blame is Blame.LOWERING
        return self.project or (Project.PYTORCH if in_torch else Project.for_blame(self.blame))

    @property
    def all_workarounds(self) -> tuple[Workaround, ...]:
        flagged = Workaround(f"Compile with {shlex.join(self.flags)}.", flags=self.flags)
        return (flagged, *self.workaround) if self.flags else self.workaround

    def apply_workaround(self, workaround: Workaround, cell: Cell) -> Cell | None:
        """Change `cell` as `workaround` changes the example test; None if that is not possible."""
        old, new = self.witness_cell, parse_cell(workaround.cell or self.witness)
        case_changes, cell_changes = _changes(old.case, new.case), _changes(old, new)
        # A workaround that changes the shape or the ops is particular to the example's program.
        other_program = (
            case_changes.keys() & {"shape", "op", "before", "after"} and cell.case != old.case
        )
        # PyTorch and ONNX have different importers, so a workaround does not carry over.
        other_language = workaround.cell and cell.case.entry.is_onnx != old.case.entry.is_onnx
        if other_program or other_language:
            return None
        if "dynamic" in case_changes:
            case_changes["axes"] = ()  # A case with static shapes may not list dynamic axes.
        try:
            cell_changes["case"] = replace(cell.case, **case_changes)
        except InputError:
            return None
        return replace(cell, **cell_changes)

    @property
    def witness_cell(self) -> Cell:
        return parse_cell(self.witness)

    @property
    def attempts(self) -> int:
        """How many times to try it. Ten tries miss a 50% fault about once in a thousand."""
        return 10 if self.intermittent else 1


def _changes(old: Any, new: Any) -> dict[str, Any]:
    values = {field.name: getattr(new, field.name) for field in fields(new)}
    return {name: value for name, value in values.items() if value != getattr(old, name)}


def routes_of(results: Iterable[Result]) -> tuple[str, ...]:
    """Name the released import pipelines that these tests took with no further transform."""
    names = {
        stock_routes()[result.strategy].name_from(
            Language.ONNX if result.case.entry.is_onnx else Language.PYTORCH
        )
        for result in results
        if result.schedule == NO_SCHEDULE and result.strategy in stock_routes()
    }
    return tuple(sorted(names))

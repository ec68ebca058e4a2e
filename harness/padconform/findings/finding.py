"""Known faults outside padconform, and which failures each one covers."""

import re
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from enum import StrEnum
from typing import Annotated, Any, Final, Literal, Self

import msgspec

from padconform.generate.spelling import parse_cell, parse_dtype
from padconform.lower.route import Language
from padconform.lower.routes import stock_routes
from padconform.support.files import Table
from padconform.support.versions import at_least, within
from padconform.values import traits
from padconform.values.cell import STAND_INS, Cell
from padconform.values.errors import InputError
from padconform.values.result import Blame, Damage, Diagnosis, Outcome, Result, Stage
from padconform.values.schedules import NO_SCHEDULE

_HEADS: Final = {
    f"{outcome} at {stage}": (outcome, stage)
    for outcome in Outcome
    for stage in Stage
    if outcome.failed
}
#: No fault that moves data wrongly looks like these, so a `*` does not stand for them.
_ONLY_BY_NAME: Final = {
    f"{Outcome.MISMATCH} at {Stage.COMPARE}: {diagnosis}"
    for diagnosis in (
        Diagnosis.WRONG_SHAPE,
        Diagnosis.WRONG_DTYPE,
        Diagnosis.INPUT_CHANGED,
        Diagnosis.CONSTANT,
    )
}
#: Users' findings know a filled border by this name too.
_UNNAMED: Final = {
    f"{Outcome.MISMATCH} at {Stage.COMPARE}: {Diagnosis.FILLED}": (
        f"{Outcome.MISMATCH} at {Stage.COMPARE}: {Diagnosis.NO_PATTERN}"
    )
}


class Scope(Table, frozen=True, omit_defaults=True):
    """Which cells. A key that is left out does not narrow it."""

    #: `*` stands for any text after the outcome and stage.
    signatures: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    strategies: tuple[str, ...] = ()
    schedules: tuple[str, ...] = ()
    backends: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    ops: tuple[str, ...] = ()
    #: Traits that must all hold. `a|b` is either, and `!a` is the absence of one.
    traits: tuple[str, ...] = ()
    #: Where these cells have the fault in fewer releases than the finding names.
    versions: Mapping[str, str] = {}
    #: Where these cells have it on other processors than the finding names.
    arch: tuple[str, ...] = ()
    #: The limits that the wrong elements keep to. A cell that breaks one is not covered.
    wrong: tuple[Damage, ...] = ()
    #: In place of `wrong`: why nothing can be said of the wrong elements, in a sentence.
    unpredictable: str = ""

    @property
    def compares_values(self) -> bool:
        """Whether some signature stands for elements that were compared, and were wrong."""
        return any(
            text.startswith(Outcome.MISMATCH)
            and text not in _ONLY_BY_NAME
            and Diagnosis.OUT_OF_BOUNDS not in text
            for text in self.signatures
        )

    def exceeded_by(self, result: Result) -> list[Damage]:
        limits = [*self.wrong, Damage.INPUT_KEPT] if self.wrong else []
        return [limit for limit in limits if limit in result.exceeds.get(result.signature, ())]

    def holds(self, result: Result) -> bool:
        return any(_fits(result.signature, each) for each in self.signatures) and self.reaches(
            result
        )

    def reaches(self, result: Result) -> bool:
        """Whether the cell is one of this scope's, however it ended."""
        axes = (
            (result.strategy, self.strategies),
            (result.schedule, self.schedules),
            (result.case.dtype, [parse_dtype(name) for name in self.dtypes]),
            (result.op, self.ops),
        )
        if any(allowed and value not in allowed for value, allowed in axes):
            return False
        if self.backends and set(self.backends).isdisjoint(result.backends):
            return False
        present = traits.traits_of(result.case, result.failing_shape)
        return all(
            any((name.lstrip("!") in present) != name.startswith("!") for name in term.split("|"))
            for term in self.traits
        )


class Assembly(Table, frozen=True):
    """Where a fault can be read in the PTX or the AMD assembly of the finding's reproducer."""

    lines: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    #: What to see in them, in sentences.
    shows: str

    def is_in(self, text: str) -> bool:
        """Whether it has these lines in this order, however they are spaced."""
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


class Workaround(Table, frozen=True, omit_defaults=True):
    """`padconform findings verify` runs it."""

    #: What to do, in a sentence.
    says: Annotated[str, msgspec.Meta(min_length=1)]
    #: The finding's witness, changed in that way. It must pass. The witness itself by default.
    cell: str = ""
    #: Further flags for iree-compile.
    flags: tuple[str, ...] = ()


class Reading(Table, frozen=True, omit_defaults=True):
    """What was read from the compiler's dumps, where no tool could find it."""

    says: str
    #: Who read them.
    labelled_by: Literal["a model", "a person"]
    #: A change that was tried, and what it cured, in sentences.
    confirmed: str = ""
    #: The upstream file to look in, as a repository and a path.
    source: str = ""
    #: The pass of IREE's after which the reproducer first means something else.
    in_pass: str = ""
    #: Text in the lines to quote from the IR before that pass, and after it.
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    #: A smaller module that gives the same compile error. For a schedule's fault: one with its own
    #: script, in whose result `after` shows.
    smaller: str = ""


class Finding(Table, frozen=True, omit_defaults=True):
    id: Annotated[str, msgspec.Meta(pattern=r"\A[a-z0-9][a-z0-9-]{0,79}\Z")]
    title: str
    blame: Blame
    #: The id of a small cell that shows the fault. It runs with every suite that asks.
    witness: str
    versions: Annotated[dict[str, str], msgspec.Meta(min_length=1)]
    scope: Annotated[tuple[Scope, ...], msgspec.Meta(min_length=1)]
    #: The processors that the code is for, as `uname -m` names them, where the fault needs one.
    arch: tuple[str, ...] = ()
    #: Part of the device's name, where the fault depends on the device.
    device: str = ""
    #: For a package, the releases in which the witness was seen to fail so: one, or FIRST..LAST.
    seen: Mapping[str, str] = {}
    #: And the release just before those, if the witness was seen to pass there.
    passed: Mapping[str, str] = {}
    #: The releases with which the witness passed again. From those on, the finding is not applied.
    fixed_in: Mapping[str, str] = {}
    upstream: str = ""
    #: Upstream threads on something like it.
    related: tuple[str, ...] = ()
    #: The day on which upstream's trackers were searched for it.
    searched: str = ""
    note: str = ""
    #: The stock routes on which it was seen, by their names for users. None if nobody looked.
    routes: tuple[str, ...] | None = None
    #: Advice that nothing runs, in a sentence. A `workaround` is better.
    avoid: str = ""
    #: Flags of iree-compile that avoid it. Each cell that has the fault is tried with them too.
    flags: tuple[str, ...] = ()
    #: For a fault that a stand-in for a GPU showed.
    assembly: Assembly | None = None
    workaround: tuple[Workaround, ...] = ()
    cause: Reading | None = None
    #: Whose fault it is, where `at_fault` would say otherwise.
    project: Project | None = None
    #: Whether one attempt may miss it, so that a pass of its witness does not show it to be fixed.
    intermittent: bool = False
    #: Where it follows from a decision upstream: that decision, to read after "because".
    by_design: str = ""
    #: Another finding, of which this is one more symptom.
    same_cause_as: str = ""

    @property
    def hangs(self) -> bool:
        return any(text.startswith(Outcome.TIMEOUT) for x in self.scope for text in x.signatures)

    @property
    def at_fault(self) -> Project:
        in_torch = [*self.versions] == ["torch"] and self.blame is Blame.LOWERING
        return self.project or (Project.PYTORCH if in_torch else Project.for_blame(self.blame))

    @property
    def all_workarounds(self) -> tuple[Workaround, ...]:
        flagged = Workaround(f"Compile with {shlex.join(self.flags)}.", flags=self.flags)
        return (flagged, *self.workaround) if self.flags else self.workaround

    def changed_by(self, way: Workaround, cell: Cell) -> Cell | None:
        """`cell` changed as `way` changes the witness. None if that does not carry over to it."""
        old, new = self.witness_cell, parse_cell(way.cell or self.witness)
        in_case, in_cell = _changes(old.case, new.case), _changes(old, new)
        # Other sizes or ops make another model, and ONNX is imported in other ways than PyTorch.
        another = in_case.keys() & {"shape", "op", "before", "after"} and cell.case != old.case
        if another or (way.cell and cell.case.entry.is_onnx != old.case.entry.is_onnx):
            return None
        in_case |= {"axes": ()} if "dynamic" in in_case else {}
        try:
            in_cell["case"] = replace(cell.case, **in_case)
        except InputError:
            return None
        return replace(cell, **in_cell)

    @property
    def advice(self) -> str:
        """How to avoid it, in sentences; empty if no way is known."""
        first, *rest = [each.says for each in self.all_workarounds] or [""]
        others = (f"Or {each[0].lower()}{each[1:]}" for each in rest)
        return " ".join(filter(None, [first, *others, self.avoid]))

    @property
    def damage(self) -> str:
        """Which elements it may get wrong, in sentences; empty if the finding does not say."""
        limits = ("; ".join(limit.phrase for limit in scope.wrong) for scope in self.scope)
        said = [f"It covers wrong values where {text}." for text in limits if text]
        return " ".join(
            dict.fromkeys(filter(None, [*said, *(x.unpredictable for x in self.scope)]))
        )

    @property
    def upstream_search(self) -> str:
        """For a fault with no upstream thread of its own, in a sentence."""
        if self.upstream or not self.searched:
            return ""
        return f"A search of the upstream trackers on {self.searched} found no report of it."

    @property
    def witness_cell(self) -> Cell:
        return parse_cell(self.witness)

    @property
    def met_by(self) -> str:
        """Which routes meet the fault, in a sentence; empty if the finding does not say."""
        if self.routes is None:
            return ""
        if not self.routes:
            return "It was seen on no stock route, only under padconform's strategies or schedules."
        return f"It was seen on these routes: {'; '.join(self.routes)}."

    @property
    def evidence(self) -> str:
        """What shows a fault that a stand-in ran into, in sentences; empty for any other."""
        stages = {head_of(text)[1] for scope in self.scope for text in scope.signatures}
        if self.witness.rpartition("/")[2] not in STAND_INS.values() or stages == {Stage.COMPILE}:
            return ""
        if self.assembly:
            return "No GPU has run it. Its reproducer quotes the GPU's own code, which shows it."
        return "No GPU has run it: it was seen only on the stand-in."

    @property
    def releases(self) -> str:
        """What is known of releases, in a sentence. `versions` says only which ones it excuses."""
        said = []
        for package, excused in self.versions.items():
            name = "IREE" if package == "iree" else package
            first, _, last = self.seen.get(package, "").partition("..")
            if not first:
                said.append(f"It is expected in {name} {excused}; nobody noted what was tried.")
            elif package in self.passed:
                until = f", and was last seen in {last}" if last else ""
                before = self.passed[package]
                said.append(f"It has been there since {name} {first} ({before} passes){until}.")
            else:
                said.append(f"It was seen in {name} {first}{f' to {last}' if last else ''}.")
        return " ".join(said)

    def applies_to(self, versions: Mapping[str, str]) -> bool:
        is_fixed = self.fixed_in and all(at_least(versions[x], v) for x, v in self.fixed_in.items())
        return _in_ranges(versions, self.versions) and not is_fixed

    def for_toolchain(
        self, versions: Mapping[str, str], releases: Iterable[str] = ()
    ) -> Self | None:
        """Keep the scopes that hold for these versions, or with one of these IREE releases.

        Returns None if there are none.
        """
        toolchains = [versions, *({**versions, "iree": release} for release in releases)]
        having = list(filter(self.applies_to, toolchains))
        scope = tuple(x for x in self.scope if any(_in_ranges(t, x.versions) for t in having))
        return msgspec.structs.replace(self, scope=scope) if scope else None

    def is_in(self, release: str, scope: Scope | None = None) -> bool:
        """Whether this IREE release has the fault. With no release, IREE has no part in a cell."""
        if not release:
            return True
        if "iree" in self.fixed_in and at_least(release, self.fixed_in["iree"]):
            return False
        return within(release, self.versions.get("iree", "")) and any(
            within(release, each.versions.get("iree", ""))
            for each in ([scope] if scope else self.scope)
        )

    def can_show_in(self, result: Result, scope: Scope | None = None) -> bool:
        """Whether the cell had the release, the device and the processor that the fault needs."""
        arch = (scope and scope.arch) or self.arch
        on_arch = not (arch and result.arch) or result.arch in arch
        return on_arch and self.device in result.device and self.is_in(result.release, scope)

    def covers(self, result: Result) -> bool:
        scopes = self.scopes_for(result)
        if not scopes and result.undefined and result.may_be_chance:
            # Where the finding sets limits for this cell, they hold whatever the signature is.
            limited = [scope for scope in self.scope if scope.wrong and scope.reaches(result)]
            by_its_ir = self.scopes_for(replace(result, signature=result.undefined))
            scopes = (limited or by_its_ir) if by_its_ir else []
        return any(not scope.exceeded_by(result) for scope in scopes)

    def scopes_for(self, result: Result) -> list[Scope]:
        """Return the scopes that hold for a failure, whatever its wrong elements are."""
        if result.culprit:
            return []
        built = result.strategy not in stock_routes()
        # Only an error names its cause; for the rest, blame has to tell causes apart.
        names_cause = result.outcome is Outcome.ERROR and not (
            built and result.blame is Blame.LOWERING
        )
        if not names_cause and result.blame is not self.blame:
            return []
        return [x for x in self.scope if self.can_show_in(result, x) and x.holds(result)]

    @property
    def attempts(self) -> int:
        """How often to try it. A fault that shows half the time is missed once in a thousand."""
        return 10 if self.intermittent else 1

    def is_fixed_by(self, witness: Result) -> bool:
        """Whether this finding's witness got past the fault."""
        if self.intermittent:
            return False
        if witness.outcome is Outcome.COMPILED:
            stages = {head_of(text)[1] for scope in self.scope for text in scope.signatures}
            return stages <= {Stage.LOWER, Stage.COMPILE}
        return witness.outcome is Outcome.PASS


def _changes(old: Any, new: Any) -> dict[str, Any]:
    values = {each.name: getattr(new, each.name) for each in fields(new)}
    return {name: value for name, value in values.items() if value != getattr(old, name)}


def _in_ranges(versions: Mapping[str, str], ranges: Mapping[str, str]) -> bool:
    return all(within(versions[package], text) for package, text in ranges.items())


def routes_of(results: Iterable[Result]) -> tuple[str, ...]:
    """The stock routes that these cells took. No route applies a schedule."""
    names = {
        stock_routes()[r.strategy].name_from(
            Language.ONNX if r.case.entry.is_onnx else Language.PYTORCH
        )
        for r in results
        if r.schedule == NO_SCHEDULE and r.strategy in stock_routes()
    }
    return tuple(sorted(names))


def _fits(signature: str, pattern: str) -> bool:
    if signature in _ONLY_BY_NAME:
        return signature == pattern
    if _UNNAMED.get(signature) == pattern:
        return True
    return re.fullmatch(".*".join(map(re.escape, pattern.split("*"))), signature) is not None


def head_of(signature: str) -> tuple[Outcome, Stage]:
    head = signature.partition(":")[0]
    if head not in _HEADS:
        raise InputError(f"signature {signature!r} must begin as in 'error at compile: ...'")
    return _HEADS[head]

"""Known faults outside padconform, and which failures each one covers."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Final

import msgspec

from padconform.findings import traits
from padconform.generate.spelling import parse_cell, parse_dtype
from padconform.lower.names import UPSTREAM
from padconform.support.files import Table
from padconform.support.versions import within
from padconform.values.cell import ON_DEVICE, Cell
from padconform.values.errors import InputError
from padconform.values.result import Blame, Outcome, Result, Stage

_HEADS: Final = {
    f"{outcome} at {stage}": (outcome, stage)
    for outcome in Outcome
    for stage in Stage
    if outcome.failed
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

    def holds(self, result: Result) -> bool:
        axes = (
            (result.strategy, self.strategies),
            (result.schedule, self.schedules),
            (result.backend.partition(ON_DEVICE)[0], self.backends),
            (result.case.dtype, [parse_dtype(name) for name in self.dtypes]),
            (result.op, self.ops),
        )
        if any(allowed and value not in allowed for value, allowed in axes):
            return False
        if not any(_fits(result.signature, pattern) for pattern in self.signatures):
            return False
        present = traits.traits_of(result.case, result.failing_shape)
        return all(
            any((name.lstrip("!") in present) != name.startswith("!") for name in term.split("|"))
            for term in self.traits
        )


class Finding(Table, frozen=True, omit_defaults=True):
    id: Annotated[str, msgspec.Meta(pattern=r"\A[a-z0-9][a-z0-9-]{0,79}\Z")]
    title: str
    blame: Blame
    #: The id of a small cell that shows the fault. It runs with every suite that asks.
    witness: str
    versions: Annotated[dict[str, str], msgspec.Meta(min_length=1)]
    scope: Annotated[tuple[Scope, ...], msgspec.Meta(min_length=1)]
    #: Values of `uname -m`, where the fault depends on the architecture.
    arch: tuple[str, ...] = ()
    #: Part of the device's name, where the fault depends on the device.
    device: str = ""
    upstream: str = ""
    note: str = ""

    @property
    def witness_cell(self) -> Cell:
        return parse_cell(self.witness)

    def applies_to(self, versions: Mapping[str, str], arch: str) -> bool:
        return (not self.arch or arch in self.arch) and all(
            within(versions[package], text) for package, text in self.versions.items()
        )

    def covers(self, result: Result) -> bool:
        if result.culprit or self.device not in result.device:
            return False
        # Only an error names its cause; for the rest, blame has to tell causes apart. And where
        # padconform's own lowering is wrong, no fault of a backend excuses it.
        own_lowering = result.blame is Blame.LOWERING and result.strategy not in UPSTREAM
        if (result.outcome is not Outcome.ERROR or own_lowering) and result.blame is not self.blame:
            return False
        return any(scope.holds(result) for scope in self.scope)

    def is_fixed_by(self, result: Result) -> bool:
        """Whether `result` is this finding's witness, and got past the fault."""
        if result.id != self.witness or self.device not in result.device:
            return False
        if result.outcome is Outcome.COMPILED:
            stages = {head_of(text)[1] for scope in self.scope for text in scope.signatures}
            return stages <= {Stage.LOWER, Stage.COMPILE}
        return result.outcome is Outcome.PASS


def _fits(signature: str, pattern: str) -> bool:
    return re.fullmatch(".*".join(map(re.escape, pattern.split("*"))), signature) is not None


def head_of(signature: str) -> tuple[Outcome, Stage]:
    head = signature.partition(":")[0]
    if head not in _HEADS:
        raise InputError(f"signature {signature!r} must begin as in 'error at compile: ...'")
    return _HEADS[head]


def settle(result: Result, findings: Sequence[Finding]) -> Result:
    """`result` with the finding that covers it, or the one that it shows to be fixed."""
    if result.outcome.failed:
        others = (replace(result, signature=s, failing_shape=at) for s, at in result.also.items())
        covering = [
            next((finding.id for finding in findings if finding.covers(failure)), None)
            for failure in (result, *others)
        ]
        return replace(result, finding=covering[0] if all(covering) else None, fixed=None)
    fixed = next((finding.id for finding in findings if finding.is_fixed_by(result)), None)
    return replace(result, finding=None, fixed=fixed)

"""The schema of proofs.json: what `padconform prove` found for each strategy (pad lowering)."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

import msgspec

from padconform.cells.environment import OWN_BUILD, Environment
from padconform.values.op import Shape

FORMAT: Final = 1
#: The only size that is static in a proof, as it is in every test with dynamic shapes.
CHANNELS: Final = 3


class Claim(StrEnum):
    """What is proved: PyTorch's values, no access out of bounds, and the same inputs refused."""

    VALUES = "values"
    BOUNDS = "bounds"
    GUARDS = "guards"


class ProofStatus(StrEnum):
    PROVED = "proved"
    REFUTED = "refuted"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Refutation:
    """An input on which a claim is false, and what happened when that input was run."""

    shape: Shape
    #: What the program does with that input, in a clause.
    what: str = ""
    #: A summary of the failure under MLIR's JIT, and the command that repeats it.
    replay: str = ""
    command: str = ""
    #: Why it could not be run, such as for its size.
    not_replayed: str = ""
    #: Whether PyTorch refuses that input.
    invalid: bool = False
    #: In a proof of every pad: the amounts that go with the shape.
    pad: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Proof:
    """The outcome of each claim for one strategy and one pad (or every pad), for all sizes."""

    strategy: str
    #: Empty in a proof of every pad.
    pad: tuple[int, ...]
    #: The input shape that refutes the first refuted claim.
    counterexample: Shape | None
    values: ProofStatus
    bounds: ProofStatus
    guards: ProofStatus
    refutations: dict[Claim, Refutation] = field(default_factory=dict)
    #: For each undecided claim, why it is undecided.
    unknown: dict[Claim, str] = field(default_factory=dict)
    #: Whether a counterexample passed when it was run, which means that the prover is wrong.
    own_fault: bool = False
    #: How many axes are padded, if the amounts are variables; otherwise 0.
    every_pad_of: int = 0

    @property
    def pad_name(self) -> str:
        """The pad as --pad takes it."""
        return f"any{self.every_pad_of}d" if self.every_pad_of else ",".join(map(str, self.pad))

    @property
    def subject(self) -> tuple[str, str]:
        return self.strategy, self.pad_name

    @property
    def status(self) -> ProofStatus:
        if self.refutations:
            return ProofStatus.REFUTED
        return ProofStatus.UNKNOWN if self.unknown else ProofStatus.PROVED


class Proofs(Environment, frozen=True, kw_only=True):
    format: int = FORMAT
    command: str
    #: The path of each strategy that was loaded from a file.
    strategy_files: dict[str, str] = msgspec.field(default_factory=dict)
    proofs: list[Proof]

    def holding_for(self, now: Environment) -> "Proofs | None":
        """Return the proofs whose code is unchanged in `now`, or None if all are stale."""
        # IREE may differ. A changed component has a `strategy` only if it is a third-party one.
        proved_with = msgspec.structs.replace(self, versions=now.versions | self.versions)
        changed = proved_with.with_iree_of(now).differences(now)
        if OWN_BUILD in now.builds.keys() - self.builds.keys():  # No digest of padconform's code.
            return None
        if not all(component.strategy for component in changed):
            return None
        edited_strategies = {component.strategy for component in changed}
        valid = [proof for proof in self.proofs if proof.strategy not in edited_strategies]
        trimmed = self.using({proof.strategy for proof in valid})
        return msgspec.structs.replace(trimmed, proofs=valid) if valid or not changed else None


def joined(earlier: Proofs, later: Proofs) -> Proofs:
    """Join two sets of proofs of one toolchain. Where both tried a pad and strategy, later wins."""
    proofs = {proof.subject: proof for proof in (*earlier.proofs, *later.proofs)}
    if len(proofs) == len(later.proofs):
        return later
    return msgspec.structs.replace(
        later,
        builds=earlier.builds | later.builds,
        strategy_files=earlier.strategy_files | later.strategy_files,
        command="; ".join(dict.fromkeys([*earlier.command.split("; "), later.command])),
        proofs=list(proofs.values()),
    )


def lost(before: Iterable[Proof], now: Iterable[Proof]) -> list[Proof]:
    """Return the proofs that held before, and have been tried again without success."""
    proved = {proof.subject for proof in before if proof.status is ProofStatus.PROVED}
    unproved = (proof for proof in now if proof.status is not ProofStatus.PROVED)
    return [proof for proof in unproved if proof.subject in proved]

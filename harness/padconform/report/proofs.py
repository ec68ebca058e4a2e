"""Describes in words what `padconform prove` found for each strategy (way to lower a pad).

A proof has three claims: right values, no access out of bounds, and the same inputs refused as in
PyTorch. A refutation is a counterexample to one, and its replay is a run of it under MLIR's JIT.
"""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from padconform.report.tally import ordered
from padconform.runs.grouping import group
from padconform.runs.proofs import CHANNELS, Claim, Proof, ProofStatus, Refutation
from padconform.support.text import count, listing, printable
from padconform.values.case import shape_text
from padconform.values.signature import Signature
from padconform.values.verdict import Outcome, Stage

_MAX_AXES: Final = 3
MEANING: Final = (
    "A pad is proved if, for every batch size and every size of its padded axes, the lowered IR "
    "gives PyTorch's values, stays inside its tensors, and refuses just the inputs that PyTorch "
    f"refuses. That is for f32 with {CHANNELS} channels, and sizes at which no index overflows. "
    "It proves the IR, and not what IREE makes of it."
)


def pad_text(proof: Proof) -> str:
    every = f"{proof.every_pad_of}d pads of any amounts"
    return every if proof.every_pad_of else f"the pad {proof.pad_name}"


def _replay_sentence(refutation: Refutation) -> str:
    if not refutation.replay:
        return f"It was not run: {refutation.not_replayed}"
    replay = Signature.parse(refutation.replay)
    detail = replay.detail
    if replay.stage in (Stage.LOWER, Stage.COMPILE):
        return f"That could not be seen at run time, since MLIR does not compile this IR ({detail})"
    if replay.outcome is Outcome.ACCEPTED:
        return "Under MLIR's JIT too, no assertion of the program stops that input"
    return f"Under MLIR's JIT that input fails too ({detail})"


@dataclass(frozen=True)
class StrategyProofs:
    """One strategy's proofs."""

    strategy: str
    proofs: Sequence[Proof]

    @property
    def in_words(self) -> str:
        refutations = [
            (proof.pad or refutation.pad, refutation)
            for proof in self.proofs
            for refutation in proof.refutations.values()
        ]
        only_unusual = refutations and all(
            refutation.invalid or min(pad, default=0) < 0 for pad, refutation in refutations
        )
        return self._status_counts + (
            "; refuted only on negative pads or invalid inputs" if only_unusual else ""
        )

    @property
    def _status_counts(self) -> str:
        counts = Counter(proof.status for proof in self.proofs)
        if len(counts) == 1:
            fixed = sum(not proof.every_pad_of for proof in self.proofs)
            every = "any amounts" if len(self.proofs) - fixed == _MAX_AXES else self.every_pad
            pads = [count(fixed, "pad") if fixed else "", every]
            return f"{next(iter(counts))}, {' and '.join(filter(None, pads))}"
        return ", ".join(f"{counts[status]:,} {status}" for status in ProofStatus if counts[status])

    @property
    def every_pad(self) -> str:
        """A phrase for the pads of its proofs with variable amounts; empty if it has none."""
        dims = [f"{proof.every_pad_of}d" for proof in self.proofs if proof.every_pad_of]
        return f"every {listing(dims)} pad with its amounts as an input" if dims else ""

    @property
    def refuted_claims(self) -> str:
        counts = Counter(claim for proof in self.proofs for claim in proof.refutations)
        return ", ".join(f"{claim} {counts[claim]:,}" for claim in Claim if counts[claim])

    def of_claim(self, claim: Claim) -> str:
        counts = Counter(getattr(proof, claim) for proof in self.proofs)
        if len(self.proofs) == 1:
            return str(next(iter(counts)))
        return ", ".join(f"{counts[status]:,} {status}" for status in ProofStatus if counts[status])

    def notes(self) -> Iterator[tuple[str, str]]:
        """Yield (sentence, command) pairs on what was proved, refuted and left unknown."""
        proved = [proof for proof in self.proofs if proof.status is ProofStatus.PROVED]
        if proved_pads := StrategyProofs(self.strategy, proved).every_pad:
            yield f"It is proved for {proved_pads}.", ""
        refuted = [
            (proof, claim, refutation)
            for proof in self.proofs
            for claim, refutation in proof.refutations.items()
        ]
        # Group similar refutations. Accesses out of bounds are similar whichever op makes them.
        kinds = group(
            refuted,
            lambda triple: (
                triple[1],
                "" if triple[1] is Claim.BOUNDS else triple[2].what,
                triple[2].replay,
                triple[2].invalid,
            ),
        )
        for similar in kinds.values():
            # Show the one with the smallest input, and prefer an input that is not empty.
            proof, claim, refutation = min(
                similar, key=lambda triple: (0 in triple[2].shape, sum(triple[2].shape))
            )
            more = f", and alike for {count(len(similar) - 1, 'more pad')}" if similar[1:] else ""
            shape = shape_text(refutation.shape)
            shape += f" with the pad {','.join(map(str, refutation.pad))}" if refutation.pad else ""
            shape += ", which PyTorch refuses" if refutation.invalid else ""
            yield (
                f"The claim on {claim} is refuted for {pad_text(proof)}{more}. "
                f"On the shape {shape}, {refutation.what}. {_replay_sentence(refutation)}.",
                refutation.command,
            )
        reasons = (
            (proof, why) for proof in self.proofs for why in dict.fromkeys(proof.unknown.values())
        )
        for why, unknown in group(reasons, lambda pair: pair[1]).items():
            first = unknown[0][0]
            claims = [claim for claim, text in first.unknown.items() if text == why]
            which_claims = "" if len(claims) == len(Claim) else f" of {listing(claims)}"
            more = f" and {len(unknown) - 1:,} more" if unknown[1:] else ""
            yield f"Nothing is known{which_claims} for {pad_text(first)}{more}: {why}.", ""


def by_strategy(proofs: Sequence[Proof]) -> dict[str, StrategyProofs]:
    groups = group(proofs, lambda proof: proof.strategy)
    return {name: StrategyProofs(name, groups[name]) for name in ordered(groups)}


def notes_text(strategy_proofs: StrategyProofs, width: int) -> str:
    lines = []
    for sentence, command in strategy_proofs.notes():
        wrapped = textwrap.wrap(
            sentence,
            width,
            initial_indent="  ",
            subsequent_indent="    ",
            break_on_hyphens=False,
            break_long_words=False,
        )
        lines += [*wrapped, *([f"    {command}"] if command else [])]
    return printable("\n".join([f"{strategy_proofs.strategy}:", *lines])) if lines else ""

"""The text that proofs.json gives for why a claim about a lowering is refuted or undecided."""

from typing import Final

from padconform.prove.api import Reason, ReasonKind
from padconform.values.case import shape_text

_UNDECIDED: Final = "z3 found neither a proof nor a counterexample"
_CLAUSES: Final = {
    ReasonKind.REFUSES_VALID_INPUT: "it refuses an input that PyTorch accepts",
    ReasonKind.ACCEPTS_INVALID_INPUT: "its assertions let the input through",
    ReasonKind.WRONG_SHAPE: "its output has another shape than PyTorch's",
    ReasonKind.WRONG_ELEMENT: "an element of its output is not the one that PyTorch puts there",
    ReasonKind.OUT_OF_BOUNDS: "this op leaves its tensor, or is undefined: {detail}",
    ReasonKind.POISON: (
        "on the shape {shape}, this op breaks its flag, and poison is not modelled: {detail}"
    ),
    ReasonKind.OVERFLOW: (
        "on the shape {shape}, this op overflows 64 bits, which is not modelled: {detail}"
    ),
    ReasonKind.POISON_UNDECIDED: "on whether an op keeps to its flags, {cause}",
    ReasonKind.OVERFLOW_UNDECIDED: "on whether an index overflows, {cause}",
    ReasonKind.TIMED_OUT: _UNDECIDED + " within {detail} s",
    ReasonKind.GAVE_UP: _UNDECIDED + " ({detail})",
    ReasonKind.NOT_MODELLED: "{detail} is not modelled",
    ReasonKind.NOT_LOWERED: "it does not lower: {detail}",
    ReasonKind.NO_LINALG: "IREE lowers it, and shows no linalg to prove",
    ReasonKind.SOLVER_STOPPED: "the solver stopped: {detail}",
    ReasonKind.VALUES_UNDEFINED: "a program that may leave its tensors has no defined values",
    ReasonKind.REPLAY_PASSES: (
        "padconform's own fault: its model says that on {shape}, {cause}; "
        "but that input passes under MLIR's JIT"
    ),
}


def clause(reason: Reason | None) -> str:
    if reason is None:
        return ""
    return _CLAUSES[reason.why].format(
        detail=reason.detail, shape=shape_text(reason.shape), cause=clause(reason.cause)
    )

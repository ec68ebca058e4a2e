"""The text that proofs.json gives for why a claim about a lowering is refuted or undecided."""

from typing import Final

from padconform.prove.api import Reason, Why
from padconform.values.case import shape_text

_UNDECIDED: Final = "z3 found neither a proof nor a counterexample"
_CLAUSES: Final = {
    Why.REFUSES_VALID_INPUT: "it refuses an input that PyTorch accepts",
    Why.ACCEPTS_INVALID_INPUT: "its assertions let the input through",
    Why.WRONG_SHAPE: "its output has another shape than PyTorch's",
    Why.WRONG_ELEMENT: "an element of its output is not the one that PyTorch puts there",
    Why.OUT_OF_BOUNDS: "this op leaves its tensor, or is undefined: {detail}",
    Why.POISON: (
        "on the shape {shape}, this op breaks its flag, and poison is not modelled: {detail}"
    ),
    Why.OVERFLOW: (
        "on the shape {shape}, this op overflows 64 bits, which is not modelled: {detail}"
    ),
    Why.POISON_UNDECIDED: "on whether an op keeps to its flags, {cause}",
    Why.OVERFLOW_UNDECIDED: "on whether an index overflows, {cause}",
    Why.TIMED_OUT: _UNDECIDED + " within {detail} s",
    Why.GAVE_UP: _UNDECIDED + " ({detail})",
    Why.NOT_MODELLED: "{detail} is not modelled",
    Why.NOT_LOWERED: "it does not lower: {detail}",
    Why.NO_LINALG: "IREE lowers it, and shows no linalg to prove",
    Why.SOLVER_STOPPED: "the solver stopped: {detail}",
    Why.VALUES_UNDEFINED: "a program that may leave its tensors has no defined values",
    Why.REPLAY_PASSES: (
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

"""Asks z3, in a subprocess, whether a program's values, bounds and assertions are right."""

import importlib
import time
from dataclasses import dataclass, replace
from math import ceil
from typing import Any, Final

import z3
from torch_mlir import ir

from padconform.ops.pad import Pad
from padconform.prove.api import Reason, ReasonKind, SolverAnswer, SolverApi, all_unknown
from padconform.prove.dialects import meanings
from padconform.prove.eager import Eager
from padconform.prove.machine import Frame, Hazard, Obligations, require_known_attributes
from padconform.prove.terms import (
    Indices,
    NotModelled,
    TensorTerm,
    Term,
    fresh,
    larger,
    same,
    unknown_tensor,
    within,
)
from padconform.runs.proofs import Claim, ProofStatus
from padconform.support import passes
from padconform.values.op import Shape

#: The largest size in a proof, so that padded sizes still fit in an `index`.
_MAX_SIZE: Final = 2**62
#: An overflow is sought where one axis is long and the others short, and where all are medium.
#: A bound on their product would take z3 out of linear arithmetic.
_LONG, _SHORT, _MEDIUM = 2**32, 2**8, 2**14


def interpret(main: Any, *inputs: TensorTerm) -> tuple[TensorTerm, Obligations]:
    obligations = Obligations()
    require_known_attributes(main.operation.parent, ["sym_name"])
    require_known_attributes(main.operation, ["sym_name", "function_type"])
    (output,) = Frame(meanings(), obligations).run(main.entry_block, inputs)
    return output, obligations


@dataclass(frozen=True)
class _CounterexampleSearch:
    """A search for counterexamples among the inputs of one program."""

    #: PyTorch's own pad as formulas, which is the specification.
    eager: Eager
    obligations: Obligations
    seconds: float
    #: The pad amounts if they are variables; otherwise empty.
    amounts: Indices

    @property
    def _magnitudes(self) -> list[Term]:
        return [*self.eager.shape, *(larger(amount, -amount) for amount in self.amounts)]

    def answer(self, faults: dict[Reason, Term]) -> SolverAnswer:
        """Prove or refute a claim. `faults` maps each way to fail to its z3 condition."""
        solver = z3.Solver()
        solver.set(timeout=ceil(1000 * self.seconds))
        solver.add(*(z3.And(size >= 0, size <= _MAX_SIZE) for size in self._magnitudes))
        solver.add(z3.Or(list(faults.values())))
        status = solver.check()
        # The constraints that define helper variables are non-linear, so z3 first goes without.
        if status != z3.unsat and self.obligations.definitions:
            solver.add(self.obligations.definitions)
            status = solver.check()
        if status == z3.unsat:
            return SolverAnswer(ProofStatus.PROVED)
        if status == z3.unknown:
            reason = Reason(ReasonKind.GAVE_UP, solver.reason_unknown())
            if reason.detail in ("timeout", "canceled"):
                reason = Reason(ReasonKind.TIMED_OUT, f"{self.seconds:g}")
            return SolverAnswer(ProofStatus.UNKNOWN, reason)
        model = self._smallest(solver)
        violated = (
            reason for reason, fault in faults.items() if z3.is_true(model.eval(fault, True))
        )
        refused = z3.is_false(model.eval(self.eager.accepts, True))
        shape, amounts = _evaluate(model, self.eager.shape), _evaluate(model, self.amounts)
        return SolverAnswer(ProofStatus.REFUTED, next(violated), shape, refused, amounts)

    def poison(self) -> Reason | None:
        """Return why an op may produce poison, if any can.

        Poison does harm only where it is used, so it casts doubt on a proof but refutes nothing.
        """
        faults = _by_op(ReasonKind.POISON, self.obligations.poisons)
        return _doubt(self.answer(faults), ReasonKind.POISON_UNDECIDED) if faults else None

    def overflow(self) -> Reason | None:
        """Return why an overflow may invalidate the proof at plausible sizes, if any can."""
        if not self.obligations.overflows:
            return None
        shape = self.eager.shape
        plausible = z3.Or(
            z3.And([size <= _MEDIUM for size in shape]),
            *(
                z3.And([size <= (_LONG if size is longest else _SHORT) for size in shape])
                for longest in shape
            ),
        )
        plausible = z3.And(plausible, *(magnitude <= _LONG for magnitude in self._magnitudes))
        faults = _by_op(ReasonKind.OVERFLOW, self.obligations.overflows)
        # With amounts as variables, z3 needs the ops one at a time.
        for batch in [[reason] for reason in faults] if self.amounts else [list(faults)]:
            answer = self.answer({reason: z3.And(plausible, faults[reason]) for reason in batch})
            if doubt := _doubt(answer, ReasonKind.OVERFLOW_UNDECIDED):
                return doubt
        return None

    def _smallest(self, solver: Any) -> Any:
        """Shrink the counterexample by the sum of its sizes, preferring non-empty and valid ones.

        The whole search has the time of one query. After that, the smallest so far is returned.
        """
        model, shape = solver.model(), self.eager.shape
        deadline = time.monotonic() + self.seconds

        def narrow(condition: Term) -> bool:
            nonlocal model
            if (remaining := deadline - time.monotonic()) <= 0:
                return False
            solver.set(timeout=ceil(1000 * remaining))
            solver.push()
            solver.add(condition)
            if satisfiable := solver.check() == z3.sat:
                model = solver.model()
            else:
                solver.pop()
            return bool(satisfiable)

        narrow(z3.And([size > 0 for size in shape]))
        narrow(self.eager.accepts)
        ruled_out = -1
        while (total := sum(_evaluate(model, self._magnitudes))) > ruled_out + 1:
            # Double the limit before bisecting: most counterexamples are tiny, unlike z3's first.
            limit = min((ruled_out + total) // 2, 2 * ruled_out + 16)
            if not narrow(z3.Sum(self._magnitudes) <= limit):
                ruled_out = limit
        return model


def _evaluate(model: Any, terms: Indices) -> Shape:
    return tuple(model.eval(term, True).as_long() for term in terms)


def _doubt(answer: SolverAnswer, undecided: ReasonKind) -> Reason | None:
    """Return why an answer on poison or overflow casts doubt on a proof; None if it does not."""
    if answer.reason and answer.shape:
        return replace(answer.reason, shape=answer.shape)
    return answer.reason and Reason(undecided, cause=answer.reason)


def _by_op(why: ReasonKind, hazards: list[Hazard]) -> dict[Reason, Term]:
    faults: dict[Reason, Term] = {}
    for hazard in hazards:
        reason = Reason(why, hazard.op)
        faults[reason] = z3.Or(faults[reason], hazard.broken) if reason in faults else hazard.broken
    return faults


def _decide(main: Any, pad: Pad, may_empty: bool, seconds: float) -> dict[Claim, SolverAnswer]:
    """State each claim as the ways in which it could fail, and ask z3 for a counterexample.

    `may_empty` says whether eager PyTorch lets a negative pad empty one padded axis.
    """
    static_shape = main.type.inputs[0].shape
    shape: Indices = [
        z3.IntVal(size) if size >= 0 else z3.FreshInt("size") for size in static_shape
    ]
    amount_tensors = [unknown_tensor([z3.IntVal(len(pad.amounts))]) for _ in main.type.inputs[1:]]
    amounts = [
        tensor.at([z3.IntVal(index)])
        for tensor in amount_tensors
        for index in range(len(pad.amounts))
    ]
    source, eager = unknown_tensor(shape), Eager(amounts or pad.amounts, shape, may_empty)
    output, obligations = interpret(main, source, *amount_tensors)
    passes_guards, indices = z3.And(obligations.guards), fresh(len(shape))
    refuses = {Reason(ReasonKind.REFUSES_VALID_INPUT): z3.And(eager.accepts, z3.Not(passes_guards))}
    differs = z3.And(
        within(indices, eager.output_shape), output.at(indices) != source.at(eager.source(indices))
    )
    wrong = {
        Reason(ReasonKind.WRONG_SHAPE): z3.Not(same(output.shape, eager.output_shape)),
        Reason(ReasonKind.WRONG_ELEMENT): differs,
    }
    faults = {
        Claim.VALUES: refuses
        | {reason: z3.And(eager.accepts, fault) for reason, fault in wrong.items()},
        Claim.BOUNDS: _by_op(ReasonKind.OUT_OF_BOUNDS, obligations.hazards),
        Claim.GUARDS: refuses
        | {Reason(ReasonKind.ACCEPTS_INVALID_INPUT): z3.And(z3.Not(eager.accepts), passes_guards)},
    }
    search = _CounterexampleSearch(eager, obligations, seconds, amounts)
    answers = {claim: search.answer(conditions) for claim, conditions in faults.items()}
    proved = [claim for claim, answer in answers.items() if answer.status is ProofStatus.PROVED]
    if proved and (doubt := search.poison() or search.overflow()):
        answers |= dict.fromkeys(proved, SolverAnswer(ProofStatus.UNKNOWN, doubt))
    return answers


class Service(SolverApi):
    def __init__(self) -> None:
        """Import the op models and the linalg bindings once, before the children are forked."""
        meanings()
        importlib.import_module("torch_mlir.dialects.linalg")

    def classify(
        self, text: str, pad: Pad, may_empty: bool, seconds: float
    ) -> dict[Claim, SolverAnswer]:
        with passes.shared_context(), ir.Location.unknown():
            module = passes.parse(text)
            try:
                return _decide(ir.SymbolTable(module.operation)["main"], pad, may_empty, seconds)
            except NotModelled as error:
                return all_unknown(Reason(ReasonKind.NOT_MODELLED, str(error)))

"""Asks z3 the three claims of one program. It runs in a helper process; see `support.process`."""

from dataclasses import dataclass
from typing import Any

import z3
from torch_mlir import ir

from padconform.ops.pad import Pad
from padconform.prove.api import Answer, SolverApi
from padconform.prove.dialects import meanings
from padconform.prove.eager import Eager
from padconform.prove.machine import Frame, Ledger
from padconform.prove.terms import (
    Indices,
    NotModelled,
    Tensor,
    Term,
    fresh,
    same,
    unknown_tensor,
    within,
)
from padconform.runs.proofs import Claim, Status
from padconform.support import passes
from padconform.values.op import Shape


def interpret(main: Any, source: Tensor) -> tuple[Tensor, Ledger]:
    ledger = Ledger()
    (output,) = Frame(meanings(), ledger).run(main.entry_block, [source])
    return output, ledger


@dataclass(frozen=True)
class _Search:
    """For the inputs of one program."""

    eager: Eager
    ledger: Ledger
    seconds: float

    def answer(self, faults: dict[str, Term]) -> Answer:
        """`faults` are the ways in which a claim could be false, each with its description."""
        solver = z3.Solver()
        solver.set(timeout=max(1, round(1000 * self.seconds)))
        solver.add(*(size >= 0 for size in self.eager.shape), z3.Or(list(faults.values())))
        found = solver.check()
        if found != z3.unsat and self.ledger.definitions:
            solver.add(self.ledger.definitions)
            found = solver.check()
        if found == z3.unsat:
            return Answer(Status.PROVED)
        if found == z3.unknown:
            late = solver.reason_unknown() in ("timeout", "canceled")
            why = f"within {self.seconds:g} s" if late else f"({solver.reason_unknown()})"
            return Answer(Status.UNKNOWN, f"z3 found neither a proof nor a counterexample {why}")
        model = self._smallest(solver)
        holding = (text for text, fault in faults.items() if z3.is_true(model.eval(fault, True)))
        return Answer(Status.REFUTED, next(holding), self._shape(model))

    def _shape(self, model: Any) -> Shape:
        return tuple(model.eval(size, True).as_long() for size in self.eager.shape)

    def _smallest(self, solver: Any) -> Any:
        """By the sum of its sizes. One that is not empty says more, and a valid one most."""
        model, shape = solver.model(), self.eager.shape

        def narrow(condition: Term) -> bool:
            nonlocal model
            solver.push()
            solver.add(condition)
            if found := solver.check() == z3.sat:
                model = solver.model()
            else:
                solver.pop()
            return bool(found)

        narrow(z3.And([size > 0 for size in shape]))
        narrow(self.eager.accepts)
        too_few = -1
        while (total := sum(self._shape(model))) > too_few + 1:
            # Doubling first: most counterexamples are tiny, whatever z3 came up with.
            tried = min((too_few + total) // 2, 2 * too_few + 16)
            if not narrow(z3.Sum(shape) <= tried):
                too_few = tried
        return model


def _claims(main: Any, pad: Pad, may_empty: bool, seconds: float) -> dict[Claim, Answer]:
    static = main.type.inputs[0].shape
    shape: Indices = [z3.IntVal(size) if size >= 0 else z3.FreshInt("size") for size in static]
    source, eager = unknown_tensor(shape), Eager(pad, shape, may_empty)
    output, ledger = interpret(main, source)
    runs, at = z3.And(ledger.guards), fresh(len(shape))
    refuses = {"it refuses an input that PyTorch accepts": z3.And(eager.accepts, z3.Not(runs))}
    differs = z3.And(within(at, eager.output_shape), output.at(at) != source.at(eager.source(at)))
    wrong = {
        "its output has another shape than PyTorch's": z3.Not(
            same(output.shape, eager.output_shape)
        ),
        "an element of its output is not the one that PyTorch puts there": differs,
    }
    strays: dict[str, Term] = {}
    for duty in ledger.duties:
        text = f"this op leaves its tensor, or is undefined: {duty.op}"
        strays[text] = z3.Or(strays[text], duty.broken) if text in strays else duty.broken
    faults = {
        Claim.VALUES: refuses | {text: z3.And(eager.accepts, x) for text, x in wrong.items()},
        Claim.BOUNDS: strays,
        Claim.GUARDS: refuses
        | {"it runs an input that PyTorch refuses": z3.And(z3.Not(eager.accepts), runs)},
    }
    search = _Search(eager, ledger, seconds)
    return {claim: search.answer(ways) for claim, ways in faults.items()}


class Service(SolverApi):
    def __init__(self) -> None:
        meanings()

    def settle(self, text: str, pad: Pad, may_empty: bool, seconds: float) -> dict[Claim, Answer]:
        with passes.shared_context(), ir.Location.unknown():
            module = passes.parse(text)
            try:
                return _claims(ir.SymbolTable(module.operation)["main"], pad, may_empty, seconds)
            except NotModelled as error:
                return dict.fromkeys(Claim, Answer(Status.UNKNOWN, f"{error} is not modelled"))

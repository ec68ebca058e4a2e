"""Proves each pad under each strategy (lowering), and replays counterexamples under MLIR's JIT.

A proof makes three claims: that the values, the bounds and the guards (the IR's assertions) are
right. A `Case` is a pad with its input, and a `Cell` is a case under one strategy on one backend.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cache, partial
from math import prod
from multiprocessing.pool import ThreadPool
from queue import SimpleQueue
from typing import Final

from padconform.cells.frontend import FrontendApi
from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.cells.tools import Tools
from padconform.execute.backend import load_backend
from padconform.judge.signature import signature
from padconform.lower.routes import recipe_of
from padconform.ops.pad import Pad
from padconform.prove.api import Reason, ReasonKind, SolverAnswer, SolverApi, all_unknown
from padconform.prove.grid import EveryPad
from padconform.prove.wording import clause
from padconform.runs.proofs import CHANNELS, Claim, Proof, ProofStatus, Refutation
from padconform.support.process import Helper
from padconform.support.text import first_line
from padconform.values.case import Case
from padconform.values.cell import REFERENCE_BACKEND, Cell
from padconform.values.errors import InputError
from padconform.values.op import Entry, Shape
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.stopped import Stopped
from padconform.values.verdict import Culprit

#: The time limit of each z3 query. Those on the shipped strategies take well under a second.
DEFAULT_SECONDS: Final = 20.0
#: Sets the solver's deadline: three queries for each claim and for overflow, and some to spare.
_MAX_QUERIES: Final = 15
#: Each worker loads its own copy of torch.
MAX_WORKERS: Final = 8
_WORST_FIRST: Final = (ProofStatus.REFUTED, ProofStatus.UNKNOWN, ProofStatus.PROVED)


def cases_for(pads: Pad | EveryPad) -> list[Case]:
    """Return the cases to prove, with and without a batch axis. Any valid dynamic sizes will do."""
    # The entry is how the pad is written. `EveryPad` reads its amounts from an input, to cover all.
    pad, entry = (
        (pads, Entry.ATEN)
        if isinstance(pads, Pad)
        else (Pad((2, 2) * pads.dims), Entry.RUN_TIME_PADS)
    )
    sizes = [1 + 2 * max(map(abs, side)) for _, side in sorted(pad.sides(pad.dims).items())]
    return [
        Case((*leading, *sizes), pad, dynamic=True, entry=entry)
        for leading in ((1, CHANNELS), (CHANNELS,))
    ]


class Prover:
    def __init__(self, toolchain: Toolchain, seconds: float) -> None:
        self._toolchain = toolchain
        self._runner = Runner(toolchain)
        self._seconds = seconds
        self._solver: Helper[SolverApi] = toolchain.host.keep(
            "solver", lambda: Helper("padconform.prove.solver", path=toolchain.host.path)
        )
        self._solver.start()
        toolchain.frontend.start()

    def prove(self, pad: Pad | EveryPad, strategies: Sequence[str]) -> list[Proof]:
        answers: dict[str, list[dict[Claim, SolverAnswer]]] = {name: [] for name in strategies}
        for case in cases_for(pad):  # The strategies share one export of it.
            for name in strategies:
                answers[name].append(self._ask(Cell(case, name, NO_SCHEDULE, REFERENCE_BACKEND)))
                self._solver.reset()  # z3 keeps every term, and earlier ones sway its search.
        return [self._combine(pad, name, answers[name]) for name in strategies]

    def _ask(self, cell: Cell) -> dict[Claim, SolverAnswer]:
        """Lower the pad to linalg, and return the answer of z3 on each claim."""
        pad = Pad(cell.case.op.margins)
        why_stopped, timeout = ReasonKind.NOT_LOWERED, self._toolchain.tools.timeout
        no_linalg = all_unknown(Reason(ReasonKind.NO_LINALG))
        if not recipe_of(cell.strategy).route.ends_in_linalg:  # Its way into IREE shows no linalg.
            return no_linalg
        try:
            lowered = self._runner.source.lower(cell)
            if lowered.to_linalg != "":  # A plug-in's strategy may lower to another dialect.
                return no_linalg
            why_stopped = ReasonKind.SOLVER_STOPPED
            may_empty = self._toolchain.frontend.call(timeout, FrontendApi.may_empty, pad.dims)
            timeout = max(timeout, _MAX_QUERIES * self._seconds)
            return self._solver.call(
                timeout, SolverApi.classify, lowered.ir, pad, may_empty, self._seconds
            )
        except Stopped as stopped:
            return all_unknown(Reason(why_stopped, first_line(stopped.message)))

    def _combine(
        self, pad: Pad | EveryPad, strategy: str, ranks: list[dict[Claim, SolverAnswer]]
    ) -> Proof:
        """Combine the answers for each input rank, keeping the worst, and replay refutations."""

        def badness(answer: SolverAnswer) -> tuple[int, bool, int]:
            shape = answer.shape or (1,)
            return _WORST_FIRST.index(answer.status), 0 in shape, prod(shape)

        worst = {claim: min((answers[claim] for answers in ranks), key=badness) for claim in Claim}
        replay_once = cache(partial(self._replay, pad, strategy))
        refutations, prover_wrong = {}, False
        for claim, answer in worst.items():
            if answer.shape is None:
                continue
            if replay := replay_once(answer.shape, answer.amounts):
                refutations[claim] = replace(
                    replay, what=clause(answer.reason), invalid=answer.invalid, pad=answer.amounts
                )
                continue
            prover_wrong, reason = (
                True,
                Reason(ReasonKind.REPLAY_PASSES, "", answer.shape, answer.reason),
            )
            worst[claim] = SolverAnswer(ProofStatus.UNKNOWN, reason)
        if (
            worst[Claim.VALUES].status is ProofStatus.PROVED
            and worst[Claim.BOUNDS].status is not ProofStatus.PROVED
        ):
            worst[Claim.VALUES] = SolverAnswer(
                ProofStatus.UNKNOWN, Reason(ReasonKind.VALUES_UNDEFINED)
            )
        return Proof(
            strategy=strategy,
            pad=pad.amounts if isinstance(pad, Pad) else (),
            every_pad_of=0 if isinstance(pad, Pad) else pad.dims,
            counterexample=next((refutation.shape for refutation in refutations.values()), None),
            values=worst[Claim.VALUES].status,
            bounds=worst[Claim.BOUNDS].status,
            guards=worst[Claim.GUARDS].status,
            refutations=refutations,
            unknown={
                claim: clause(answer.reason)
                for claim, answer in worst.items()
                if answer.status is ProofStatus.UNKNOWN
            },
            own_fault=prover_wrong,
        )

    def _replay(
        self, pad: Pad | EveryPad, strategy: str, shape: Shape, amounts: Shape
    ) -> Refutation | None:
        """Run a counterexample. Return None if it passes, which means that the prover is wrong."""
        try:
            proved = cases_for(pad)[0]
            case = replace(proved, shape=shape, op=Pad(amounts) if amounts else proved.op)
            cell = Cell(case, strategy, NO_SCHEDULE, REFERENCE_BACKEND)
        except InputError as error:
            return Refutation(shape, not_replayed=str(error))
        backend = load_backend(REFERENCE_BACKEND)
        verdict, command = self._runner.attempt_at(cell, shape), self._runner.command(cell, backend)
        # A culprit is who is at fault when no tool under test is.
        if verdict.culprit in (Culprit.MACHINE, Culprit.PADCONFORM):
            return Refutation(shape, command=command, not_replayed=verdict.message)
        return (
            Refutation(shape, replay=signature(verdict), command=command)
            if verdict.outcome.failed
            else None
        )


def prove_all(
    tools: Tools, pads: Mapping[Pad | EveryPad, Sequence[str]], seconds: float, workers: int
) -> Iterator[list[Proof]]:
    """Yield each pad's proofs under its strategies, in order.

    The work is in subprocesses, so threads can share it out.
    """
    idle: SimpleQueue[Prover] = SimpleQueue()

    def prove(pad: Pad | EveryPad) -> list[Proof]:
        prover = idle.get()
        try:
            return prover.prove(pad, pads[pad])
        finally:
            idle.put(prover)

    workers = min(workers, MAX_WORKERS, len(pads))
    with ExitStack() as stack:
        for _ in range(workers):
            idle.put(Prover(stack.enter_context(Toolchain(tools)), seconds))
        # Its threads are daemons, so that an interrupt does not wait for a proof.
        yield from stack.enter_context(ThreadPool(workers)).imap(prove, pads)

"""Whatever is proved of a mutated strategy holds under the JIT, with run-time verification."""

import random
import re
from collections import Counter
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from padconform.execute.backend import load_backend
from padconform.generate.spelling import parse_cell
from padconform.prove.api import SolverApi
from padconform.runs.proofs import Claim, ProofStatus
from padconform.support.process import Helper
from padconform.values.stopped import Stopped

INDEX_OP = r"(%\w+) = (arith\.(?:addi|subi|muli) %\w+, %\w+) : index"
SWAPS = {"addi": "subi", "subi": "addi", "minsi": "maxsi", "maxsi": "minsi", "slt": "sle"}
SWAPS |= {"sgt": "sge", "sge": "sgt", "sle": "slt"}


def detour(steps):
    """The result of an op goes through these, as %m0, to the same number or to poison."""

    def through(found, _):
        one, three = "%m1 = arith.constant 1 : index", "%m3 = arith.constant 3 : index"
        lines = [f"%m0 = {found[2]} : index", one, three, *steps[:-1], f"{found[1]} = {steps[-1]}"]
        return "\n".join(lines)

    return INDEX_OP, through


TIMES_3 = "%m4 = arith.muli %m0, %m3 : index"
#: What each looks for, and what it puts in the place of one find.
MUTATIONS = {
    "a constant": (
        r"(arith\.constant )(-?\d+)( : i)",
        lambda x, chance: f"{x[1]}{int(x[2]) + chance.choice([-1, 1])}{x[3]}",
    ),
    "an op": (rf"\b({'|'.join(SWAPS)})\b", lambda x, _: SWAPS[x[1]]),
    "the operands": (r"(arith\.\w+i) (%\w+), (%\w+)", lambda x, _: f"{x[1]} {x[3]}, {x[2]}"),
    "a slice": (r"\[(\d+), ", lambda x, _: f"[{int(x[1]) + 1}, "),
    "an assertion": (r"cf\.assert .*", lambda *_: ""),
    "an axis from the end": (
        r"(%\w+ = tensor\.dim %arg0), %c(\d)",
        lambda x, _: f"%m0 = arith.constant {int(x[2]) - 3} : index\n{x[1]}, %m0",
    ),
    "a flag": (
        INDEX_OP,
        lambda x, chance: f"{x[1]} = {x[2]} overflow<{chance.choice(['nsw', 'nuw'])}> : index",
    ),
    "an exact division": detour([TIMES_3, "arith.divsi %m4, %m3 exact : index"]),
    "an inexact one": detour(
        [TIMES_3, "%m5 = arith.addi %m4, %m1 : index", "arith.divsi %m5, %m3 exact : index"]
    ),
}


@pytest.fixture(scope="module")
def solver():
    with closing(Helper("padconform.prove.solver")) as made:
        yield made


@pytest.mark.parametrize("strategy", ["borders", "gather", "negative-stride", "affine-map"])
def test_a_mutant_that_is_proved_passes(runner, solver, strategy):
    cell = parse_cell(f"2x3x6_pad2.3_f32_dynamic/{strategy}/none/mlir-cpu")
    lowered, chance, seen = runner.source.lower(cell), random.Random(strategy), Counter()
    for name, (pattern, mutate) in MUTATIONS.items():
        places = list(re.finditer(pattern, lowered.ir))
        for found in chance.sample(places, min(2, len(places))):
            text = lowered.ir[: found.start()] + mutate(found, chance) + lowered.ir[found.end() :]
            try:
                claims = solver.call(120, SolverApi.classify, text, cell.case.op, False, 1)
            except Stopped as stopped:  # MLIR's verifier rejects it.
                if stopped.culprit:
                    raise
                continue
            proved = {claims[x].status for x in (Claim.VALUES, Claim.BOUNDS)} == {
                ProofStatus.PROVED
            }
            seen[proved] += 1
            if proved:
                mutant = replace(lowered, ir=text)
                source = SimpleNamespace(checks=runner.source.checks, lower=lambda *_, x=mutant: x)
                verdict = runner.attempt_from(source, cell, load_backend("mlir-cpu")).ending
                assert verdict.outcome == "pass", f"{name}: {verdict.message}\n{text}"
    assert min(seen[True], seen[False]) >= 2

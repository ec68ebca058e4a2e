"""Models cf.assert and scf.if in z3. `@models_op` registers an op."""

from typing import Any

import z3

from padconform.prove.dialects import models_op
from padconform.prove.machine import Frame
from padconform.prove.terms import NotModelled, Term, choose


@models_op("cf.assert", attributes=["msg"])
def _assertion(frame: Frame, op: Any, condition: Term) -> None:
    parent = op.parent
    while parent.name == "scf.if":
        parent = parent.parent
    if parent.name != "func.func":  # It would have to hold for every index.
        raise NotModelled(f"a cf.assert inside {parent.name}")
    # A proof checks the collected assertions. `reached` is the path condition of this block.
    frame.obligations.guards.append(z3.Implies(frame.reached, condition))


@models_op("scf.if")
def _branch(frame: Frame, op: Any, condition: Term) -> list[Any]:
    then_values, else_values = (
        frame.inner(taken).run(region.blocks[0]) if len(region.blocks) else []
        for taken, region in zip((condition, z3.Not(condition)), op.regions, strict=True)
    )
    return [choose(condition, *pair) for pair in zip(then_values, else_values, strict=True)]

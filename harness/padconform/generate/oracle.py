"""PyTorch eager: the only authority on values and on which inputs are valid."""

from contextlib import suppress
from math import ceil
from typing import Final

import numpy as np
import torch

from padconform.generate import inputs, sweep
from padconform.ops import program
from padconform.values.case import Case
from padconform.values.op import Shape
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array, Check

_REFUSALS: Final = (RuntimeError, IndexError, ValueError)


def checks(case: Case) -> list[Check]:
    """The checks of a case, smallest first. A case that eager refuses has that one check."""
    own = _blank(case.shape, case)
    try:
        x = program.apply(case, case.before, own)
        try:
            x = program.subject(case, x)
        except _REFUSALS as error:
            first = inputs.for_moving(case.shape, case.dtype)[:1]
            return [Check(first, None, str(error).splitlines()[0])]
        program.apply(case, case.after, x)
    except _REFUSALS as error:
        raise Stopped(
            Outcome.SKIPPED, f"eager refuses a neighbour, so no pad is tested: {error}"
        ) from None

    module = program.CaseModule(case)
    largest = _largest_exact_input(module) if case.arithmetic else None
    found = []
    for shape in sweep.candidates(case) if case.dynamic else [case.shape]:
        if largest is None:
            runs = inputs.for_moving(shape, case.dtype)
        else:
            runs = inputs.for_arithmetic(shape, case.dtype, largest)
        if shape == case.shape:
            found.append(Check(runs, _evaluate(module, runs)))
            continue
        with suppress(*_REFUSALS):  # A sweep holds the valid shapes only.
            found.append(Check(runs, _evaluate(module, runs)))
    return found


def _blank(shape: Shape, case: Case) -> torch.Tensor:
    return torch.zeros(shape, dtype=program.torch_dtype(case.dtype))


def _evaluate(module: program.CaseModule, runs: Array) -> Array:
    stored = torch.from_numpy(runs)
    typed = stored.view(program.torch_dtype(module.case.dtype))
    return np.array([module.forward(x).view(stored.dtype).numpy() for x in typed])


def _largest_exact_input(module: program.CaseModule) -> int:
    """No neighbour has a negative weight, so a constant input shows the program's gain."""
    level = 1024
    output = module.forward(torch.full(module.case.shape, float(level)))
    gain = max(1, ceil(float(output.max()) / level)) if output.numel() else 1
    largest = module.case.dtype.spec.exact // gain
    if largest < 4:
        raise Stopped(
            Outcome.SKIPPED, f"no input keeps these neighbours exact in {module.case.dtype}"
        )
    return largest

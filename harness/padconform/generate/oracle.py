"""Computes expected outputs with eager PyTorch, or with ONNX's reference if eager lacks the op.

A `Case` is a test program: the op under test, the ops around it (its neighbours) and an input.
A `Check` holds the inputs and expected outputs for one shape.
"""

from math import ceil, prod
from typing import Final

import numpy as np
import torch

from padconform.generate import sweep
from padconform.ops import program
from padconform.values.case import Case, Oracle
from padconform.values.inputs import Inputs
from padconform.values.stopped import Refusal, Stopped, exhaustion
from padconform.values.tensors import Array, Check
from padconform.values.verdict import Outcome

_REFUSALS: Final = (RuntimeError, IndexError, ValueError)
#: A check with more bytes than this is computed on demand. The largest model layer fits.
_MAX_HELD_BYTES: Final = 2**27


def checks(case: Case, reach: sweep.Reach | None = None) -> list[Check | Inputs]:
    """Return a case's inputs with their expected outputs, smallest shape first.

    If eager refuses the case, the only check holds that refusal. A check that is too large for
    memory is returned as its `Inputs`, and `expected` computes its outputs later. `reach` limits
    the shapes to those that the pad can get in a user's model.
    """
    try:
        bytes_per_call = _onnx_on_zeros(case) if case.entry.is_onnx else _eager_on_zeros(case)
    except Refusal as refusal:
        first_input = Inputs(case.shape, case.dtype).make(0)[None]
        return [Check(case.shape, first_input, None, refusal.message)]

    module = program.CaseModule(case)
    largest = inputs_of(case).largest
    results: list[Check | Inputs] = []
    shapes = sweep.candidates(case) if case.dynamic and reach is None else []
    for shape in shapes or sweep.within_reach(case, reach or {}):
        inputs = Inputs(shape, case.dtype, largest)
        if shape == case.shape and bytes_per_call * len(inputs) > _MAX_HELD_BYTES:
            results.append(inputs)
            continue
        stacked = inputs.stacked()
        try:
            outputs = np.array([_evaluate(module, array) for array in stacked])
        except _REFUSALS as error:
            if shape == case.shape or exhaustion(str(error)):
                raise
        else:  # Smaller shapes that the reference refuses are left out.
            results.append(Check(shape, stacked, outputs))
    return results


def inputs_of(case: Case) -> Inputs:
    largest = _largest_exact_input(program.CaseModule(case)) if case.arithmetic else None
    return Inputs(case.shape, case.dtype, largest)


def expected(case: Case, inputs: Inputs, input_index: int) -> Array:
    return _evaluate(program.CaseModule(case), inputs.make(input_index))


def _onnx_on_zeros(case: Case) -> int:
    """Evaluate an ONNX case on zeros, and return the bytes of its input and output together.

    ONNX does not oblige a runtime to refuse an invalid input, so such a case is skipped.
    """
    x = np.zeros(case.shape, case.dtype.spec.storage)
    try:
        return x.nbytes + _evaluate(program.CaseModule(case), x).nbytes
    except _REFUSALS as error:
        if exhaustion(str(error)):
            raise
        raise Stopped(
            Outcome.SKIPPED, f"ONNX settles neither an output nor an error for this input: {error}"
        ) from None


def _eager_on_zeros(case: Case) -> int:
    """Run a case in eager on zeros, and return the bytes of its input and output together.

    Raise `Refusal` if eager refuses the op under test.
    """
    x = torch.zeros(case.shape, dtype=program.torch_dtype(case.dtype))
    size, in_op_under_test = x.nbytes, False
    try:
        x = program.apply(case, case.before, x)
        in_op_under_test = True
        x = program.subject(case, x)  # Applies the op under test.
        if min(x.shape) < 0:  # With an empty batch, nothing in eager notices.
            raise ValueError(
                f"eager's output is too small: it has the negative size {list(x.shape)}"
            )
        in_op_under_test = False
        return size + program.apply(case, case.after, x).nbytes
    except _REFUSALS as error:
        if exhaustion(str(error)):
            raise
        if in_op_under_test:
            raise Refusal(Outcome.ERROR, str(error).partition("\n")[0]) from None
        raise Stopped(
            Outcome.SKIPPED, f"eager refuses a neighbour, so no pad is tested: {error}"
        ) from None


def _evaluate(module: program.CaseModule, array: Array) -> Array:
    if module.case.oracle is Oracle.ONNX:
        from padconform.support import onnx_graphs  # It takes a second, and few cases need it.

        return onnx_graphs.reference(module.case, array)
    stored = torch.from_numpy(array)
    typed = stored.view(program.torch_dtype(module.case.dtype))
    return np.ascontiguousarray(module.forward(typed).view(stored.dtype).numpy())


def _largest_exact_input(module: program.CaseModule) -> int:
    """Return the largest input value on which the program's arithmetic is exact.

    No neighbour has a negative weight, so a constant input shows the program's gain.
    """
    probe_value = 1024
    output = module.forward(torch.full(module.case.shape, float(probe_value)))
    gain = max(1, ceil(float(output.max()) / probe_value)) if output.numel() else 1
    largest = module.case.dtype.spec.exact // gain
    channel_size = prod(module.case.shape[2:])
    limits = (op.exact_up_to(channel_size) for op in module.case.neighbours if op.exact_up_to)
    largest = min((largest, *limits))
    if largest < 4:
        raise Stopped(
            Outcome.SKIPPED, f"no input keeps these neighbours exact in {module.case.dtype}"
        )
    return largest

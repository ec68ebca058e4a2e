"""Adds a second fault to a known wrong output, to check that no known fault hides the new one.

A `Finding` describes a known compiler fault, and excuses the failures that match its `scope`.
Its `witness_cell` is one small example test that shows the fault.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

import numpy as np

from padconform import pipeline
from padconform.cells.runner import Runner
from padconform.execute.backend import load_backend
from padconform.execute.calls import Calls
from padconform.findings.finding import Finding
from padconform.findings.matching import scopes_for
from padconform.judge.checks import judge
from padconform.judge.signature import signature
from padconform.selfcheck.scopes import PlantedFaults
from padconform.values.dtypes import DType
from padconform.values.stopped import Stopped
from padconform.values.tensors import Answer, Array, Output, lanes
from padconform.values.verdict import Verdict, fields_of

#: No element is made of this byte in every test input, so writing it changes some output.
_JUNK_BYTE: Final = 0x37


def _low_bit_flipped(output: Output, expected: Array, dtype: DType) -> Output:
    # `lanes` views each element's bits as an unsigned integer, or as two for a complex128.
    return output._replace(data=(lanes(output.array(dtype)) ^ 1).tobytes())


def _one_more_wrong(output: Output, expected: Array, dtype: DType) -> Output:
    """Overwrite the first correct element, or the last element if none is correct."""
    values = output.array(dtype).reshape(-1).copy()
    is_correct = (lanes(values) == lanes(expected.reshape(-1))).all(axis=-1)
    index = int(is_correct.argmax()) if is_correct.any() else len(values) - 1
    values[index : index + 1].view(np.uint8)[:] = _JUNK_BYTE
    return output._replace(data=values.tobytes())


_SECOND_FAULTS: Final[dict[str, Callable[[Output, Array, DType], Output]]] = {
    "the lowest bit of every element flipped": _low_bit_flipped,
    "one more element overwritten": _one_more_wrong,
    "a changed input besides": lambda output, *_: output._replace(input_changed=True),
}


def plant(finding: Finding, runner: Runner) -> PlantedFaults | None:
    """Plant second faults in the example test's wrong output, and report which are excused.

    Return None unless the test gives wrong values here, and the finding says in what ways the
    values may be wrong (`scope.wrong`). A result has `exceeds` only if it has wrong values.
    """
    if not any(scope.wrong for scope in finding.scope):
        return None
    cell = finding.witness_cell
    backend = load_backend(cell.backend)
    result = runner.run(cell, backend)[0]
    if not (result.exceeds and any(scope.wrong for scope in scopes_for(finding, result))):
        return None
    executor, timeout = runner.toolchain.executor(backend), runner.toolchain.tools.timeout
    checks = [  # A check holds the inputs of one shape, with their expected outputs.
        check for check in runner.source.checks(cell.case) if check.shape == result.failing_shape
    ]

    def run(module: bytes) -> list[Answer]:
        executor.load(module, timeout)
        calls = Calls(executor, module, cell.case.dtype, timeout, cell.case.further_inputs)
        return list(calls.answers([check.inputs for check in checks]))

    answers = pipeline.attempt(lambda: runner.source.lower(cell), executor, run, timeout).ending
    if isinstance(answers, Verdict) or isinstance(outputs := answers[0], Stopped):
        return None
    check, case, excused = checks[0], result.case, {}
    assert check.expected is not None
    for name, spoil in _SECOND_FAULTS.items():
        pairs = zip(outputs, check.expected, strict=True)
        verdict = judge(case, [check], [[spoil(*pair, case.dtype) for pair in pairs]])
        planted = replace(result, **fields_of(verdict), signature=signature(verdict))
        if excused_by := runner.known.classify(planted).finding:
            excused[f"{name} in {cell.id}"] = excused_by
    return PlantedFaults(len(_SECOND_FAULTS), excused)

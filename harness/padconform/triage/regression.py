"""Writes the regression test for a fault, in the style of the upstream suite that it is meant for.

Each test compares exact values, so that a wrong fix fails too. A test is kept only if it fails
because of the fault. One that runs IR must also pass when correct IR is substituted.

`fault.specimen` is the failing IR with its input (`source`) and outputs. To make a test more
demanding, this module varies the `Case`, which is the op with its input shape. An op's `margins`
are its pad amounts, in PyTorch's order, and a case's `neighbours` are the ops before and after it.
A `finding` is a known fault's entry, and `refusal` is eager PyTorch's error for an invalid input.
A result's `signature` summarises its failure, and its `blame` is the compilation step at fault.
"""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import cycle
from math import prod
from typing import Any, Final

import numpy as np

from padconform.diagnose.controls import EXACT
from padconform.execute.backend import Backend, load_backend
from padconform.findings.finding import Project
from padconform.triage.fault import Fault, fault_of
from padconform.triage.folder import E2E_TEST, IR, LIT_TEST, PYTHON_TEST, SECOND_TEST
from padconform.triage.reduce_ir import EditsApi, FaultChecker, editor
from padconform.triage.specimen import PrintableTensor
from padconform.triage.trial import WRONG_VALUES, Failure, run_test
from padconform.values.case import Case
from padconform.values.cell import STAND_INS
from padconform.values.dtypes import DType
from padconform.values.errors import InputError
from padconform.values.result import Result
from padconform.values.stopped import Stopped
from padconform.values.verdict import Diagnosis, Outcome, Stage

#: Pad amounts that differ between an axis's two sides. A 2 on each axis exposes a missed reversal.
_EVERY_SIDE: Final = (2, 1, 1, 2, 2, 1)
_OUT_OF_BOUNDS: Final = "Runtime op verification failed"
#: The most elements that one of IREE's CPU workgroups takes along an axis, by default.
_WORKGROUP: Final = 64
#: The most output elements in a test, which has to list every one.
_MAX_ELEMENTS: Final = 256
#: The configurations of torch-mlir's e2e suite that a wheel can run, by importer and dialect.
_CONFIGURATIONS: Final = {
    "fx_importer": {"linalg": "fx_importer", "TOSA": "fx_importer_tosa"},
    "onnx": {"linalg": "onnx", "TOSA": "onnx_tosa"},
}


def runs_on(backend: Backend) -> Backend:
    """Return the backend that runs a test. For a GPU, that is its simulation on the CPU."""
    return load_backend(STAND_INS[backend.name]) if backend.name in STAND_INS else backend


def _shows_fault(fault: Fault, test: str) -> bool:
    toolchain, backend = fault.runner.toolchain, runs_on(fault.backend)
    failures = (run_test(test, toolchain, backend, fault.timeout) for _ in range(fault.attempts))
    return any(failure and is_the_fault(fault, failure) for failure in failures)


def _passes(fault: Fault, test: str) -> bool:
    return not run_test(test, fault.runner.toolchain, runs_on(fault.backend), fault.timeout)


def is_the_fault(fault: Fault, failure: Failure) -> bool:
    """Return whether a test failed for the fault, and for nothing else."""
    result, output = fault.result, failure.output
    if result.outcome is Outcome.ERROR:  # A test has its own sizes, and so its own numbers.
        message, *fault_texts = (
            re.sub(r"\d+", "", text) for text in (output, fault.diagnostic, result.message[:40])
        )
        return any(text in message for text in filter(None, fault_texts))
    if "Traceback" in output and "AssertionError" not in output:
        return False
    if result.outcome.silent:  # It gave wrong values, or ran an invalid input.
        out_of_bounds = bool(result.stray_op) and _OUT_OF_BOUNDS in output
        return failure.outcome is Outcome.MISMATCH or out_of_bounds
    return failure.outcome is result.outcome


def for_iree(fault: Fault, context: dict[str, Any]) -> dict[str, str]:
    """Return, by file name, an IREE check test that shows the fault, or else a lit test."""
    fault = _over_several_workgroups(fault)
    # Each pair is a test, and the same test with correct IR in place of the failing IR.
    specimen, edits, pairs = fault.specimen, editor(fault.runner.toolchain), []
    tensors = [tensor for tensor in (specimen.source, specimen.expected) if tensor]
    if fault.is_plain_linalg and all(tensor.fits_inline or tensor.steps for tensor in tensors):
        function = edits.call(fault.timeout, EditsApi.tidy, specimen.ir)
        function = function.replace("func.func @main", "func.func private @subject", 1)
        types = edits.call(fault.timeout, EditsApi.types, specimen.ir)
        correct_ir = fault.render("right_answer.mlir", name="private @subject", types=types)
        render = partial(fault.render, "iree_check.mlir", types=types, **context)
        pairs.append((render(subject=function), render(subject=correct_ir)))
    custom_runtime = context["run_module"] or context["runs_foreign_code_here"]
    if not custom_runtime and all(tensor.fits_inline and tensor.plain for tensor in tensors):
        test, correct_ir = fault.render("iree_lit.mlir", **context), _right_main(fault)
        pairs.append((test, test.replace(specimen.ir.strip(), correct_ir)))
    usable = (test for test, fixed in pairs if _shows_fault(fault, test) and _passes(fault, fixed))
    return next(({LIT_TEST: test} for test in usable), {})


def _right_main(fault: Fault) -> str:
    """Return a linalg function that gives the expected values, or else refuses its input."""
    return fault.render("right_answer.mlir", name="@main", types=None)


def _over_several_workgroups(fault: Fault) -> Fault:
    """Enlarge the input of a dynamic program that does not compile, to span several workgroups.

    Such a program takes any input, and a tiny one tests little.
    """
    specimen, spec = fault.specimen, DType.F32.spec
    compiles = fault.result.stage is not Stage.COMPILE
    if compiles or not fault.is_plain_linalg or specimen.source.spec != spec:
        return fault
    toolchain = fault.runner.toolchain
    input_type, _ = editor(toolchain).call(fault.timeout, EditsApi.types, specimen.ir)
    sizes, shape = input_type.removeprefix("tensor<").split("x"), list(specimen.source.array.shape)
    if not (dynamic := [axis for axis in range(len(shape)) if sizes[axis] == "?"]):
        return fault
    shape[dynamic[-1]] += _WORKGROUP
    source = PrintableTensor(np.arange(1, prod(shape) + 1, dtype=spec.storage).reshape(shape), spec)
    expected = FaultChecker(toolchain, fault.backend, fault.result).reference_output(
        specimen.ir, source
    )
    if not (expected and expected.plain and expected.fits_inline):  # Sums could round otherwise.
        return fault
    return replace(fault, specimen=replace(specimen, source=source, expected=expected))


def for_mlir(fault: Fault) -> dict[str, str]:
    """Return, by file name, the Python tests for a fault that shows without IREE."""
    if not (test := _strongest_test(fault)):
        return {}
    second = _strongest_test(other) if (other := related_fault(fault)) else ""
    return {PYTHON_TEST: test} | ({SECOND_TEST: second} if second else {}) | _end_to_end(fault)


def related_fault(fault: Fault) -> Fault | None:
    """Find a failure that a fix of this one could miss: a crop of the other sides, or the 3d op."""
    case, op = fault.result.case, fault.result.case.op
    if not fault.finding or op.margins != op.argument:
        return None
    with suppress(InputError):  # Some ops, such as grid_sample, have no such form.
        if min(op.margins) < 0:
            return _cropping_the_other_sides(fault, fault.finding.id)
        if op.dims == 2 and not case.neighbours:
            return _as_the_3d_op(fault, fault.finding.id)
    return None


def _cropping_the_other_sides(fault: Fault, finding_id: str) -> Fault | None:
    """Return the fault with the opposite sides cropped, if it has the same cause there."""
    case, margins = fault.result.case, fault.result.case.op.margins
    if fault.refusal:  # The same amounts on the same sizes, so that the input stays invalid.
        # `index ^ 1` swaps the low and the high side of each axis.
        swapped = case.op.parse([margins[index ^ 1] for index in range(len(margins))])
        result = _rerun(fault, replace(case, op=swapped))
        return _fault_from(fault, result) if result.finding == finding_id else None
    result = _rerun(
        fault, _with_margins(case, [2 if margin < 0 else -1 for margin in margins], least=4)
    )
    return _fault_from(fault, result) if result.blame is fault.result.blame else None


def _as_the_3d_op(fault: Fault, finding_id: str) -> Fault | None:
    """Return the 3d op's fault, only if it fails in another way: else one fix would serve both."""
    case = fault.result.case
    shape = (*case.shape[:-2], 1, *case.shape[-2:])
    result = _rerun(fault, replace(case, op=case.op.parse([*case.op.margins, 0, 0]), shape=shape))
    fails_differently = result.signature != fault.result.signature and result.finding == finding_id
    return _fault_from(fault, result) if fails_differently else None


def _rerun(fault: Fault, case: Case) -> Result:
    return fault.runner.run(replace(fault.result.cell, case=case), fault.backend)[0]


def _fault_from(original: Fault, result: Result) -> Fault:
    return fault_of(original.runner, result, original.backend, original.finding)


def _with_margins(case: Case, margins: list[int], least: int) -> Case:
    """Return the case with these margins, and at least `least` elements on each padded axis."""
    shape = list(case.shape)
    for index in (index for index, amount in enumerate(margins) if amount):
        shape[-1 - index // 2] = max(shape[-1 - index // 2], least)
    return replace(case, op=case.op.parse(margins), shape=tuple(shape))


def _strongest_test(fault: Fault) -> str:
    """Return the most demanding variant of the test that still shows the fault; empty if none."""
    all_sides = _on_every_side(fault)
    for variant in filter(None, (all_sides and _at_full_shape(all_sides), all_sides, fault)):
        tests = {_python_test(tested): tested for tested in (_with_mixed_signs(variant), variant)}
        for test, tested in tests.items():
            if test and _shows_fault(variant, test) and _python_test_can_pass(tested):
                return test
    return ""


def _python_test_can_pass(fault: Fault) -> bool:
    """Return whether the test passes on correct IR. A PyTorch-only test is assumed to pass."""
    if fault.project is Project.PYTORCH and fault.source:
        return True
    correct_ir, valid = _right_main(fault), _valid_call(fault) if fault.refusal else None
    if fault.refusal:
        try:  # `EXACT` names the pad lowerings that are proved correct.
            correct_ir = fault.runner.source.lower(replace(fault.result.cell, strategy=EXACT[0])).ir
        except Stopped:
            return False
    test = fault.render("python_lit.py", valid=valid, inputs={IR: correct_ir}, from_python=False)
    return _passes(fault, test)


def _at_full_shape(fault: Fault) -> Fault | None:
    """Return the fault at the case's full shape. Its smallest failing shape is often square."""
    if fault.result.failing_shape in (None, fault.result.case.shape):
        return None
    return _if_small_enough(_fault_from(fault, replace(fault.result, failing_shape=None)))


def _if_small_enough(fault: Fault) -> Fault | None:
    expected = fault.specimen.expected
    return fault if expected and prod(expected.array.shape) <= _MAX_ELEMENTS else None


def _with_mixed_signs(fault: Fault) -> Fault:
    """Switch to an input of mixed signs. Small positive numbers would hide many a wrong formula."""
    if not fault.result.case.arithmetic or fault.refusal:
        return fault
    return _fault_from(fault, replace(fault.result, failing_input=-1))


def _python_test(fault: Fault) -> str:
    tensors = filter(None, (fault.specimen.source, fault.specimen.expected))
    if not all(tensor.fits_inline for tensor in tensors):
        return ""
    if fault.project is Project.PYTORCH and fault.source:
        return fault.render("pytorch_test.py", wrong_values=WRONG_VALUES)
    valid = _valid_call(fault) if fault.refusal else None
    return fault.render("python_lit.py", valid=valid, **fault.script_context)


def _on_every_side(fault: Fault) -> Fault | None:
    """Return the same fault with every border padded, since a fix could get any of them wrong."""
    op = fault.result.case.op
    if fault.refusal or op.margins != op.argument:
        return None
    with suppress(InputError):
        for wider in _wider_cases(fault.result.case):
            result = _rerun(fault, wider)
            same = (result.signature, result.blame) == (fault.result.signature, fault.result.blame)
            if same and (wider_fault := _if_small_enough(_fault_from(fault, result))):
                return wider_fault
    return None


def _wider_cases(case: Case) -> list[Case]:
    """Return variants of the case that pad every border.

    The first is not square and has two of each leading axis, so that a mix-up of axes shows.
    """
    margins = case.op.margins
    amounts = [old if old < 0 else new for old, new in zip(margins, cycle(_EVERY_SIDE))]
    if len(margins) > len(_EVERY_SIDE):  # Too many values to list, so the axes between stay.
        amounts[2:-2] = margins[2:-2]
    square = _with_margins(case, amounts, least=3)
    leading, (*padded, last) = square.shape[: -case.dims], square.shape[-case.dims :]
    oblong = (*padded, last + (last in padded))
    shapes = ((*(max(size, 2) for size in leading), *oblong), (*leading, *oblong), square.shape)
    return [replace(square, shape=shape) for shape in dict.fromkeys(shapes)]


def _valid_call(fault: Fault) -> tuple[PrintableTensor, PrintableTensor] | None:
    """Return a valid input and its output, to catch a fix that refuses every input."""
    case = fault.result.case
    if not case.dynamic:
        return None
    room = 2 + sum(map(abs, case.op.margins))
    axes = case.dynamic_axes
    shape = tuple(max(size, room) if axis in axes else size for axis, size in enumerate(case.shape))
    with suppress(InputError, Stopped):
        data = fault.runner.source.checks(replace(case, shape=shape))[-1]
        if data.expected is not None:
            spec = case.dtype.spec
            return PrintableTensor(data.inputs[0], spec), PrintableTensor(data.expected[0], spec)
    return None


def _end_to_end(fault: Fault) -> dict[str, str]:
    """Return a test for torch-mlir's e2e suite, if the error is beyond that suite's tolerance."""
    result = fault.result  # `ALTERED` means that values were changed, rather than misplaced.
    wrong = result.outcome is Outcome.MISMATCH and result.diagnosis is not Diagnosis.ALTERED
    if not (wrong and fault.script_context["from_python"]) or result.case.dynamic:
        return {}
    fault = _on_every_side(fault) or fault  # Through ONNX, a 2d pad of one axis is the 1d op.
    for importer, names in _CONFIGURATIONS.items():
        if name := names.get(fault.route.dialect):
            test = fault.render("python_lit.py", valid=None, path=importer, **fault.script_context)
            failure = run_test(test, fault.runner.toolchain, fault.backend, fault.timeout)
            if (
                failure
                and failure.outcome is Outcome.MISMATCH
                and "Traceback" not in failure.output
            ):
                return {E2E_TEST: fault.render("torch_e2e.py", configuration=name)}
    return {}

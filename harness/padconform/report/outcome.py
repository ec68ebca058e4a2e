"""Describes the result of one test in sentences.

In the printed text, a "cell" is a test, a "sweep" is the input shapes that a dynamic test runs on,
a "finding" is the entry for a known fault, and a "strategy" is one way to lower the pad.
"""

from typing import Final

from padconform.support.text import count, listing
from padconform.values.case import Case, shape_text
from padconform.values.result import Blame, Result
from padconform.values.verdict import Culprit, Diagnosis, Outcome, Stage

_DURING: Final = {Stage.LOWER: "lowering it", Stage.COMPILE: "compiling it"}
AT_FAULT: Final = {
    Blame.LOWERING: "the lowering to linalg",
    Blame.SCHEDULE: "the MLIR transformation that followed lowering",
    Blame.BACKEND: "the backend's compiler or runtime",
    Blame.HARNESS: "padconform, or this machine and its set-up",
}
_DIAGNOSIS_TEXT: Final[dict[Diagnosis | None, str]] = {
    Diagnosis.NOT_REVERSED: "what should be reversed is not",
    Diagnosis.SHIFTED: "elements are read from a shifted place",
    Diagnosis.EDGE_REPEATED: "the border repeats the edge",
    Diagnosis.FILLED: "a border is filled with one element",
    Diagnosis.WRONG_PLANE: "elements come from the wrong batch or channel",
    Diagnosis.PACKED: "a slice is read as if it were contiguous",
    Diagnosis.NOT_FROM_INPUT: "elements were never written, or were read from outside the input",
    Diagnosis.ALTERED: "the bits of some values have changed",
    Diagnosis.WRONG_SHAPE: "the output has the wrong shape",
    Diagnosis.WRONG_DTYPE: "the output has the wrong type",
    Diagnosis.INPUT_CHANGED: "it changed its input",
    Diagnosis.CONSTANT: "the output has one value throughout",
}
#: Descriptions of the ops before or after the pad whose names do not say what they are.
_NEARBY_OP_TEXT: Final = {
    **dict.fromkeys(("conv", "conv7", "conv9", "wide3", "wide7"), "a convolution"),
    **dict.fromkeys(("rowconv", "colconv", "depthwise"), "a depthwise convolution"),
    **dict.fromkeys(("norm", "barenorm"), "an instance normalisation"),
    **dict.fromkeys(("flip1", "flip2", "flip3"), "a flip"),
    **dict.fromkeys(("cat", "catc"), "a concatenation"),
    **dict.fromkeys(("slice", "crop"), "a slice"),
    **dict.fromkeys(("pad", "padrows"), "a second pad"),
    "strided": "a strided convolution",
    "dilated": "a dilated convolution",
    "step": "a slice with a step",
    "hwc": "a transpose from NHWC",
    "scale": "a doubling",
    "sub": "a subtraction",
    "leaky": "a leaky ReLU",
    "frames": "an STFT's framing",
    "fanout": "a pool and a second consumer",
}
#: In the order of PyTorch's argument.
_SIDES: Final = ("left", "right", "top", "bottom", "front", "back")


def case_sentences(case: Case) -> str:
    """Describe a case (a test program and its input): its op, shape, type and nearby ops."""
    op, shape = case.op, shape_text(case.shape)
    amounts = f"with the argument {op.argument}"
    if op.argument_names and isinstance(op.argument, tuple):
        named = zip(op.argument_names, op.argument, strict=False)
        amounts = f"with {listing(f'{name} {value}' for name, value in named)}"
    elif op.margins == op.argument:
        amounts = f"by {list(op.margins)}, which is a pair for each axis, last axis first"
        if len(op.margins) <= len(_SIDES):
            sided = zip(op.margins, _SIDES, strict=False)
            amounts = f"by {listing(f'{amount} {side}' for amount, side in sided)}"
    sentences = [
        f"This case is {op.title}, {amounts}. Its input is {case.dtype}, of the shape {shape}."
    ]
    if case.dynamic:
        sizes = (
            "?" if axis in case.dynamic_axes else str(size) for axis, size in enumerate(case.shape)
        )
        sentences.append(f"It is compiled for {'x'.join(sizes)}, so smaller shapes run too.")
    if case.entry.is_onnx:
        sentences.append("It is written as an ONNX graph.")
    sides = (("Before", case.before), ("After", case.after))
    for side, ops in sides:
        words = ", then ".join(_NEARBY_OP_TEXT.get(name, name) for name in ops)
        sentences += [f"{side} it comes {words}."] if ops else []
    return " ".join(sentences)


def shapes_compared(result: Result) -> str:
    if result.checks == 1 and not result.shapes_run:
        return f"the input shape {shape_text(result.failing_shape or result.case.shape)}"
    which = result.shapes_run or f"of those up to {shape_text(result.case.shape)}"
    return f"{count(result.checks, 'input shape')} ({which})"


def outcome_sentence(result: Result) -> str:
    outcome, reference = result.outcome, result.case.oracle
    failing = shape_text(result.failing_shape or result.case.shape)
    shapes_note = f" The sweep ran {result.shapes_run}." if result.shapes_run else ""
    if outcome is Outcome.PASS and result.refusals:
        when = "at export" if result.stage is Stage.LOWER else "at run time"
        return f"PyTorch refuses this input, and the toolchain rightly refused it too, {when}."
    if outcome is Outcome.PASS:
        return f"The output equals that of {reference} bit for bit on {shapes_compared(result)}."
    if outcome is Outcome.MISMATCH and result.stray_op:
        return f"On the input shape {failing}, a {result.stray_op} goes out of bounds.{shapes_note}"
    if outcome is Outcome.MISMATCH:
        wrong = _DIAGNOSIS_TEXT.get(result.diagnosis, "the output is wrong")
        return f"It ran with no error on the input shape {failing}, and {wrong}.{shapes_note}"
    if outcome is Outcome.ACCEPTED:
        return f"It ran the input shape {failing}, which PyTorch refuses."
    if outcome is Outcome.COMPILED and result.device:
        return "It compiled, but it has something that the stand-in for a GPU does not model."
    if outcome is Outcome.COMPILED:
        return "It compiled, but there was no device to run it on."
    if outcome is Outcome.SKIPPED:
        return "It was skipped, so nothing was tested."
    return f"A tool {outcome.phrase} while {_DURING.get(result.stage, 'running it')}.{shapes_note}"


def remarks(result: Result) -> list[str]:
    """Return caveats on a test's outcome. Each sentence says what the field beside it means."""
    example = "This cell is the recorded example of the known fault"
    listed = "has no line for it" if result.listed is Outcome.PASS else f"says: {result.listed}"
    conditions = {
        f"That is unexpected, since the list of expected failures {listed}.": (
            result.listed and result.fails_run
        ),
        f"{example} {result.fixed}, and it passes, so that fault is fixed. "
        "`padconform findings update` records that.": result.fixed,
        f"{example} {result.unshown}, and does not show it.": result.unshown,
        "This cell got further in the published run, so no known fault may excuse it.": (
            result.passed_on_record
        ),
        f"It looks like the known fault {result.worse_than}, but has wrong elements that the "
        "finding does not describe.": result.worse_than,
        f"How it ends is chance, since MLIR's JIT shows this of its IR: {result.undefined}": (
            result.undefined not in ("", result.signature)
        ),
        f"Under MLIR's JIT the same IR fails in another way: {result.fault_in_ir}": (
            result.fault_in_ir
        ),
        "So your strategy's IR is wrong, whatever IREE adds. Fix that first.": (
            result.fault_in_ir and result.culprit is Culprit.STRATEGY
        ),
    }
    return [sentence for sentence, holds in conditions.items() if holds]

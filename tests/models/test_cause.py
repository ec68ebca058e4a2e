"""What is said to be the cause of a whole model's failure, given how its controls end."""

import numpy as np
import pytest

from padconform.lower.routes import lowering_of
from padconform.models.cause import Cause, WholeRun, explain
from padconform.values.dtypes import DType
from padconform.values.result import Culprit, Diagnosis, Outcome, Stage, Verdict
from padconform.values.tensors import Tensor

ENDINGS = {
    "passes": Verdict(outcome=Outcome.PASS, stage=Stage.COMPARE),
    "hangs": Verdict(outcome=Outcome.TIMEOUT, stage=Stage.COMPILE),
    "no disk": Verdict(outcome=Outcome.ERROR, stage=Stage.COMPILE, culprit=Culprit.MACHINE),
}
WRONG = Verdict(outcome=Outcome.MISMATCH, stage=Stage.COMPARE, diagnosis=Diagnosis.NO_PATTERN)


def explained(ending, controls, strategy="generic", alone=(), can_rewrite=False):
    """An ending is a key of `ENDINGS`, a wrong output, or else the compiler's message."""

    def run(lowering, how):
        if isinstance(how, float):
            return WholeRun(lowering, "cpu", WRONG, [Tensor(np.float32([how]), DType.F32.spec)])
        error = Verdict(outcome=Outcome.ERROR, stage=Stage.COMPILE, message=how)
        return WholeRun(lowering, "cpu", ENDINGS.get(how, error))

    tried, left = [], list(controls)

    def again(lowering):
        tried.append(lowering.pads_by or "rewritten")
        return run(lowering, left.pop(0))

    found = explain(run(lowering_of(strategy), ending), again, alone, can_rewrite, lambda: 1e-3)
    assert left == []
    return found.cause, tried


@pytest.mark.parametrize(
    ("ending", "controls", "cause"),
    [
        ("passes", [], None),
        ("no disk", [], Cause.UNKNOWN),
        ("no tanh", ["passes"], Cause.PADS),
        ("no tanh", ["no tanh", "passes"], Cause.PADS),
        ("no tanh", ["no tanh", "no tanh"], Cause.NOT_PADS),
        ("no tanh", ["no tanh", "no exp"], Cause.UNKNOWN),
        ("no reflection_pad3d", ["no tanh", "no tanh"], Cause.PADS_AND_MORE),
        ("no reflection_pad3d", ["no reflection_pad3d"] * 2, Cause.PADS),
        (1.0, [1.0, 1.0001], Cause.NOT_PADS),
        (1.0, [2.0, 2.0], Cause.UNKNOWN),
        ("hangs", ["passes"], Cause.PADS),
        ("hangs", ["hangs"], Cause.UNKNOWN),
    ],
)
def test_the_cause_follows_from_the_controls(ending, controls, cause):
    assert explained(ending, controls)[0] is cause


def test_a_failure_that_a_pad_has_alone_is_the_pads():
    alone = {"error at compile: no strides"}
    assert explained("no strides", ["no tanh"] * 2, alone=alone)[0] is Cause.PADS_AND_MORE


@pytest.mark.parametrize(
    ("strategy", "ending", "can_rewrite", "tried"),
    [
        ("generic", "no tanh", True, ["borders", "gather", "rewritten"]),
        ("borders", "no tanh", False, ["gather"]),
        ("generic", "hangs", True, ["rewritten"]),
        ("iree-importer", "no tanh", True, ["rewritten"]),
        ("tosa", "no tanh", False, []),
    ],
)
def test_a_control_is_one_that_the_route_and_the_format_allow(strategy, ending, can_rewrite, tried):
    assert explained(ending, [ending] * len(tried), strategy, can_rewrite=can_rewrite)[1] == tried


def test_with_no_control_the_cause_is_not_known():
    assert explained("no tanh", [], "iree-importer")[0] is Cause.UNKNOWN

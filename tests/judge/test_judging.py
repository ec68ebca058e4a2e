from dataclasses import replace

import numpy as np
import pytest

from padconform.judge.checks import judge, stopped_at
from padconform.ops.pad import Pad
from padconform.values import inputs
from padconform.values.case import Case
from padconform.values.dtypes import DType
from padconform.values.result import Diagnosis, Outcome, Stage
from padconform.values.stopped import Stopped
from padconform.values.tensors import Check, Output, lanes, numbers

CASE = Case((1, 4, 5), Pad((2, 0, 1, 0)))
TOO_LARGE = "Argument #4: Padding size should be less than the corresponding input dimension"


def probe_of(shape=CASE.shape):
    runs = inputs.for_moving(shape, DType.F32)
    return Check(runs, np.pad(runs, [(0, 0), (0, 0), (1, 0), (2, 0)], mode="reflect"))


def outputs(arrays, **changes):
    return [replace(Output(a.shape, "f32", a.tobytes()), **changes) for a in arrays]


@pytest.mark.parametrize("dtype", DType)
def test_every_input_element_differs_from_every_other_and_from_zero(dtype):
    *identities, _ = inputs.for_moving((70_000,), dtype)
    assert (numbers(np.array(identities), dtype) != 0).all()
    assert len(np.unique(np.hstack(list(lanes(np.array(identities)))), axis=0)) == 70_000


def test_even_a_small_input_holds_awkward_bits():
    bits = set(lanes(inputs.for_moving((6,), DType.F32)[-1]).ravel().tolist())
    assert {0x80000000, 0x7F800001, 1} <= bits


def test_equal_bits_pass_though_they_hold_nans():
    probe = probe_of()
    assert np.isnan(probe.expected).any()
    verdict = judge(CASE, [probe], [outputs(probe.expected)])
    assert (verdict.outcome, verdict.checks, verdict.refusals) == (Outcome.PASS, 1, 0)


@pytest.mark.parametrize(
    ("changes", "diagnosis"),
    [
        ({"element": "i32"}, Diagnosis.WRONG_DTYPE),
        ({"shape": (1, 7, 5)}, Diagnosis.WRONG_SHAPE),
        ({"input_changed": True}, Diagnosis.INPUT_CHANGED),
    ],
)
def test_the_right_bytes_are_not_enough(changes, diagnosis):
    probe = probe_of()
    verdict = judge(CASE, [probe], [outputs(probe.expected, **changes)])
    assert (verdict.outcome, verdict.diagnosis) == (Outcome.MISMATCH, diagnosis)


def test_a_mismatch_says_how_many_where_what_and_why():
    probe = probe_of()
    actual = probe.expected.copy()
    actual[..., 1:4, :2] = actual[..., 1:4, 1::-1]
    assert judge(CASE, [probe], [outputs(actual)]).message.splitlines()[:3] == [
        "6 of 35 elements differ",
        "left border, rows 1 to 3, columns 0 to 1: not reversed; "
        "column 0 holds input column 1, expected 2",
        "at [0, 1, 0]: expected 3, found 2",
    ]


def test_a_shuffle_is_said_to_have_no_pattern():
    probe = probe_of()
    order = np.random.default_rng(0).permutation(35)
    actual = probe.expected.reshape(2, -1)[:, order].reshape(probe.expected.shape)
    verdict = judge(CASE, [probe], [outputs(actual)])
    assert verdict.diagnosis is Diagnosis.NO_PATTERN
    assert "no pattern fits" in verdict.message


def test_a_sweep_reports_its_worst_outcome_at_its_smallest_shape():
    probes = [probe_of((1, 4, width)) for width in (3, 4, 5, 6)]
    answers = [
        Stopped(Outcome.ERROR, "an error"),
        outputs(probes[1].expected),
        *(outputs(np.zeros_like(probe.expected)) for probe in probes[2:]),
    ]
    verdict = judge(CASE, probes, answers)
    assert (verdict.outcome, verdict.failing_shape, verdict.checks) == (
        Outcome.MISMATCH,
        (1, 4, 5),
        3,
    )
    assert verdict.also == {"error at run: an error": (1, 4, 3)}
    assert "smallest failing shape 1x4x5; 3 of 4 shapes failed" in verdict.message


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        (Stopped(Outcome.ERROR, "FAILED_PRECONDITION; Left padding too large"), Outcome.PASS),
        (Stopped(Outcome.ERROR, "failed to legalize operation"), Outcome.ERROR),
        (Stopped(Outcome.ERROR, "output is too small"), Outcome.ERROR),
        (Stopped(Outcome.CRASH, "killed by SIGABRT: padding too large"), Outcome.CRASH),
        (outputs(probe_of().expected), Outcome.ACCEPTED),
    ],
)
def test_an_invalid_input_passes_only_if_refused_for_eagers_reason(answer, outcome):
    verdict = judge(CASE, [Check(probe_of().inputs, None, TOO_LARGE)], [answer])
    assert (verdict.outcome, verdict.checks) == (outcome, 0)
    assert verdict.refusals == (outcome is Outcome.PASS)


def test_a_compile_error_that_quotes_the_guard_is_no_refusal():
    quoting = Stopped(Outcome.ERROR, 'failed to legalize "cf.assert" {msg = "padding too large"}')
    assert stopped_at(Stage.COMPILE, quoting, TOO_LARGE).outcome is Outcome.ERROR


def test_a_refusal_of_a_valid_input_is_an_error():
    assert judge(CASE, [probe_of()], [Stopped(Outcome.ERROR, TOO_LARGE)]).outcome is Outcome.ERROR

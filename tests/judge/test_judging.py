import numpy as np
import pytest

from padconform.judge.checks import judge, stopped_at
from padconform.ops.pad import Pad
from padconform.support.text import first_line
from padconform.values.case import Case
from padconform.values.dtypes import DType
from padconform.values.inputs import NOWHERE, Inputs
from padconform.values.stopped import Refusal, Stopped, own_fault
from padconform.values.tensors import Check, OnDemand, Output, lanes, numbers
from padconform.values.verdict import Culprit, Diagnosis, Outcome, Stage

CASE = Case((1, 4, 5), Pad((2, 0, 1, 0)))
TOO_LARGE = "Argument #4: Padding size should be less than the corresponding input dimension"


def check_of(shape=CASE.shape):
    runs = Inputs(shape, DType.F32).stacked()
    return Check(shape, runs, np.pad(runs, [(0, 0), (0, 0), (1, 0), (2, 0)], mode="reflect"))


def outputs(arrays, **changes):
    return [Output(a.shape, "f32", a.tobytes())._replace(**changes) for a in arrays]


@pytest.mark.parametrize("dtype", DType)
def test_every_input_element_differs_from_every_other_and_from_zero(dtype):
    *identities, _ = Inputs((70_000,), dtype).stacked()
    assert (numbers(np.array(identities), dtype) != 0).all()
    assert len(np.unique(np.hstack(list(lanes(np.array(identities)))), axis=0)) == 70_000


def test_even_a_small_input_holds_awkward_bits():
    bits = set(lanes(Inputs((6,), DType.F32).stacked()[-1]).ravel().tolist())
    assert {0x80000000, 0x7F800001, 1} <= bits


def test_equal_bits_pass_though_they_hold_nans():
    check = check_of()
    assert np.isnan(check.expected).any()
    verdict = judge(CASE, [check], [outputs(check.expected)])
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
    check = check_of()
    verdict = judge(CASE, [check], [outputs(check.expected, **changes)])
    assert (verdict.outcome, verdict.diagnosis) == (Outcome.MISMATCH, diagnosis)


def test_a_mismatch_says_how_many_where_what_and_why():
    check = check_of()
    actual = check.expected.copy()
    actual[..., 1:4, :2] = actual[..., 1:4, 1::-1]
    assert judge(CASE, [check], [outputs(actual)]).message.splitlines()[:3] == [
        "6 of 35 elements differ",
        "left border, rows 1 to 3, columns 0 to 1: not reversed; "
        "column 0 holds input column 1, expected 2",
        "at [0, 1, 0]: expected 3, found 2",
    ]


def test_a_shuffle_is_said_to_have_no_pattern():
    check = check_of()
    order = np.random.default_rng(0).permutation(35)
    actual = check.expected.reshape(2, -1)[:, order].reshape(check.expected.shape)
    verdict = judge(CASE, [check], [outputs(actual)])
    assert verdict.diagnosis is Diagnosis.NO_PATTERN
    assert "no pattern fits" in verdict.message


def test_a_sweep_reports_its_worst_outcome_at_its_smallest_shape():
    checks = [check_of((1, 4, width)) for width in (3, 4, 5, 6)]
    answers = [
        Stopped(Outcome.ERROR, "an error"),
        outputs(checks[1].expected),
        *(outputs(np.zeros_like(check.expected)) for check in checks[2:]),
    ]
    verdict = judge(CASE, checks, answers)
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
        (Refusal(Outcome.ERROR, "FAILED_PRECONDITION; Left padding too large"), Outcome.PASS),
        (Stopped(Outcome.ERROR, "failed to legalize operation"), Outcome.ERROR),
        (Refusal(Outcome.ERROR, "output is too small"), Outcome.ERROR),
        (Stopped(Outcome.CRASH, "killed by SIGABRT: padding too large"), Outcome.CRASH),
        (outputs(check_of().expected), Outcome.ACCEPTED),
    ],
)
def test_an_invalid_input_passes_only_if_refused_for_eagers_reason(answer, outcome):
    verdict = judge(CASE, [Check(CASE.shape, check_of().inputs, None, TOO_LARGE)], [answer])
    assert (verdict.outcome, verdict.checks) == (outcome, 0)
    assert verdict.refusals == (outcome is Outcome.PASS)


def test_a_compile_error_that_quotes_the_guard_is_no_refusal():
    quoting = Stopped(Outcome.ERROR, 'failed to legalize "cf.assert" {msg = "padding too large"}')
    assert stopped_at(Stage.COMPILE, quoting, TOO_LARGE).outcome is Outcome.ERROR


def test_a_refusal_of_a_valid_input_is_an_error():
    assert judge(CASE, [check_of()], [Refusal(Outcome.ERROR, TOO_LARGE)]).outcome is Outcome.ERROR


@pytest.mark.parametrize("stage", Stage)
def test_an_error_that_only_mentions_a_reason_is_no_refusal(stage):
    error = Stopped(Outcome.ERROR, "Trying to create tensor with negative dimension")
    assert (
        stopped_at(stage, error, "numel: integer multiplication overflow").outcome is Outcome.ERROR
    )


@pytest.mark.parametrize(
    ("got", "guard", "refusals"),
    [
        ("1, 0, 3", "only the batch may be empty", 1),
        ("1, 0, 3", "wrong rank for this pad", 0),
        ("1, 1, 1, 3, 3", "wrong rank for this pad", 1),
        ("1, 1, 1, 3, 3", "only the batch may be empty", 0),
    ],
)
def test_a_wrong_rank_is_not_an_empty_axis(got, guard, refusals):
    eager = f"Expected 3D or 4D (batch mode) tensor with possibly 0 batch size, but got: [{got}]"
    assert stopped_at(Stage.RUN, Refusal(Outcome.ERROR, guard), eager).refusals == refusals


def test_every_wrong_shape_of_a_sweep_is_classified_with_its_traits():
    checks = [check_of(shape) for shape in ((1, 4, 3), (1, 4, 4), (1, 4, 5), (1, 300, 300))]
    answers = [np.zeros_like(check.expected) for check in checks]
    answers[2] += 777
    verdict = judge(CASE, checks, map(outputs, answers))
    assert verdict.others == (
        ("mismatch at compare: one value throughout", (1, 4, 5)),
        (f"mismatch at compare: {Diagnosis.NOT_FROM_INPUT}", (1, 300, 300)),
    )
    assert verdict.also == {"mismatch at compare: one value throughout": (1, 4, 5)}


@pytest.mark.parametrize("dtype", DType)
def test_an_elements_values_give_back_its_position(dtype):
    inputs = Inputs((70_000,), dtype)
    values = inputs.stacked()
    assert (inputs.positions(values) == np.arange(70_000)).all()
    values[0] = 0
    assert (inputs.positions(values) == NOWHERE).all()


def test_outputs_made_on_demand_are_judged_as_those_held_whole():
    check = check_of((1, 700, 700))
    actual = outputs(check.expected[..., ::-1])
    lazy = check._replace(expected=OnDemand(len(actual), check.expected.__getitem__))
    verdict = judge(CASE, [lazy], [OnDemand(len(actual), actual.__getitem__)])
    assert verdict == judge(CASE, [check], [actual])
    assert "from a sample of" in verdict.message


def test_a_fault_of_the_machine_later_in_a_sweep_is_still_the_machines():
    answers = [Stopped(Outcome.ERROR, "an error"), own_fault(MemoryError())]
    assert judge(CASE, [check_of((1, 4, 3)), check_of()], answers).culprit is Culprit.MACHINE


@pytest.mark.parametrize(
    ("pad", "left", "right", "diagnosis"),
    [
        ((4, 3), [4, 4, 4, 4], [7, 7, 7], Diagnosis.FILLED),
        ((4, 2), [4, 4, 4, 4], [7, 7], Diagnosis.FILLED),
        ((4, 3), [4, 3, 2, 1], [2, 2, 2], Diagnosis.FILLED),
        ((2, 1), [3, 3], [7], Diagnosis.NO_PATTERN),
        ((4, 3), [0, 0, 0, 0], [8, 8, 8], Diagnosis.EDGE_REPEATED),
        ((4, 3), [4, 4, 4, 1], [7, 6, 5], Diagnosis.NO_PATTERN),
        ((4, 3), [4, 4, 4, 4], [5, 2, 7], Diagnosis.NO_PATTERN),
    ],
)
def test_a_border_is_filled_only_if_all_of_it_holds_one_element(pad, left, right, diagnosis):
    runs = Inputs((2, 9), DType.F32).stacked()
    check = Check((2, 9), runs, np.pad(runs, [(0, 0), (0, 0), pad], mode="reflect"))
    actual = runs[..., [*left, *range(9), *right]]
    verdict = judge(Case((2, 9), Pad(pad)), [check], [outputs(actual)])
    assert verdict.diagnosis is diagnosis
    if left == [4, 4, 4, 4]:
        said = "left border, columns 1 to 3: filled with one element; column 1 holds input column 4"
        assert said in verdict.message


def test_python_objects_in_a_message_read_as_people_write_them():
    said = "target=<function sym_min at 0x7f3a>, <built-in function mod>, index np.int64(0)\nmore"
    assert first_line(said) == "target=sym_min, mod, index 0"


def test_wrong_values_of_a_pad_of_rank_one_are_a_mismatch(check, faulty_runner):
    result = check("5_pad2.0_f32_onnx/negative-stride/none/iree-cpu", faulty_runner)
    assert (result.outcome, result.culprit) == ("mismatch", None)

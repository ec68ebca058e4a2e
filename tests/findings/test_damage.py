"""A finding excuses the wrong elements that it describes, and one fault however it ends."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import VERSIONS, published, result, stored, tampering

from padconform.findings.file import applicable, load_findings
from padconform.findings.finding import NOT_MATCHED_BY_WILDCARD
from padconform.findings.known import KnownFaults
from padconform.generate.spelling import parse_case
from padconform.judge import compare
from padconform.judge.checks import judge
from padconform.runs import store
from padconform.runs.changes import Change
from padconform.runs.changes import compare as changes_between
from padconform.support.files import FINDINGS
from padconform.values.result import Blame
from padconform.values.tensors import Output
from padconform.values.verdict import Diagnosis, MismatchLimit, Outcome

SHIPPED = load_findings(FINDINGS)
KNOWN = KnownFaults(applicable(None, VERSIONS))
OUT_OF_BOUNDS = "2x2x6x7_pad0.0.2.-1_f32/generic/none/iree-cpu"


def changes(folder, old, new, **newer):
    runs = stored(folder / "old", [old]), stored(folder / "new", [new], **newer)
    return [group.kind for group in changes_between(*map(store.load, runs)).groups]


def compares_values(scope):
    by_name = (*NOT_MATCHED_BY_WILDCARD, Diagnosis.OUT_OF_BOUNDS)
    return any(
        signature.outcome is Outcome.MISMATCH and signature.diagnosis not in by_name
        for signature in scope.parsed
    )


def test_every_shipped_scope_of_wrong_values_says_which_or_why_it_cannot():
    scopes = [(x.id, scope) for x in SHIPPED for scope in x.scope if compares_values(scope)]
    assert [name for name, scope in scopes if not (scope.wrong or scope.unpredictable)] == []
    assert scopes


def test_a_compiler_that_flips_a_bit_is_not_taken_for_altered_nans(
    check, runner_with, toolchain, tmp_path
):
    cell = "1x16x37x45_pad1.1.1.1_f16/decomposed/none/iree-cpu"
    flipping = tampering(tmp_path, toolchain, "flip_low_bit_of_halves")
    old, new = (check(cell, runner_with(KNOWN, iree_compile=x)) for x in (None, flipping))
    assert (old.finding, new.finding) == ("decomposition-alters-nans", None)
    assert (new.signature, new.worse_than) == (old.signature, old.finding)
    assert changes(tmp_path, old, new) == [Change.REGRESSION]


def _swap_ends(output):
    output[..., [0, -1]] = output[..., [-1, 0]]


def _set(at, value):
    return lambda output: output.__setitem__((..., at), value)


@pytest.mark.parametrize(
    ("case", "spoil", "kept", "broken"),
    [
        (
            "1x9_pad2.2_f32",
            _swap_ends,
            [MismatchLimit.BORDERS, MismatchLimit.MISPLACED],
            [MismatchLimit.ZEROS],
        ),
        (
            "1x9_pad2.2_f32",
            _set(5, 0),
            [MismatchLimit.ZEROS],
            [MismatchLimit.BORDERS, MismatchLimit.MISPLACED],
        ),
        ("1x9_pad0.1_u8", _set(-1, 0), [MismatchLimit.LAST_WORD], [MismatchLimit.MIRRORED]),
        (
            "1x9_pad0.1_u8",
            _set(1, 0),
            [MismatchLimit.MIRRORED],
            [MismatchLimit.LAST_WORD, MismatchLimit.SHIFTED],
        ),
        ("1x9_pad2.2_f32_before.view", _set(0, 0), [MismatchLimit.ZEROS], [MismatchLimit.MIRRORED]),
        (
            "1x9_pad2.2_f32_after.scale",
            _set(5, 3),
            [MismatchLimit.WHOLE],
            [MismatchLimit.SPECIAL_FLOATS],
        ),
        ("1x9_pad2.2_f32_after.scale", _set(5, 3.1), [], [MismatchLimit.WHOLE]),
    ],
)
def test_each_limit_tells_apart_what_it_says(runner, case, spoil, kept, broken):
    (exceeded,) = verdict_on(runner, case, spoil).exceeds.values()
    assert set(exceeded) & {*kept, *broken} == set(broken)


def test_losing_the_sign_of_zero_is_a_limit_of_its_own(runner):
    def drop_sign(output):
        output[output == 0] = 0

    (exceeded,) = verdict_on(runner, "1x999_pad2.2_f32", drop_sign).exceeds.values()
    assert MismatchLimit.SPECIAL_FLOATS in exceeded
    assert MismatchLimit.SPECIAL_FLOATS_AND_SIGNS not in exceeded


def verdict_on(runner, case, spoil):
    case = parse_case(case)
    (check,) = runner.source.checks(case)
    outputs = [np.array(expected) for expected in check.expected]
    for output in outputs:
        spoil(output)
    return judge(
        case, [check], [[Output(x.shape, case.dtype.spec.mlir, x.tobytes()) for x in outputs]]
    )


def test_one_element_is_seen_among_more_than_the_diagnosis_samples(runner, monkeypatch):
    def spoil(output):
        output[..., :30] = 0
        output[..., 17] = 99

    monkeypatch.setattr(compare, "_MAX_DIAGNOSED", 4)
    (exceeded,) = verdict_on(runner, "1x40_pad2.2_f32", spoil).exceeds.values()
    assert MismatchLimit.ZEROS in exceeded


def test_ir_that_goes_out_of_bounds_is_one_fault_however_it_ends(check, runner_with, tmp_path):
    seen = check(OUT_OF_BOUNDS, runner_with(KNOWN))
    assert "out of bounds in tensor.insert_slice" in seen.undefined
    shown = {"blame": Blame.LOWERING, "undefined": seen.undefined}
    abort = result(OUT_OF_BOUNDS, "crash", "run", "killed by SIGABRT", **shown)
    wrong = result(OUT_OF_BOUNDS, "mismatch", diagnosis=Diagnosis.NOT_FROM_INPUT, **shown)
    assert {KNOWN.classify(x).finding for x in (seen, abort, wrong)} == {
        "negative-pad-out-of-bounds"
    }
    assert KNOWN.classify(replace(abort, undefined="")).finding is None
    assert changes(tmp_path, abort, wrong) == []
    assert changes(tmp_path, result(OUT_OF_BOUNDS), abort) == [Change.OTHER]
    newer = VERSIONS | {"torch-mlir": "20270101"}
    assert changes(tmp_path, result(OUT_OF_BOUNDS), abort, versions=newer) == [Change.REGRESSION]


@pytest.mark.parametrize(
    ("cell", "crash", "silent"),
    [
        (
            "1x3x3_pad0.-3_f32_dynamic/iree-importer/none/iree-cpu",
            ("crash", "run", "killed by SIGABRT"),
            {"outcome": "accepted", "finding": "no-guard-on-the-output"},
        ),
        (
            "1x48x30x111_pad1.1.1.1_f32_dynamic/generic/none/iree-cuda-on-host@3.8.0",
            ("crash", "compile", "killed by SIGSEGV"),
            {"outcome": "mismatch", "finding": "iree-cuda-dynamic-pad-crash"},
        ),
    ],
)
def test_a_known_fault_that_ends_by_chance_is_no_regression(tmp_path, cell, crash, silent):
    crashed, wrong = result(cell, *crash, finding=silent["finding"]), result(cell, **silent)
    header = {"findings": published().header.findings}
    assert changes(tmp_path, crashed, wrong, **header) == [Change.OTHER]
    assert changes(tmp_path, result(cell), crashed, **header) == [Change.REGRESSION]
    unknown = replace(wrong, finding=None)
    assert changes(tmp_path, crashed, unknown, **header) == [Change.REGRESSION]
    newer = VERSIONS | {"torch-mlir": "20270101"}
    assert changes(tmp_path, crashed, wrong, versions=newer, **header) == [Change.REGRESSION]


def test_known_wrong_values_that_become_other_wrong_values_are_a_regression(tmp_path):
    cell = "1x2_pad0.1_f16/decomposed/none/iree-cpu"
    known = result(cell, "mismatch", diagnosis=Diagnosis.ALTERED, finding="altered")
    other = result(cell, "mismatch", diagnosis=Diagnosis.NO_PATTERN)
    assert changes(tmp_path, known, other) == [Change.REGRESSION]

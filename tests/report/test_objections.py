"""Each answer to a maintainer's objection follows the cells that it is from."""

from dataclasses import replace

import msgspec
import pytest
from helpers import STAGED_FINDINGS, realistic, result, write
from test_recommendation import ALL, POOR, concluded

from padconform.findings.file import load_findings
from padconform.report.comparison import Tier
from padconform.report.opening import Opening
from padconform.report.proofs import Proven
from padconform.report.publish import verdict_json
from padconform.report.reasons import Reasons
from padconform.report.view import View
from padconform.runs import store
from padconform.runs.costs import Cost, Costs, Spread
from padconform.runs.proofs import Claim, Proof, ProofStatus, Refutation
from padconform.support.files import RECORD
from padconform.values.result import Outcome


def said(conclusion):
    return " ".join(verdict_json(conclusion)["sentences"])


def layers(outcomes, **fields):
    """As `realistic`, with another op after each pad."""
    cells = realistic(outcomes, pad="2.2", **fields)
    cases = [replace(each.case, after=("scale",)) for each in cells]
    return [
        replace(each, case=case, id=each.id.replace("_f32", "_f32_after.scale"))
        for each, case in zip(cells, cases, strict=True)
    ]


def test_a_run_says_whether_its_pads_were_in_layers():
    alone = realistic({"generic": POOR, "a": ALL})
    assert "No realistic pad had another op" in said(concluded(alone))
    both = concluded(alone, layers({"generic": "eep", "a": "ppp"}))
    assert "No realistic pad had another op" not in said(both)
    assert "make up 3 of those pads" in said(both)
    failures = both.recommendation.row_of("generic").by_setting
    assert {kind: len(cells) for kind, cells in failures.items()} == {"alone": 10, "in a layer": 2}


@pytest.mark.parametrize(("shared", "winner"), [(True, "a"), (False, None)])
def test_another_ops_wrong_answer_in_a_small_layer_rules_nothing_out(shared, winner):
    small = layers({"a": "w", "generic": "p"}, family="")
    small[0] = replace(small[0], zero_pad_fails_too=shared)
    assert (
        concluded(realistic({"generic": POOR, "a": ALL}), small).recommendation.strategy == winner
    )


@pytest.mark.parametrize(("shared", "winner"), [(True, "a"), (False, None)])
def test_a_wrong_answer_that_a_zero_pad_shares_rules_nothing_out(shared, winner):
    wrong = layers({"a": "w"}, zero_pad_fails_too=shared)
    found = concluded(realistic({"generic": POOR, "a": ALL}), wrong, layers({"generic": "p"}))
    assert found.recommendation.strategy == winner
    row, (pairing,) = found.recommendation.row_of("a"), found.pairings
    assert (len(row.shared), len(row.silent), len(pairing.breaks)) == (shared, *[not shared] * 2)
    assert len(row.passed) == 30
    if shared:
        assert row.shared_in_words == "1 (1 silently)"
        assert "fails 1 cell with no error" in Reasons(found).warnings[0]


def test_a_failure_of_the_baseline_that_a_zero_pad_shares_is_no_fix():
    failing = layers({"generic": "e" * 20}, zero_pad_fails_too=True)
    found = concluded(realistic({"generic": ALL, "a": ALL}), failing, layers({"a": "p" * 20}))
    assert found.recommendation.strategy is None
    assert [len(row.ran) for row in found.recommendation.rows] == [30, 30]
    assert "leaves out the same 20 further cells" in said(found)
    assert "In that way, generic fails 20." in said(found)


def test_a_strategys_own_wrong_answer_counts_in_a_layer_that_is_left_out():
    failing = layers({"generic": "e"}, zero_pad_fails_too=True)
    found = concluded(realistic({"generic": POOR, "a": ALL}), failing, layers({"a": "w"}))
    assert list(found.recommendation.ruled_out) == ["a"]


@pytest.mark.parametrize(
    ("patch", "winner", "words"),
    [
        ("e" * 8 + "p" * 22, "a", "Against it, a fixes 8 cells and breaks none"),
        (ALL, "generic-repaired", "every rank) fails none of them"),
    ],
)
def test_the_small_patch_is_set_against_the_winner_and_may_win(patch, winner, words):
    other = ALL if winner == "a" else POOR
    found = concluded(realistic({"generic": POOR, "generic-repaired": patch, "a": other}))
    assert (found.recommendation.strategy, words in said(found)) == (winner, True)


@pytest.mark.parametrize(
    ("with_flags", "other", "words"),
    [
        (
            "pass",
            "e" * 2 + "p" * 28,
            "8 of them pass. If that fault were fixed, the answer would be n",
        ),
        (
            "error",
            "e" * 2 + "p" * 28,
            "0 of them pass. If that fault were fixed, the answer would be n",
        ),
        (
            "mismatch",
            "e" * 2 + "p" * 28,
            "0 of them pass. If that fault were fixed, the answer would still",
        ),
        ("pass", ALL, "be open. negative-stride would then fail none. negative-stride and a fail"),
    ],
)
def test_the_answer_is_worked_out_again_without_a_fault_that_a_flag_avoids(
    tmp_path, with_flags, other, words
):
    finding = msgspec.structs.replace(
        load_findings(write(tmp_path / "f.toml", STAGED_FINDINGS))[0],
        id="negative-stride-fault",
        flags=("--a-flag",),
        seen={"iree": "3.12.0..3.14.0"},
        passed={"iree": "3.11.0"},
    )
    challenger = realistic({"negative-stride": "e" * 8 + "p" * 22}, with_flags=Outcome(with_flags))
    found = concluded(
        realistic({"generic": "e" * 15 + "p" * 15, "a": other}), challenger, findings=[finding]
    )
    assert found.recommendation.strategy == "a"
    assert Opening(found).verdict_on(found.recommendation.row_of("negative-stride")) == (
        "fails by one fault of IREE"
    )
    assert "All 8 are one fault of IREE" in said(found)
    assert "since IREE 3.12.0 (3.11.0 passes)" in said(found)
    assert words in said(found)


def test_one_that_cannot_win_does_not_shrink_the_table():
    found = concluded(realistic({"generic": POOR, "a": ALL, "b": "e" * 25}))
    assert [(row.strategy, len(row.ran)) for row in found.recommendation.rows] == [
        ("generic", 30),
        ("a", 30),
    ]
    assert "have no row: b passes 0 of 25" in said(found)
    assert (
        len(concluded(realistic({"generic": POOR, "a": ALL, "b": "p" * 25})).realistic_cells) == 25
    )


@pytest.mark.parametrize(
    "case", ["1x1x3x3_sample1.0.0.0_f32", "1x5_backward1.0_f32", "1x5_pad1.0_f32_zeros"]
)
def test_another_op_rules_no_strategy_out(case):
    other = [
        result(f"{case}/a/none/iree-cpu", "mismatch"),
        result(f"{case}/generic/none/iree-cpu"),
    ]
    found = concluded(realistic({"generic": POOR, "a": ALL}), other)
    assert found.recommendation.strategy == "a"
    assert [len(each.breaks) for each in found.pairings if each.tier is Tier.OTHER] == [1]


def test_run_times_alone_and_in_layers_are_told_apart_and_from_the_same_pads():
    def timed(strategy, case, ratio):
        spread = Spread(ratio, ratio, ratio)
        return Cost(
            layer="x", case=case, strategy=strategy, over_zero_pad=spread, in_layer=case == "l"
        )

    rows = [timed("a", *each) for each in (("p", 1), ("q", 4), ("only a", 99), ("l", 1.5))]
    rows += [timed("generic", case, 3) for case in "pql"]
    costs = Costs(versions={}, backend="b", threads=1, rounds=3, command="", rows=rows)
    view = View(concluded(realistic({"generic": POOR, "a": ALL})).run, costs)
    assert view.against_zero_pad == (
        "Alone, a takes 2.00 and generic takes 3.00 times as long as a zero pad (over 2 pads). "
        "With a convolution, a takes 1.50 and generic takes 3.00 times as long as a zero pad "
        "(over 1 layer). "
        "Over all 3 pads that a was timed on alone, it takes 7.34 times as long, and 99.00 at "
        "worst. Beside a cheaper op than that convolution, the pad would matter more. "
        "Those figures are from padconform bench, on other pads and on b."
    )
    costs = msgspec.structs.replace(
        costs, rows=[*rows, *(timed(x, case, 5) for x in "bc" for case in "pql")]
    )
    cells = realistic({"generic": POOR, "a": ALL, "b": ALL, "c": POOR}, {"a": 1, "b": 2})
    assert "3.00 and b takes 5.00 times" in View(concluded(cells).run, costs).against_zero_pad


def test_the_published_winner_has_every_pad_that_either_original_strategy_has():
    run = store.load(RECORD)
    winner = View(run).conclusion.recommendation.strategy

    def pads_under(*strategies):
        cells = (x for x in run.results.values() if x.strategy in strategies and x.case.op.decides)
        return {(x.case, x.schedule, x.backend) for x in cells if x.role != "witness"}

    assert pads_under("generic", "negative-stride") <= pads_under(winner)


@pytest.mark.parametrize(("today", "is_said"), [("e", True), ("w", False)])
def test_an_error_that_the_advice_would_make_silent_is_named(today, is_said):
    wrong = layers({"a": "w", "rewritten": "w"}, zero_pad_fails_too=True)
    table = realistic({"generic": POOR, "a": ALL, "rewritten": ALL})
    caveats = Reasons(concluded(table, wrong, layers({"generic": today}))).warnings
    assert [f"silent: {cell.id}" in text for cell, text in zip(wrong, caveats, strict=True)] == [
        is_said
    ] * 2


@pytest.mark.parametrize(("device", "mark"), [("x, a stand-in for sm_75", "†"), ("a GPU", "")])
def test_the_first_screen_marks_what_only_a_stand_in_showed(device, mark):
    other = realistic({"generic": "w", "a": "p"}, backend="gpu", device=device)
    opening = Opening(concluded(realistic({"generic": POOR, "a": ALL}), other))
    verdict = opening.verdict_on(opening.of.recommendation.row_of("generic"))
    assert (verdict, opening.footnote[:1]) == (f"ruled out: silently wrong{mark}", mark)
    text = said(opening.of)
    assert ("It does not rule these out, and there generic fails 10" in text) is bool(mark)


@pytest.mark.parametrize(("today", "left_out"), [("e", True), ("p", False)])
def test_the_first_screen_says_how_many_tests_its_table_leaves_out(today, left_out):
    shared = layers({"generic": today}, zero_pad_fails_too=left_out)
    found = concluded(realistic({"generic": POOR, "a": ALL}), shared, layers({"a": "p"}))
    assert ("leaves out 1 test where zero padding" in Opening(found).footnote) is left_out


def test_the_advice_to_rewrite_says_what_it_rests_on_for_onnx():
    table = realistic({"generic": POOR, "a": ALL, "rewritten": ALL})
    onnx = [result(f"1x{n}_pad1.1_f32_onnx/rewritten/none/iree-cpu") for n in (3, 4)]
    onnx.append(result("1x5_pad1.1_f32_onnx/rewritten-iree-importer/none/iree-cpu", "error"))
    assert "No realistic pad is an ONNX model." in said(concluded(table))
    assert "the rewrite passes 2 cells and fails 1." in said(concluded(table, onnx))


def test_fixes_that_any_lowering_would_share_are_told_apart():
    case = "1x9_pad1.1_f32_dynamic_run-time-pads"
    cells = [result(f"{case}/generic/none/iree-cpu", "error"), result(f"{case}/a/none/iree-cpu")]
    table = realistic({"generic": POOR, "a": ALL})
    assert "In 1 of those fixes the amounts are no constants" in said(concluded(table, cells))


@pytest.mark.parametrize(
    ("pad", "invalid", "is_said"),
    [((1, -1), False, True), ((1, 1), True, True), ((1, 1), False, False)],
)
def test_refutations_on_odd_inputs_alone_are_told_apart(pad, invalid, is_said):
    statuses = dict.fromkeys(Claim, ProofStatus.REFUTED)
    found = {Claim.BOUNDS: Refutation((3, 1), invalid=invalid)}
    proof = Proof(strategy="a", pad=pad, counterexample=(3, 1), refutations=found, **statuses)
    assert ("only on negative pads or invalid inputs" in Proven("a", [proof]).in_words) is is_said

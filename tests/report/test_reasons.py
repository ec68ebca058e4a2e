"""What a run says behind its answer: caveats, limits, run times and a user's own cases."""

import re
from dataclasses import replace

import msgspec
import pytest
from helpers import ALL, POOR, cli, concluded, published, realistic, result, stored

from padconform.report.conclusion import Conclusion
from padconform.report.proofs import StrategyProofs
from padconform.report.reasons import Reasons
from padconform.report.view import View
from padconform.runs.costs import Cost, Costs, Spread
from padconform.runs.proofs import Claim, Proof, ProofStatus, Refutation
from padconform.values.verdict import Diagnosis

TABLE = {"generic": POOR, "a": ALL}


def said(conclusion):
    return " ".join(Reasons(conclusion).sentences)


def test_each_lowering_that_is_not_recommended_gets_its_reason():
    outcomes = {"b": "e" * 11 + ALL[11:], "c": "w" + ALL[1:], "d": "ppp", "e": POOR}
    cells = realistic({"generic": "ww" + POOR[2:], "a": ALL, **outcomes}, release="3.9.0")
    assert Reasons(concluded(cells)).sections["Each lowering against generic"] == [
        "a is worse in no column. It ran in 1 column of realistic pads. "
        "In 1 it ran all the pads, and failed none but those marked *.",
        "b is worse for realistic 1d pads on the CPU with IREE 3.9.",
        "c gives wrong values for realistic pads, on iree-cpu.",
        "d ran only 3 realistic pads beside it.",
        "e is no better in any column of realistic pads.",
    ]


def test_passing_where_generic_fails_as_a_zero_pad_does_earns_nothing_and_is_said():
    shared = realistic({"generic": "e"}, pad="2.2", zero_pad_fails_too=True)
    cells = shared, realistic({"a": "p"}, pad="2.2")
    assert concluded(realistic({"generic": POOR, "a": POOR}), *cells).recommendation.best == []
    assert "a passes 1 cell in which generic fails as" in said(concluded(realistic(TABLE), *cells))


def test_a_run_says_if_none_of_its_pads_was_in_a_layer():
    layer = result("1x1x9_pad1.1_f32_after.conv/a/none/iree-cpu", family="audio")
    assert "No realistic pad had another op" in said(concluded(realistic(TABLE)))
    assert "No realistic pad had another op" not in said(concluded(realistic(TABLE), [layer]))


def test_the_winners_stray_reads_are_told_from_its_wrong_answers():
    cells = realistic({"a": "ww", "b": "pe"}, family="", pad="1.-1")
    cells[0] = replace(cells[0], diagnosis=Diagnosis.OUT_OF_BOUNDS)
    assert list(Reasons(concluded(realistic(TABLE), cells)).warnings) == [
        "In the whole run, a is silently wrong in 2 cells. "
        "In 1, its output is wrong, on iree-cpu: a-fault (1). No strategy was seen to pass those. "
        "In 1, it reads or writes out of bounds, which may leave the output right, "
        "on iree-cpu: a-fault (1). Of those, b passes 1."
    ]


@pytest.mark.parametrize(("today", "is_said"), [("e", True), ("w", False)])
def test_an_error_that_the_advice_would_make_silent_is_named(today, is_said):
    wrong = realistic({"a": "w", "rewritten": "w"}, pad="2.2", zero_pad_fails_too=True)
    cells = realistic(TABLE | {"rewritten": ALL}), wrong, realistic({"generic": today}, pad="2.2")
    caveats = Reasons(concluded(*cells)).warnings
    found = [f"silent: {cell.id}" in text for cell, text in zip(wrong, caveats, strict=True)]
    assert found == [is_said] * 2


def test_the_published_caveat_accounts_for_every_silent_cell_of_the_winner():
    conclusion = Conclusion(published())
    caveat, winner = next(iter(Reasons(conclusion).warnings)), conclusion.recommendation.strategy
    silent = [
        x for x in conclusion.run.results.values() if x.strategy == winner and x.outcome.silent
    ]
    assert sum(map(int, re.findall(r"\. In (\d+)(?:,| after)", caveat))) == len(silent)


def test_a_users_suite_is_summed_up_by_the_names_of_its_cases(tmp_path):
    cells = [
        *realistic({"generic": "e", "a": "p"}, family="", suite="mine", name="the <STFT>"),
        *realistic({"generic": "p", "a": "p"}, family="", pad="2.2", suite="mine", name="the stem"),
        result("1x3_pad3.0_f32/a/none/iree-cpu", checks=0, refusals=1, suite="mine", name="short"),
    ]
    done = cli("report", stored(tmp_path, cells, own_suites=["mine"]))
    assert (
        "3 distinct cases, 1 fails under some strategy (the <STFT>) and 1 is refused by PyTorch"
        in done.output
    )
    summary = (tmp_path / "summary.md").read_text()
    assert (
        "| the &lt;STFT&gt; | generic: 1 error; a: 1 pass | generic on iree-cpu: generic-fault |"
        in summary
    )
    assert "recommend" not in summary.partition("##")[0]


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
    cells = realistic({"generic": POOR, "a": ALL, "b": ALL, "c": POOR})
    assert "3.00 and b takes 5.00 times" in View(concluded(cells).run, costs).against_zero_pad


def test_the_advice_to_rewrite_says_what_it_rests_on_for_onnx():
    table = realistic({"generic": POOR, "a": ALL, "rewritten": ALL})
    onnx = [result(f"1x{n}_pad1.1_f32_onnx/rewritten/none/iree-cpu") for n in (3, 4)]
    onnx.append(result("1x5_pad1.1_f32_onnx/rewritten-iree-importer/none/iree-cpu", "error"))
    assert "No realistic pad is an ONNX model." in said(concluded(table))
    assert "the rewrite passes 2 cells and fails 1." in said(concluded(table, onnx))


@pytest.mark.parametrize(
    ("pad", "invalid", "is_said"),
    [((1, -1), False, True), ((1, 1), True, True), ((1, 1), False, False)],
)
def test_refutations_on_odd_inputs_alone_are_told_apart(pad, invalid, is_said):
    statuses = dict.fromkeys(Claim, ProofStatus.REFUTED)
    found = {Claim.BOUNDS: Refutation((3, 1), invalid=invalid)}
    proof = Proof(strategy="a", pad=pad, counterexample=(3, 1), refutations=found, **statuses)
    assert (
        "only on negative pads or invalid inputs" in StrategyProofs("a", [proof]).in_words
    ) is is_said

"""What a run concludes, from made-up results and made-up strategies."""

import json
import re
from dataclasses import replace

import pytest
from helpers import VERSIONS, cli, realistic, result, stored
from playwright.sync_api import expect

from padconform.report.comparison import Tier, evidence_of
from padconform.report.conclusion import Conclusion
from padconform.report.opening import Opening
from padconform.report.publish import publish, verdict_json
from padconform.report.reasons import Reasons
from padconform.runs import store
from padconform.runs.run import Header, SuiteRun, devices_of
from padconform.support.files import RECORD
from padconform.values.result import Diagnosis, Outcome, Role

ALL = "p" * 30
POOR = "e" * 10 + "p" * 20


def concluded(*results, **header):
    cells = {each.id: each for group in results for each in group}
    fields = {"versions": VERSIONS, "finished": True, "shards": [1]} | header
    return Conclusion(SuiteRun(Header(**fields, devices=devices_of(cells.values())), cells))


@pytest.mark.parametrize(
    ("outcomes", "seconds", "winner", "said"),
    [
        (
            {"generic": POOR, "a": ALL, "b": POOR},
            {},
            "a",
            'right in all 30 tests. torch-mlir\'s own, "generic", was right in 20',
        ),
        ({"generic": POOR, "a": POOR[::-1], "b": ALL}, {}, "b", 'with the "b" strategy'),
        ({"generic": ALL, "a": POOR}, {}, "generic", 'with the "generic" strategy'),
        (
            {"generic": POOR, "a": ALL, "b": ALL},
            {"a": 3, "b": 1},
            "b",
            "decides against a",
        ),
        (
            {"generic": POOR, "a": ALL, "b": ALL},
            {"a": 1, "b": 3},
            "a",
            "decides against b",
        ),
        (
            {"generic": POOR, "a": ALL, "b": ALL},
            {"a": 1, "b": 1.05},
            None,
            "a and b fail equally many",
        ),
        (
            {"generic": POOR, "a": ALL, "b": ALL[1:] + "e"},
            {"a": 9, "b": 1},
            "a",
            "lead of a over b is small",
        ),
        (
            {"generic": POOR, "a": "w" + ALL[1:], "b": "ee" + ALL[2:]},
            {},
            "b",
            "rule out a: 1 on realistic",
        ),
        ({"generic": "eee" + ALL[3:], "a": ALL}, {}, None, "a difference that chance explains"),
        ({"generic": "e" * 19, "a": "p" * 19}, {}, None, "a ranking needs 20"),
        ({"generic": POOR, "a": "s" * 15 + "p" * 15}, {}, None, "has 15 realistic pads"),
        ({"generic": POOR, "a": "c" * 30}, {}, None, "Only one strategy"),
    ],
)
def test_the_recommendation_follows_the_data(outcomes, seconds, winner, said):
    verdict = verdict_json(concluded(realistic(outcomes, seconds)))
    assert verdict["recommended"] == winner
    assert said in " ".join(verdict["sentences"])


def test_other_valid_pads_break_a_tie_before_run_time_does():
    tied = realistic({"generic": POOR, "a": ALL, "b": ALL}, {"a": 1, "b": 5})
    boundary = realistic({"generic": ALL, "a": POOR, "b": ALL}, family="", pad="2.0")
    assert concluded(tied).recommendation.strategy == "a"
    assert concluded(tied, boundary).recommendation.strategy == "b"


def test_negative_pads_are_judged_apart_and_decide_nothing():
    cropped = realistic({"generic": "w" * 99, "a": "p" * 99}, family="", pad="1.-1")
    conclusion = concluded(realistic({"generic": ALL, "a": POOR}), cropped)
    assert conclusion.recommendation.strategy == "generic"
    assert [
        (each.tier, each.ruling, each.fixes.faults, each.breaks.faults)
        for each in conclusion.pairings
    ] == [
        (Tier.REALISTIC, "worse", {}, {"a-fault": 10}),
        (Tier.UNUSUAL, "better", {"generic-fault": 99}, {}),
    ]


def test_witnesses_and_backends_that_only_compiled_are_no_evidence():
    witnesses = realistic({"generic": ALL, "a": POOR}, role=Role.WITNESS)
    compiled = realistic({"generic": "e" * 30, "a": "c" * 30}, backend="iree-cuda", device="")
    assert concluded(witnesses, compiled).pairings == []


def test_one_case_on_several_backends_is_one_piece_of_evidence():
    outcomes = {"generic": "ee" + ALL[2:], "a": ALL}
    conclusion = concluded(*(realistic(outcomes, backend=f"iree-{n}") for n in range(5)))
    assert [(len(each.fixes), each.ruling) for each in conclusion.pairings] == [
        (10, "within chance")
    ]


def test_a_broken_compiler_is_red_first_and_no_evidence_against_a_strategy():
    wrong = realistic({"generic": "w" * 30, "negative-stride": "w" * 30})
    conclusion = concluded([replace(each, finding=None) for each in wrong])
    assert Opening(conclusion).headline.startswith("This run is red: 60 unexpected failures")
    assert (conclusion.recommendation.strategy, conclusion.pairings, conclusion.warnings) == (
        None,
        [],
        [],
    )
    assert "30 realistic cells failed under every strategy alike" in " ".join(
        Reasons(conclusion).sentences
    )


def test_run_times_side_by_side_are_from_the_same_cells():
    outcomes = {"generic": POOR, "a": "p" * 28 + "ee", "b": "e" * 29 + "p"}
    rows = concluded(realistic(outcomes, {"generic": 4, "a": 1, "b": 1})).recommendation.rows
    assert [(row.time and round(row.time, 3), len(row.timed)) for row in rows] == [
        (1, 18),
        (0.25, 18),
        (None, 0),
    ]


def test_the_published_answer_changes_with_the_record(tmp_path):
    record = store.load(RECORD)
    conclusion = Conclusion(record)
    winner = conclusion.recommendation.strategy
    spoiled = [
        replace(each, outcome=Outcome.ERROR) if each.strategy == winner and each.family else each
        for each in record.results.values()
    ]
    cli("report", stored(tmp_path, spoiled))
    assert json.loads((tmp_path / "verdict.json").read_text())["recommended"] not in (winner, None)


def test_the_published_caveat_accounts_for_every_silent_cell_of_the_winner():
    conclusion = Conclusion(store.load(RECORD))
    caveat, winner = Reasons(conclusion).warnings[0], conclusion.recommendation.strategy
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


def test_every_figure_on_the_page_leads_to_the_cells_that_it_counts(visit, tmp_path):
    outcomes = {"generic": POOR, "a": ALL, "b": "p" * 26 + "eeww"}
    cells = [
        *realistic(outcomes, {"generic": 2, "a": 1}),
        *realistic({"generic": "www"}, pad="3.3", role=Role.WITNESS),
    ]
    publish(tmp_path, store.load(stored(tmp_path, cells)))
    page = visit(tmp_path)
    expect(page.locator("h1")).to_contain_text('lower reflection pads with the "a" strategy')
    counts = "#strategies :is(th, td):nth-child(-n + 3) a, #comparison a"
    assert page.locator(counts).count() == 12
    for link in page.locator(counts).all():
        link.click()
        expect(page.locator("#shown")).to_contain_text(re.compile(f"^{link.inner_text()} of 93"))
    page.click("#strategies >> text=ruled out")
    expect(page.locator("#shown")).to_contain_text("2 of 93")
    page.click("#reasons > summary")
    page.click("#further tr:has-text('generic') td:nth-child(3) a")
    expect(page.locator("#linked")).to_contain_text("the realistic pads that generic failed")
    page.click("button[type=reset]")
    expect(page.locator("#shown")).to_contain_text("93 of 93")


@pytest.mark.parametrize(
    ("others", "winner", "said"),
    [
        ({"generic": "eee", "a": "www"}, None, "rule out a: 0 on realistic pads, and 3"),
        ({"a": "www", "b": "ppp"}, None, "rule out a: 0 on realistic pads, and 3"),
        (
            {"a": "www"},
            "a",
            "a fails 3 cells with no error. In 3, its output is wrong, on iree-cpu",
        ),
    ],
)
def test_a_silent_wrong_answer_on_another_valid_pad_is_never_passed_over(others, winner, said):
    boundary = realistic(others, family="", pad="2.0")
    verdict = verdict_json(concluded(realistic({"generic": POOR, "a": ALL}), boundary))
    assert (
        verdict["recommended"] == "a",
        said in " ".join(verdict["sentences"] + verdict["warnings"]),
    ) == (
        bool(winner),
        True,
    )


def test_errors_that_others_share_do_not_hide_a_silent_wrong_answer():
    cells = realistic({"generic": POOR + "e", "b": POOR + "e", "a": ALL + "w"})
    same = [replace(c, signature="error") if c.outcome is Outcome.ERROR else c for c in cells]
    assert [len(row.silent) for row in concluded(same).recommendation.rows] == [0, 1, 0]


def test_a_strategy_that_never_compiles_does_not_win_by_default():
    assert (
        concluded(realistic({"generic": "w" + ALL[1:], "a": "e" * 30})).recommendation.strategy
        is None
    )


@pytest.mark.parametrize("route", ["tosa", "stablehlo", "iree-importer"])
def test_a_route_that_does_not_end_in_linalg_is_never_recommended(route):
    cells = realistic({"generic": POOR, "a": ALL[1:] + "e", route: ALL})
    assert concluded(cells).recommendation.strategy == "a"


@pytest.mark.parametrize("header", [{"finished": False}, {"shard_count": 2}])
def test_a_partial_run_recommends_nothing_and_compares_nothing(header):
    verdict = verdict_json(concluded(realistic({"generic": POOR, "a": ALL}), **header))
    assert (verdict["recommended"], verdict["strategies"], verdict["comparisons"]) == (None, [], [])
    assert "It is partial" in " ".join(verdict["sentences"])


def test_a_ruling_shows_the_pads_that_it_was_tested_on():
    fixes = realistic({"generic": "eee" + ALL[3:], "a": ALL})
    breaks = (
        realistic({"generic": ALL, "a": ALL[5:] + "e" * 5}, backend=f"b{n}") for n in range(6)
    )
    (found,) = concluded(fixes, *breaks).pairings
    assert (len(found.breaks), found.ruling) == (30, "within chance")
    assert found.tested == "3 pads fixed against 5 broken, p = 0.727"


@pytest.mark.parametrize(
    ("on_cpu", "said"),
    [
        ({"generic": POOR, "a": ALL, "b": POOR}, "On real hardware alone, the answer is the same."),
        ({"generic": POOR, "a": ALL[1:] + "e", "b": ALL}, "alone, the answer would be b."),
        ({"generic": ALL, "a": ALL, "b": ALL}, "Real hardware alone gives no answer."),
    ],
)
def test_the_answer_is_given_for_real_hardware_alone_too(on_cpu, said):
    outcomes = {"generic": "w" * 10 + ALL[10:], "a": ALL, "b": "w" + ALL[1:]}
    stand_in = realistic(outcomes, backend="gpu", device="x, a stand-in for sm_75")
    conclusion = concluded(realistic(on_cpu), stand_in)
    text = " ".join(Reasons(conclusion).sentences)
    assert (conclusion.recommendation.strategy, said in text) == ("a", True)
    assert "and 0 on other valid ones. They are on gpu (a stand-in)." in text
    silent = {kind: len(on["generic"].silent) for kind, on in conclusion.by_target.items()}
    assert silent == {"real hardware": 0, "stand-ins": 10}


def test_the_winners_stray_reads_are_told_from_its_wrong_answers():
    cells = realistic({"a": "ww", "b": "pe"}, family="", pad="1.-1")
    cells[0] = replace(cells[0], diagnosis=Diagnosis.OUT_OF_BOUNDS)
    assert Reasons(concluded(realistic({"generic": POOR, "a": ALL}), cells)).warnings[0] == (
        "Outside the table's counts, a fails 2 cells with no error. "
        "In 1, its output is wrong, on iree-cpu: a-fault (1). No strategy was seen to pass those. "
        "In 1, it reads or writes out of bounds, which may leave the output right, "
        "on iree-cpu: a-fault (1). Of those, b passes 1."
    )


@pytest.mark.parametrize(
    ("outcomes", "is_advised"), [(ALL, True), (POOR, False), ("w" + ALL[1:], False)]
)
def test_a_models_author_is_told_to_rewrite_only_if_that_does_better(outcomes, is_advised):
    opening = Opening(concluded(realistic({"generic": POOR, "a": ALL, "rewritten": outcomes})))
    assert ("call padconform.rewrite" in " ".join(opening.sentences)) is is_advised


def test_a_norm_that_only_the_rewrite_mends_counts_against_no_lowering():
    cell = "1x2x5x7_pad2.0.0.3_f32_dynamic_before.norm/{}/none/iree-cpu".format
    wrong = [
        result(cell(x), "mismatch", diagnosis=Diagnosis.NO_PATTERN) for x in ("generic", "borders")
    ]
    evidence = evidence_of([*wrong, result(cell("rewritten"))])
    assert (evidence.trials[Tier.BOUNDARY], len(evidence.alike[Tier.BOUNDARY])) == ([], 1)

"""Which lowering a run recommends, from made-up results and made-up strategies."""

from dataclasses import replace

import pytest
from helpers import ALL, POOR, concluded, published, realistic, result

from padconform.report.conclusion import Conclusion
from padconform.report.recommendation import Obstacle
from padconform.runs.costs import Cost, Costs, Spread
from padconform.values.verdict import Culprit, Outcome

TABLE = {"generic": POOR, "a": ALL}
ONE_WORSE = {"generic": "p", "a": "e"}


@pytest.mark.parametrize(
    ("outcomes", "best", "obstacle"),
    [
        (TABLE, ["a"], None),
        ({"generic": POOR, "a": ALL, "b": "e" + ALL[1:]}, ["a"], None),
        ({"generic": ALL, "a": ALL}, ["generic"], None),
        ({"generic": ALL, "a": POOR}, ["generic"], None),
        ({"generic": POOR, "a": ALL, "b": ALL}, ["a", "b"], Obstacle.TIE),
        ({"generic": POOR, "a": POOR}, [], Obstacle.NONE_BETTER),
        ({"generic": POOR, "a": "w" + ALL[1:]}, [], Obstacle.NONE_BETTER),
        ({"generic": "w" + ALL[1:], "a": "e" * 30}, [], Obstacle.NONE_BETTER),
        ({"generic": "www" + ALL[3:], "a": "w" + ALL[1:]}, [], Obstacle.NONE_BETTER),
        ({"a": ALL, "b": POOR}, [], Obstacle.NO_BASELINE),
        ({"generic": POOR[:19], "a": ALL}, [], Obstacle.TOO_FEW_PADS),
        ({"generic": POOR}, [], Obstacle.TOO_FEW_PADS),
    ],
)
def test_the_recommendation_follows_the_data(outcomes, best, obstacle):
    advice = concluded(realistic(outcomes)).recommendation
    assert (advice.best, advice.obstacle) == (best, obstacle)
    assert advice.strategy == (None if obstacle else best[0])


@pytest.mark.parametrize(
    "column",
    [
        {"backend": "iree-vulkan"},
        {"backend": "iree-arm"},
        {"release": "3.9.0"},
        {"pad": "1.1.1.1"},
        {"pad": "1.1.1.1", "family": ""},
    ],
)
def test_one_column_in_which_it_is_worse_outweighs_any_gain_in_the_others(column):
    assert concluded(realistic(TABLE), realistic(ONE_WORSE, **column)).recommendation.best == []


def test_an_error_that_becomes_a_wrong_value_is_worse_unless_a_zero_pad_shares_it():
    for shared, winner in ((False, None), (True, "a")):
        other = realistic({"generic": "e", "a": "w"}, pad="2.2", family="")
        other[1] = replace(other[1], zero_pad_fails_too=shared)
        assert concluded(realistic(TABLE), other).recommendation.strategy == winner


def test_rows_are_compared_only_on_the_cells_that_both_ran():
    alone = realistic({"a": "e" * 15}, pad="2.2", family="")
    assert concluded(realistic(TABLE), alone).recommendation.strategy == "a"


def test_a_column_without_a_device_and_a_fault_of_the_machine_decide_nothing():
    idle = realistic({"generic": "ec", "a": "ee"}, backend="iree-cuda", device="")
    starved = realistic(ONE_WORSE, backend="iree-vulkan", culprit=Culprit.MACHINE)
    assert concluded(realistic(TABLE), idle, starved).recommendation.strategy == "a"


def test_a_lowering_does_not_win_by_running_in_fewer_columns():
    both = realistic({"generic": POOR, "a": ALL, "b": ALL})
    old = realistic({"generic": "ee", "b": "pp"}, release="3.9.0")
    assert concluded(both, old).recommendation.strategy == "b"


def test_other_pads_break_a_tie_and_then_bench_does():
    tied = realistic({"generic": POOR, "a": ALL, "b": ALL})
    other = realistic({"generic": "e", "a": "e", "b": "p"}, pad="2.2", family="")

    def timed(**ratios):
        rows = [
            Cost(layer="x", case="p", strategy=name, over_zero_pad=Spread(ratio, ratio, ratio))
            for name, ratio in ratios.items()
        ]
        return Costs(versions={}, backend="b", threads=1, rounds=3, command="", rows=rows)

    def best(costs, *more):
        return Conclusion(concluded(tied, *more).run, costs).recommendation.best

    assert best(timed(a=1, b=2), other) == ["b"]
    assert best(timed(a=1, b=2)) == ["a"]
    assert best(timed(a=1, b=1.05)) == best(timed(a=1)) == ["a", "b"]


@pytest.mark.parametrize("route", ["tosa", "iree-importer", "rewritten", "decomposed-repaired"])
def test_a_route_is_no_lowering_to_recommend(route):
    cells = realistic({"generic": POOR, "a": ALL[1:] + "e", route: ALL})
    assert concluded(cells).recommendation.strategy == "a"


@pytest.mark.parametrize("header", [{"finished": False}, {"shard_count": 2}])
def test_a_partial_run_recommends_nothing(header):
    found = concluded(realistic(TABLE | {"rewritten": ALL}), **header)
    assert (found.recommendation.obstacle, found.advises_rewrite) == (Obstacle.PARTIAL, False)


@pytest.mark.parametrize(
    ("outcomes", "is_advised"), [(ALL, True), (POOR, False), ("w" + ALL[1:], False)]
)
def test_the_rewrite_and_the_repair_are_advised_only_if_they_do_better(outcomes, is_advised):
    routes = {"rewritten": outcomes, "decomposed": POOR, "decomposed-repaired": outcomes}
    found = concluded(realistic(TABLE | routes))
    assert (found.advises_rewrite, found.advises_repair) == (is_advised, is_advised)


def test_a_flip_that_is_silently_wrong_is_warned_of():
    flip = "4_flip1_f32/{}/none/iree-cpu".format
    found = concluded([result(flip("a"), "mismatch"), result(flip("generic"))])
    assert [[cell.id for cell in x.results] for x in found.silently_wrong_flips] == [[flip("a")]]


def test_the_published_answer_changes_with_one_cell_of_the_record():
    record = published()
    winner = Conclusion(record).recommendation.strategy
    spoiled = next(
        cell
        for cell in record.results.values()
        if (cell.strategy, cell.release) == (winner, "3.4.0") and cell.family
    )
    record.results[spoiled.id] = replace(spoiled, outcome=Outcome.MISMATCH)
    assert winner
    assert Conclusion(record).recommendation.strategy != winner


def test_the_published_winner_has_every_pad_that_either_original_strategy_has():
    run = published()

    def pads_under(*strategies):
        cells = (
            x
            for x in run.results.values()
            if x.strategy in strategies and x.case.op.counts_in_recommendation
        )
        return {(x.case, x.schedule, x.backend, x.release) for x in cells if x.role != "witness"}

    winner = Conclusion(run).recommendation.strategy
    assert pads_under("generic", "negative-stride") <= pads_under(winner)


def test_the_published_winner_and_the_rewrite_are_right_on_every_release():
    run = published()
    advised = (Conclusion(run).recommendation.strategy, "rewritten")
    cells = [
        x
        for x in run.results.values()
        if x.strategy in advised and x.family and x.backend == "iree-cpu" and x.cell.release
    ]
    assert {int(cell.release.split(".")[1]) for cell in cells} == set(range(15))
    assert [x.id for x in cells if x.outcome != "pass" and not x.zero_pad_fails_too] == []

"""What happens to results once they exist: the store, diff, merge and the nights."""

import json

import pytest
from helpers import VERSIONS, cli, result, stored, write

from padconform.report.text import standing_sentences
from padconform.runs import store
from padconform.runs.changes import Change, compare
from padconform.runs.merge import merge
from padconform.runs.run import Header
from padconform.runs.standing import Reason, ReasonKind, standing, status_of
from padconform.runs.wording import clauses
from padconform.values.errors import InputError
from padconform.values.result import Role

A, B, C, D, E, F = (f"1x{n}_pad1.1_f32/generic/none/iree-cpu" for n in range(2, 8))


def test_a_new_run_leaves_the_last_one_until_it_has_a_result_and_then_keeps_a_copy(tmp_path):
    stored(tmp_path, [result(A)])
    (tmp_path / "notes.txt").write_text("mine")
    for cell in (B, C):  # Two runs in a row that never finish.
        writer = store.Writer(tmp_path, Header(versions=VERSIONS, planned=5))
        assert cell not in store.load(tmp_path).results != {}
        writer.add(result(cell))
        assert list(store.load(tmp_path).results) == [cell]
        assert list(store.load(tmp_path / "previous").results) == [A]
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_line_cut_short_is_dropped_but_a_damaged_one_is_an_error(tmp_path):
    path = stored(tmp_path, [result(A), result(B)]) / "results.jsonl"
    whole = path.read_bytes()
    path.write_bytes(whole[:-30])
    run = store.load(tmp_path)
    assert (list(run.results), run.header.finished) == ([A], False)
    path.write_bytes(whole[10:])
    with pytest.raises(InputError, match="line 1 is damaged"):
        store.load(tmp_path)


def test_a_newer_format_is_neither_misread_nor_replaced(tmp_path):
    stored(tmp_path, [result(A)], format=2)
    for act in (store.load, lambda folder: stored(folder, [result(B)])):
        with pytest.raises(InputError, match="has format 2"):
            act(tmp_path)


def test_diff_sorts_each_change_into_its_kind(tmp_path):
    error = {"outcome": "error", "stage": "compile", "message": "no 1"}
    old = stored(
        tmp_path / "old",
        [result(A), result(B, **error), result(C, **error), result(D), result(F, "compiled")],
    )
    new = stored(
        tmp_path / "new",
        [result(A, **error), result(B), result(C, "crash"), result(E), result(F)],
        versions=VERSIONS | {"iree": "3.15.0"},
    )
    changes = compare(store.load(old), store.load(new))
    assert {group.kind: group.cells for group in changes.groups} == {
        Change.REGRESSION: [A],
        Change.FIX: [B],
        Change.CHANGED: [C],
        Change.WENT: [D],
        Change.CAME: [E],
        Change.OTHER: [F],
    }
    done = cli("diff", old, new)
    assert done.returncode == 1
    assert "iree: 3.14.0 -> 3.15.0" in done.stdout
    assert "pass (IREE 3.14.0) -> error at compile: no N (IREE 3.15.0)" in done.stdout
    assert cli("diff", old, old).returncode == 0


@pytest.mark.parametrize(
    ("cell", "header", "cause"),
    [
        (result(A, "crash"), {}, "contradicts"),
        (result(B), {"versions": VERSIONS | {"iree": "3.8.0"}}, "iree 3.14.0 against 3.8.0"),
        (result(B), {"compiler_build": "rebuilt"}, "compiler build"),
        (result(B), {"seed": 9}, "different seeds"),
        (result(B), {"shard_count": 3}, "different splits"),
    ],
)
def test_merge_refuses_runs_that_contradict_each_other(tmp_path, cell, header, cause):
    first = stored(tmp_path / "1", [result(A)], shard_count=2)
    second = stored(tmp_path / "2", [cell], **{"shard_count": 2, "shards": [2]} | header)
    with pytest.raises(InputError, match=cause):
        merge([first, second])


def test_an_unfinished_shard_leaves_the_whole_partial_and_red(tmp_path):
    first = stored(tmp_path / "1", [result(A)], shard_count=2)
    second = stored(
        tmp_path / "2", [result(B)], shard_count=2, shards=[2], planned=4, finished=False
    )
    merged = merge([first, second])
    assert (merged.header.finished, merged.header.planned, standing(merged).red) == (False, 5, True)


def test_another_devices_answer_gets_its_own_column(tmp_path):
    runs = [
        stored(tmp_path / "1", [result(A)]),
        stored(tmp_path / "2", [result(A, "crash", device="GPU 9")]),
    ]
    assert {r.backend: r.outcome for r in merge(runs).results.values()} == {
        "iree-cpu": "pass",
        "iree-cpu@gpu-9": "crash",
    }


def night(tmp_path, results, *options, **header):
    source = stored(tmp_path / "source", results, **header)
    return cli("nightly", "--dir", tmp_path / "nights", "--from", source, *options)


def test_a_regression_turns_a_night_red_even_where_a_finding_covers_it(tmp_path):
    assert night(tmp_path, [result(A), result(B)]).returncode == 0
    assert night(tmp_path, [result(A), result(B, "crash", finding="known")]).returncode == 1
    tonight = tmp_path / "nights" / "tonight"
    summary = (tonight / "summary.md").read_text()
    assert all(text in summary for text in ("**Regressions: 1**", B, "**red**"))
    assert 'id="nights"' in (tonight / "index.html").read_text()
    history = json.loads((tonight / "history.json").read_text())
    assert [(each["regressions"], each["red"]) for each in history] == [(0, False), (1, True)]


def test_a_partial_night_is_red_and_does_not_become_the_baseline(tmp_path):
    night(tmp_path, [result(A), result(B)])
    assert night(tmp_path, [result(A)], finished=False, planned=2).returncode == 1
    assert "1 cell regressed" in night(tmp_path, [result(A), result(B, "crash")]).output


def test_a_night_on_which_a_required_backend_did_not_execute_is_red(tmp_path):
    done = night(tmp_path, [result(A, "compiled")], "--require", "iree-cpu")
    assert (done.returncode, "iree-cpu did not execute" in done.output) == (1, True)


def test_a_narrow_night_does_not_hide_the_next_nights_regression(tmp_path):
    night(tmp_path, [result(A), result(B)], suites=["wide"])
    assert "Cells that went: 1" in night(tmp_path, [result(A)]).output
    assert "No cell changed" in night(tmp_path, [result(A)]).output
    assert night(tmp_path, [result(A), result(B, "crash", finding="known")]).returncode == 1


def test_a_few_picked_cells_do_not_push_the_last_whole_run_out(tmp_path):
    stored(tmp_path, [result(A), result(B)])
    for _ in range(2):
        stored(tmp_path, [result(A)], filtered=True)
    assert list(store.load(tmp_path / "previous").results) == [A, B]


def test_a_merge_of_different_runs_names_the_command_of_each(tmp_path):
    shard = {"shard_count": 3, "command": "padconform run --suite=smoke"}
    folders = [
        stored(tmp_path / "other", [result(F)], plan="other", command="padconform run --seed=7"),
        stored(tmp_path / "1", [result(A)], **shard),
        stored(tmp_path / "3", [result(B)], shards=[3], **shard),
    ]
    done = cli("merge", *folders, "--out", tmp_path / "m")
    assert "It holds shards 1 and 3 of 3." in done.output
    summary = (tmp_path / "m" / "summary.md").read_text()
    assert summary.count("--suite=smoke") == summary.count("--seed=7") == 1


def test_merging_a_merged_run_neither_forgets_nor_invents_a_gap(tmp_path):
    other = stored(tmp_path / "other", [result(F)], plan="other")
    first = stored(tmp_path / "1", [result(A)], shard_count=2)
    second = {"shard_count": 2, "shards": [2], "planned": 2}
    store.save(tmp_path / "m", merge([other, first]))
    assert standing(merge([tmp_path / "m"])).reasons == [
        Reason(ReasonKind.SHARD_MISSING, about="2/2")
    ]
    assert standing_sentences(merge([tmp_path / "m"]))[0] == "This run is partial."
    cut_short = stored(tmp_path / "2", [result(B)], **second, finished=False)
    store.save(tmp_path / "m", merge([first, cut_short]))
    whole = merge([tmp_path / "m", stored(tmp_path / "2", [result(B), result(C)], **second)])
    assert (whole.header.finished, whole.header.planned, standing(whole).red) == (True, 3, False)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (result(A, "error", "compile", finding="known"), result(A, "mismatch", finding="known")),
        (result(A, "crash", "compile", finding="known"), result(A, "accepted", finding="known")),
        (result(A, "crash", "run", finding="known"), result(A, "accepted", finding="another")),
        (result(A), result(A, "skipped")),
        (result(A), result(A, "compiled")),
        (result(A, checks=4096), result(A, checks=1)),
    ],
)
def test_a_cell_that_shows_less_or_hides_its_failure_has_regressed(tmp_path, before, after):
    assert night(tmp_path, [before, result(B)]).returncode == 0
    done = night(tmp_path, [after, result(B)])
    assert (done.returncode, "1 cell regressed" in done.output) == (1, True), done.output
    assert cli("diff", tmp_path / "source" / "previous", tmp_path / "source").returncode == 1


@pytest.mark.parametrize(
    ("cells", "header", "cause"),
    [
        ([], {"finished": False, "planned": 2}, "is partial"),
        ([result(A)], {"finished": False, "planned": 2}, "is partial"),
        ([result(C)], {"suites": ["other"]}, "no cell in common"),
        ([result(A)], {}, "1 cell that passed before had no result this time"),
    ],
)
def test_a_diff_that_lacks_its_evidence_is_not_green(tmp_path, cells, header, cause):
    old = stored(tmp_path / "old", [result(A), result(B)])
    done = cli("diff", old, stored(tmp_path / "new", cells, **header))
    assert (done.returncode, cause in done.output) == (1, True), done.output


@pytest.mark.parametrize(
    ("role", "header", "red"),
    [
        (Role.SUITE, {}, True),
        (Role.SUITE, {"filtered": True}, True),
        (Role.SUITE, {"content": "edited"}, False),
        (Role.REDRAWN, {"seed": 2}, False),
        (Role.WITNESS, {}, False),
    ],
)
def test_a_night_is_red_if_passes_go_from_an_unchanged_suite(tmp_path, role, header, red):
    night(tmp_path, [result(A), result(B, role=role)], content="same")
    assert night(tmp_path, [result(A)], **{"content": "same"} | header).returncode == red


def test_a_run_of_skipped_cells_is_red_and_one_that_only_compiled_says_so_last(tmp_path):
    skipped = store.load(stored(tmp_path, [result(A, "skipped", message="no op to tile")]))
    assert standing(skipped).reasons[0] == Reason(ReasonKind.ALL_SKIPPED, about="no op to tile")
    assert len(clauses(standing(skipped).reasons)) == 1  # run.json repeats it.
    done = cli("merge", stored(tmp_path, [result(A, "compiled")]), "--out", tmp_path / "merged")
    assert (done.returncode, "only compiled" in done.stdout.splitlines()[-1]) == (3, True)
    shard = stored(tmp_path / "shard", [result(A, "compiled")], shard_count=2)
    mixed = stored(tmp_path / "mixed", [result(A, "compiled"), result(B)])
    assert [status_of(store.load(each)) for each in (shard, mixed)] == [0, 0]


def executed(folder, cells, **fields):
    """What a bundle's runner writes for cells that pass."""
    verdict = {"outcome": "pass", "stage": "compare", "checks": 1}
    line = {"format": 1, "verdict": verdict, "device": "a GPU", "blame": "backend"}
    line |= {"versions": VERSIONS, "compiler_build": ""} | fields
    folder.mkdir(parents=True)
    write(folder / "executed.jsonl", "".join(json.dumps(line | {"id": c}) + "\n" for c in cells))


@pytest.mark.parametrize("planned", [{"planned": 2}, {}], ids=["new runner", "old runner"])
@pytest.mark.parametrize(("lines", "lack"), [(0, "every result"), (1, "1 result"), (2, None)])
def test_a_bundle_that_did_not_finish_leaves_the_merge_red(tmp_path, planned, lines, lack):
    run = stored(tmp_path / "run", [result(A, "compiled"), result(B, "compiled")])
    executed(tmp_path / "gpu", (A, B)[:lines], **planned)
    store.save(tmp_path / "merged", merge([run, tmp_path / "gpu"]))
    assert clauses(standing(merge([tmp_path / "merged"])).reasons) == [
        f"the bundle gpu lacks {lack}"
    ] * bool(lack)


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("filtered", [False, True])
def test_a_few_finished_cells_do_not_complete_a_killed_run(tmp_path, step, filtered):
    killed = stored(tmp_path / "1", [result(A)], finished=False, planned=3, filtered=filtered)
    picked = stored(tmp_path / "2", [result(B)], filtered=True, command="run -k B")
    assert standing(merge([killed, picked][::step])).red


def test_a_whole_bundle_does_not_complete_another_of_the_same_name(tmp_path):
    run = stored(tmp_path / "run", [result(A, "compiled"), result(B, "compiled")])
    for machine, cells in (("one", [A]), ("two", [A, B])):
        executed(tmp_path / machine / "bundle", cells, planned=2, device=machine)
    assert standing(merge([run, tmp_path / "one" / "bundle", tmp_path / "two" / "bundle"])).red


def test_a_refusal_in_the_export_does_not_make_a_run_of_skipped_cells_green(tmp_path):
    cells = [result(A, "skipped", "compile"), result(B, "pass", "lower", checks=0, refusals=1)]
    assert standing(store.load(stored(tmp_path, cells))).red


def test_no_pass_is_lost_between_two_seeds_or_two_releases(tmp_path):
    old = store.load(stored(tmp_path / "old", [result(A), result(B, suite="drawn")]))
    redrawn = [result(A), result(C, suite="drawn", role=Role.REDRAWN)]
    for cells, header in ((redrawn, {"seed": 5}), ([result(A)], {"content": "now stored"})):
        assert compare(old, store.load(stored(tmp_path / "new", cells, **header))).is_no_worse


def test_a_second_devices_column_is_whole_and_inherits_no_experiment(tmp_path):
    here = [result(A, "mismatch", zero_pad_fails_too=True), result(B, "error", "lower", device="")]
    executed(tmp_path / "gpu", [A], verdict={"outcome": "mismatch", "stage": "compare"})
    executed(tmp_path / "more", [B], verdict={"outcome": "error", "stage": "lower"})
    with (tmp_path / "gpu" / "executed.jsonl").open("a") as file:
        file.write((tmp_path / "more" / "executed.jsonl").read_text())
    merged = merge([stored(tmp_path / "run", here), tmp_path / "gpu"]).results
    assert merged.keys() == {A, B, f"{A}@a-gpu", f"{B}@a-gpu"}
    assert [merged[cell].zero_pad_fails_too for cell in (A, f"{A}@a-gpu")] == [True, False]


def test_a_gpu_whose_own_chip_compiles_neither_contradicts_nor_hides_the_default_chips_crash(
    tmp_path,
):
    executed(tmp_path / "gpu", [A])
    run = stored(tmp_path / "run", [result(A, "crash", "compile", device="")])
    merged = merge([run, tmp_path / "gpu"]).results
    assert {cell: each.outcome for cell, each in merged.items()} == {
        A: "crash",
        f"{A}@a-gpu": "pass",
    }


def test_every_reason_for_a_red_run_has_its_own_words():
    assert len(clauses(Reason(kind, 2, "it") for kind in ReasonKind)) == len(ReasonKind)

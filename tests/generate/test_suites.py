import random
from collections import Counter
from itertools import combinations, product

import pytest
from helpers import published, write

from padconform.cells.tools import Tools
from padconform.execute.backend import load_backend
from padconform.findings.known import NOTHING_KNOWN, KnownFaults
from padconform.generate import pairwise, sweep
from padconform.generate.realistic import FAMILIES
from padconform.generate.suite import load_suite
from padconform.lower.names import author, strategies
from padconform.ops.pad import Pad
from padconform.runs.grouping import group
from padconform.runs.plan import make_plan
from padconform.runs.selection import Selection
from padconform.support.files import BACKENDS, CASES, shipped
from padconform.values.case import Case
from padconform.values.dtypes import DType
from padconform.values.errors import InputError
from padconform.values.result import Role
from padconform.values.verdict import Culprit, Outcome

#: Routes that are measured, and are no candidates to ship.
TURBINE = {"turbine", "rewritten-turbine"}
OTHER_ROUTES = {"iree-importer", "tosa", "stablehlo", "rewritten-iree-importer"}
#: Strategies that fail nearly every realistic pad by one known fault, and so get only a share.
WORSE = {"affine-map", "tensor-pad"}
CASE = '[[case]]\nshape = "2x4x5"\npad = [1, 2, 3, 1]\n'


def cells(suite, seed=None, shard=None, **selection):
    chosen = Selection(**selection)
    plan = make_plan(
        [str(suite)], selection=chosen, tools=Tools(), known=KnownFaults(), seed=seed, shard=shard
    )
    return [job.cell for job in plan.jobs]


def test_quick_has_fifty_cases_under_both_strategies_on_three_backends():
    quick = cells("quick")
    wanted = product(["generic", "negative-stride"], ["mlir-cpu", "iree-cpu", "iree-vulkan"])
    shared = set.intersection(
        *({c.case for c in quick if (c.strategy, c.backend) == w} for w in wanted)
    )
    assert len(shared) >= 50
    assert any(cell.backend == "iree-cuda" for cell in quick)

    sides = {tuple(amount > 0 for amount in case.op.margins) for case in shared}
    alone = {tuple(side == i for side in range(4)) for i in range(4)}
    corners = {(left, not left, top, not top) for left in (True, False) for top in (True, False)}
    assert alone | corners <= sides
    assert any(len(set(case.op.margins) - {0}) == 4 for case in shared)
    assert any(case.shape[-1] - 1 in case.op.margins[:2] and case.shape[-1] > 8 for case in shared)
    assert {1, 3, 4, 5, 7, 8, 9, 15, 16, 17, 33, 65} <= {
        n for case in shared for n in case.shape[-2:]
    }
    assert {len(case.shape) for case in shared} == {3, 4}
    assert any(len(case.shape) == 4 and min(case.shape[:2]) > 1 for case in shared)


def test_full_has_every_pad_combination_and_every_pair_of_the_main_axes():
    full = cells("full")
    for strategy, backend, amounts in (
        ("generic", "mlir-cpu", range(-1, 2)),
        *((name, "mlir-cpu", range(-2, 3)) for name in ("negative-stride", "borders")),
        *((name, "iree-cpu", range(3)) for name in ("generic", "negative-stride", "borders")),
    ):
        swept = {
            c.case.op.margins
            for c in full
            if c.case.dynamic and (c.strategy, c.backend) == (strategy, backend)
        }
        assert set(product(amounts, repeat=4)) <= swept
    rows = [
        (c.case.dtype, c.case.dims, c.case.entry, c.strategy, c.schedule, c.backend)
        for c in full
        # These take no schedule, and the suite `routes` is theirs.
        if not (c.case.entry.is_onnx or c.case.further_inputs)
        and c.strategy
        not in {*OTHER_ROUTES, *TURBINE, "rewritten", "generic-repaired", "decomposed-repaired"}
    ]
    values = [set(axis) for axis in zip(*rows, strict=True)]
    assert list(map(len, values)) == [len(DType), 3, 2, 7, 5, len(shipped(BACKENDS))]
    for a, b in combinations(range(len(values)), 2):
        assert {(row[a], row[b]) for row in rows} == set(product(values[a], values[b]))


def test_a_pairwise_covering_leaves_out_only_impossible_pairs():
    axes = {"a": range(4), "b": range(3), "c": range(2)}
    rows = pairwise.cover(axes, lambda row: (row["a"], row["b"]) != (0, 0), random.Random(0))
    assert len(set().union(*map(pairwise.pairs_of, rows))) == 12 + 8 + 6 - 1
    assert len(rows) < 4 * 3 * 2 - 2


def test_a_seed_decides_the_cases_and_spares_included_suites():
    assert cells("random", seed=5) == cells("random", seed=5) != cells("random", seed=6)
    assert set(cells("full")) < set(cells("nightly", seed=5))


def test_shards_split_evenly_and_hold_each_cell_once():
    shards = [cells("quick", shard=(k, 3)) for k in (1, 2, 3)]
    assert sorted(c.id for shard in shards for c in shard) == sorted(c.id for c in cells("quick"))
    for weight in (len, lambda shard: sum(cell.backend != "mlir-cpu" for cell in shard)):
        assert max(map(weight, shards)) - min(map(weight, shards)) <= 3


def test_a_backend_that_the_suite_does_not_use_takes_the_cells_of_iree_cpu(tmp_path):
    mine = write(tmp_path / "mine.toml", (BACKENDS / "iree-cpu.toml").read_text())
    programs = [[c.program for c in cells("quick", backends=(b,))] for b in (str(mine), "iree-cpu")]
    assert programs[0] == programs[1] != []


def test_a_bom_and_crlf_change_nothing(tmp_path):
    for source in (CASES / "quick.toml", BACKENDS / "iree-vulkan.toml"):
        (tmp_path / source.name).write_bytes(
            b"\xef\xbb\xbf" + source.read_bytes().replace(b"\n", b"\r\n")
        )
    assert cells(tmp_path / "quick.toml") == cells("quick")
    assert load_backend(str(tmp_path / "iree-vulkan.toml")).file == load_backend("iree-vulkan").file


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no cases"),
        ("", "realistic]] or"),
        ("[[case]\n", "not valid TOML"),
        (CASE + "pads = 1", r"unknown key `pads`.*case\[0\].*Known keys: .*pad"),
        (CASE + 'dtype = "bool"', "unknown dtype 'bool'"),
        (CASE + 'strategies = ["generc"]', "Did you mean 'generic'"),
        (CASE + "backends = []", "length >= 1"),
        (CASE + 'after = ["conv"]', "needs a shape of rank 4"),
        (CASE.replace("3, 1", "3"), "needs 2, 4 or 6 numbers"),
        (CASE.replace("2x4x5", "99999x99999x5"), "the limit is 67,108,864"),
        ('[[grid]]\nshapes = ["1x9x9"]\npad_range = [-500, 500]', "the limit is 200,000"),
        ("[[draw]]\ncount = 1000000000", "the limit is 200,000"),
        ('include = ["./bad.toml"]', "includes itself"),
        ('include = ["a\\u0000.toml"]', "NUL character"),
        (f"seed = {'9' * 5000}\n{CASE}", "a number of more than"),
        (f"seed = 0x{'f' * 5000}\n{CASE}", "a number of more than"),
        ('[[realistic]]\ncount = 1\nfamilies = ["video"]', "unknown family 'video'"),
    ],
)
def test_a_bad_suite_is_refused_with_its_name_and_the_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=f"(?s)bad.toml.*{cause}"):
        cells(write(tmp_path / "bad.toml", text))


def test_a_sweep_has_every_shape_from_the_smallest_valid_one():
    shapes = sweep.candidates(Case((2, 5, 4), Pad((1, 2, 3, 0)), dynamic=True))
    assert shapes == [(2, 4, 3), (2, 5, 3), (2, 4, 4), (2, 5, 4)]


def test_a_sweep_of_a_large_case_is_bounded_and_keeps_both_ends():
    shapes = sweep.candidates(Case((1, 1, 480000), Pad((200, 200)), dynamic=True))
    assert (shapes[0], shapes[-1]) == ((1, 1, 201), (1, 1, 480000))
    assert len(shapes) <= sweep.MAX_SWEEP_SHAPES + 1


def test_a_suite_is_read_once_however_often_and_deeply_it_is_included(tmp_path):
    for number in range(1200):
        following = f"{number + 1}.toml"
        again = f"../{tmp_path.name}/{following}"
        write(tmp_path / f"{number}.toml", f'include = ["{following}", "./{following}", "{again}"]')
    write(tmp_path / "1200.toml", CASE)
    assert len(load_suite(tmp_path / "0.toml").requests) == 6


def realistic_lines(suite, seed=None):
    return [line for line in load_suite(CASES / f"{suite}.toml", seed).requests if line.family]


@pytest.mark.parametrize(("suite", "on_cpu", "on_vulkan"), [("quick", 20, 0), ("full", 110, 15)])
def test_every_strategy_runs_the_same_realistic_cases(suite, on_cpu, on_vulkan):
    lines = realistic_lines(suite)
    built_in = {name for name in strategies() if author(name) is Culprit.PADCONFORM}
    if suite == "quick":  # It leaves these to the suite `recipes`.
        built_in -= {"gather", "generic-repaired"}
    trials = group(lines, lambda line: (line.case, line.backend))
    for trial in trials.values():
        assert {line.strategy for line in trial} >= built_in - OTHER_ROUTES - WORSE - TURBINE
    for route in OTHER_ROUTES - {"iree-importer"}:
        assert sum(line.strategy == route for line in lines) == (50 if suite == "full" else 0)
    backends = Counter(backend for _, backend in trials)
    assert backends["iree-cpu"] >= on_cpu
    assert backends["iree-vulkan"] >= on_vulkan
    assert {line.family for line in lines} == set(FAMILIES)
    assert {line.case.dtype for line in lines} == {"f32", "f16"}
    assert {line.case.dynamic for line in lines} == {False, True}
    alone = [line.case for line in lines if not line.case.before]
    assert all(case.shape[axis] % 8 for case in alone for axis in case.sides)


def test_each_night_draws_new_realistic_cases():
    first, second = (
        {line.case for line in realistic_lines("nightly", seed) if line.role is Role.REDRAWN}
        for seed in (1, 2)
    )
    assert (len(first), first & second) == (30, set())


def test_full_gives_the_three_contenders_twenty_shared_cells_on_every_backend():
    results = published().results.values()
    tested = [r for r in results if r.outcome is not Outcome.SKIPPED and r.role is Role.SUITE]
    tested = [r for r in tested if r.strategy in ("generic", "negative-stride", "borders")]
    trials = group(tested, lambda r: (r.case, r.schedule, r.backend))
    shared = Counter(backend for (*_, backend), cells in trials.items() if len(cells) == 3)
    assert [backend for backend in shipped(BACKENDS) if shared[backend] < 20] == []


def test_a_users_case_keeps_its_suite_and_all_its_names_where_cells_coincide(tmp_path):
    case = '[[case]]\nname = "{}"\nshape = "1x1x2"\npad = "1,0,0,0"\n'
    mine = write(tmp_path / "mine.toml", case.format("encoder") + case.format("decoder"))
    plan = make_plan(
        ["quick", str(mine)], selection=Selection(), tools=Tools(), known=KnownFaults()
    )
    assert [job.name for job in plan.jobs if job.suite == "mine"] == ["encoder, decoder"] * 6


def test_random_chains_have_up_to_two_neighbours_a_side_and_reach_each_backend_that_runs():
    chains = [
        line for line in load_suite(CASES / "random.toml", 5).requests if line.name == "chains"
    ]
    lengths = {(len(line.case.before), len(line.case.after)) for line in chains}
    assert lengths == {(before, after) for before in range(3) for after in range(3)} - {(0, 0)}
    idle = set(shipped(BACKENDS)) - {line.backend for line in chains}
    assert idle == {"iree-cuda", "iree-hip", "iree-riscv", "iree-vulkan-default"}


def test_one_name_does_for_a_list_of_names(tmp_path):
    text = """strategies = {0}"gather"{1}
    backends = {0}"mlir-cpu"{1}
    [[case]]
    shape = "1x2x6x6"
    pad = "1,1,1,1"
    after = {0}"conv"{1}
    [[grid]]
    shapes = {0}"1x2x7x7"{1}
    pads = {0}"1,1,1,1"{1}
    dtypes = {0}"f16"{1}
    after = {0}{0}"conv"{1}{1}
    """
    one, listed = (
        load_suite(write(tmp_path / "s.toml", text.format(*each))).requests
        for each in (["", ""], "[]")
    )
    assert (one, len(one)) == (listed, 2)


def test_a_command_in_one_text_is_not_taken_for_one_word(tmp_path):
    file = write(tmp_path / "b.toml", 'extends = "iree-cpu"\nflags = "--a=1"')
    assert load_backend(str(file)).file.flags[-1] == "--a=1"
    with pytest.raises(InputError, match="Expected `array`"):
        load_backend(str(write(file, 'extends = "iree-cpu"\nflags = "--a --b"')))


def test_the_first_cells_of_a_run_are_a_fair_sample_for_the_time_left():
    plan = make_plan(["full"], selection=Selection(), tools=Tools(), known=NOTHING_KNOWN)

    def compiling(jobs):
        return sum(job.cell.backend != "mlir-cpu" for job in jobs) / len(jobs)

    def realistic(jobs):
        return sum(bool(job.family) for job in jobs) / len(jobs)

    for share in (compiling, realistic):
        assert 0.6 < share(plan.jobs[: len(plan.jobs) // 10]) / share(plan.jobs) < 1.6

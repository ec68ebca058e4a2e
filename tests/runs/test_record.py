"""The record: cells that passed in the published run are never excused."""

import platform
from dataclasses import replace

import pytest
from helpers import REFUSED, STAGED_FINDINGS, VERSIONS, cli, published, result, stored, write

from padconform.cells.environment import OWN_BUILD, Environment
from padconform.cells.tools import Tools
from padconform.findings.file import applicable, load_findings
from padconform.findings.finding import routes_of
from padconform.findings.known import KnownFaults, failures_of
from padconform.findings.matching import covers, in_release, selects_cell
from padconform.findings.matching import holds as holds_for
from padconform.runs import store
from padconform.runs.plan import make_plan
from padconform.runs.proofs import Claim, Proof, Proofs, ProofStatus
from padconform.runs.record import passed_on_record, renew
from padconform.runs.selection import Selection
from padconform.runs.standing import standing
from padconform.values.dtypes import DType
from padconform.values.errors import InputError
from padconform.values.result import Blame

CPU, VULKAN, CUDA = (
    REFUSED.replace("iree-cpu", f"iree-{name}") for name in ("cpu", "vulkan", "cuda")
)
MESSAGE = "'tensor.extract_slice' op has 2 negative strides"


@pytest.fixture
def findings(tmp_path):
    return write(
        tmp_path / "findings.toml", STAGED_FINDINGS.replace("1x3x2_pad0.1.0.2", "1x2x2_pad1.0.1.0")
    )


@pytest.fixture
def record(tmp_path, findings):
    cells = [result(CPU), result(VULKAN, device="lavapipe"), result(CUDA, "compiled", "compile")]
    run = stored(tmp_path / "run", cells, arch=platform.machine(), portable=["iree-cpu"])
    done = cli("findings", "record", run, "--findings", findings, "--record", tmp_path / "record")
    assert done.returncode == 0, done.output
    return tmp_path / "record"


def test_the_records_page_has_the_proofs_of_its_run(tmp_path, findings):
    made_by = {"versions": VERSIONS, "builds": {OWN_BUILD: "abc"}}
    run, record = stored(tmp_path / "run", [result(CPU)], **made_by), tmp_path / "record"
    proved = dict.fromkeys(Claim, ProofStatus.PROVED)
    proof = Proof(strategy="borders", pad=(1, 1), counterexample=None, **proved)
    store.write_json(run / "proofs.json", Proofs(**made_by, command="prove", proofs=[proof]))
    assert (
        cli("findings", "record", run, "--findings", findings, "--record", record).returncode == 0
    )
    assert cli("report", record).returncode == 0
    assert 'id="proofs"' in (record / "index.html").read_text()


@pytest.mark.parametrize(
    ("cell", "device", "versions", "excused"),
    [
        (CPU, "another processor", {}, False),
        (CPU, "", {"iree": "3.15.0"}, False),
        (CPU, "", {"iree": "unknown"}, False),
        (CPU, "", {"iree": "3.13.0"}, True),
        (CPU, "", {"torch-mlir": "20260101"}, True),
        (VULKAN, "lavapipe", {}, False),
        (VULKAN, "a GPU", {}, True),
        (CUDA, "", {}, False),
        (CPU.replace("1x3x2", "1x4x2"), "", {}, True),
    ],
)
def test_a_cell_that_passed_is_excused_only_on_an_older_release_or_another_device(
    record, findings, cell, device, versions, excused
):
    environment = Environment(versions=VERSIONS | versions, arch=platform.machine())
    known = KnownFaults(load_findings(findings), passed_on_record(record, environment))
    settled = known.classify(result(cell, "error", "compile", MESSAGE, device=device))
    assert (bool(settled.finding), settled.passed_on_record) == (excused, not excused)


def test_a_known_error_in_a_cell_that_passed_is_red_until_the_record_is_renewed(
    record, findings, faulty, tmp_path
):
    suite = 'strategies = ["negative-stride"]\nbackends = ["iree-cpu"]\n'
    suite += '[[case]]\nshape = "1x3x2"\npad = "0,1,0,2"'
    known = ["--findings", findings, "--record", record]
    run = [
        "run",
        "--suite",
        write(tmp_path / "s.toml", suite),
        "-n0",
        "--iree-compile",
        faulty,
        *known,
    ]
    done = cli(*run, cwd=tmp_path)
    assert (done.returncode, "passed in the published run" in done.output) == (1, True), done.output
    assert cli("findings", "record", *known, cwd=tmp_path).returncode == 0
    assert cli(*run, cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("outcome", "header"), [("crash", {}), ("pass", {"filtered": True}), ("pass", {"planned": 2})]
)
def test_a_red_or_partial_run_does_not_become_the_record(record, tmp_path, outcome, header):
    with pytest.raises(InputError, match="cannot be the record"):
        renew(record, store.load(stored(tmp_path / "new", [result(CPU, outcome)], **header)), [])
    assert len(store.load(record).results) == 3


def shipped_for(run):
    return applicable(None, run.header.versions, run.header.releases)


def newer_than(run):
    """The findings whose witness is not in the record. It is all their evidence, and quick's."""
    older = recorded(run)
    return [each for each in shipped_for(run) if each not in older]


def recorded(run):
    ids = {result.cell.on("").id for result in run.results.values()}
    return [each for each in shipped_for(run) if each.witness in ids]


def test_a_finding_that_is_newer_than_the_record_lists_only_its_witness():
    for finding in newer_than(published()):
        cell = finding.witness_cell
        assert [(s.strategies, s.schedules, s.backends, s.dtypes) for s in finding.scope] == [
            ((cell.strategy,), (cell.schedule,), (cell.backend,), (cell.case.dtype,))
        ]
        assert finding.routes == routes_of([cell])


def test_the_shipped_record_is_a_whole_green_run_of_its_suites_under_the_shipped_findings():
    run = published()
    known = KnownFaults(shipped_for(run), release=run.header.versions["iree"])
    plan = make_plan(["full", "releases"], selection=Selection(), tools=Tools(), known=known)
    later = {each.witness for each in newer_than(run)}
    assert {job.cell.id for job in plan.jobs} - later == run.results.keys()
    assert [r.id for r in run.results.values() if known.classify(r).fails_run] == []


def holds(scope, failure):
    return holds_for(scope, failure) or holds_for(
        scope, replace(failure, signature=failure.undefined)
    )


def test_each_scope_lists_only_what_the_record_shows():
    run = published()
    failures = [each for r in run.results.values() if r.finding for each in failures_of(r)]
    unseen = []
    for finding in recorded(run):
        # A run repeats a cell until it fails in an intermittent fault's usual way, the first scope.
        for scope in finding.scope[:1] if finding.intermittent else finding.scope:
            cells = (r for r in run.results.values() if in_release(finding, r.release, scope))
            is_current = in_release(finding, run.header.versions["iree"], scope)
            if not is_current and not any(r.release and selects_cell(scope, r) for r in cells):
                continue  # It is for older releases, on which the record has none of its cells.
            seen = [each for each in failures if covers(finding, each) and holds(scope, each)]
            for listed, values in (
                (scope.strategies, {each.strategy for each in seen}),
                (scope.schedules, {each.schedule for each in seen}),
                (scope.backends, {each.backend for each in seen}),
                (scope.dtypes or list(DType), {each.case.dtype for each in seen}),
            ):
                unseen += [f"{finding.id}: {value}" for value in listed if value not in values]
            if finding.blame is Blame.BACKEND:
                assert scope.strategies, finding.id
                assert scope.schedules, finding.id
                assert scope.backends, finding.id
    assert unseen == []


def test_no_title_names_a_target_and_leaves_out_one_that_its_cells_ran_on():
    targets = {"riscv": "RISC-V", "cuda": "CUDA", "hip": "HIP", "vulkan": "Vulkan", "vmvx": "VMVX"}
    targets["iree-cpu"] = "x86-64"
    run = published()
    titles = {finding.id: finding.title for finding in shipped_for(run)}
    untrue = set()
    for cell in (cell for cell in run.results.values() if cell.finding):
        named = [key for key, word in targets.items() if word in titles[cell.finding]]
        on_cpu = not any(key in cell.backend for key in ("cuda", "hip", "vulkan", "vmvx"))
        if "CPU" in titles[cell.finding] and not named and not on_cpu:
            untrue.add((cell.finding, cell.backend))
        if named and not any(key in cell.backend for key in named):
            untrue.add((cell.finding, cell.backend))
    assert untrue == set()


def test_a_night_that_regressed_can_become_the_record(tmp_path):
    against_last_night = {"regressions": 2, "regressed_unexpectedly": 1, "lost": 1}
    night = store.load(stored(tmp_path / "night", [result(CPU)], **against_last_night))
    assert standing(night).red
    renew(tmp_path / "record", night, [])
    assert not standing(store.load(tmp_path / "record")).red


def test_a_smaller_suite_does_not_replace_the_record(tmp_path):
    full, quick = (
        store.load(stored(tmp_path / n, [result(CPU)], suites=[n])) for n in ("full", "quick")
    )
    renew(tmp_path / "record", full, [])
    with pytest.raises(InputError, match="has the suite full"):
        renew(tmp_path / "record", quick, [])


def test_each_finding_names_the_routes_that_the_record_shows():
    run = published()
    failing = [(r, failures_of(r)) for r in run.results.values() if r.outcome.failed]
    for finding in recorded(run):
        seen = [r for r, failures in failing if any(covers(finding, one) for one in failures)]
        assert (finding.id, finding.routes) == (finding.id, routes_of(seen))

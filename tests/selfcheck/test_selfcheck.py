import re

import pytest
from helpers import STAGED_FINDINGS, cli, write

from padconform.generate.suite import load_suite
from padconform.selfcheck import faults
from padconform.support.files import CASES
from padconform.values.verdict import Outcome


@pytest.fixture(scope="module")
def checks(runner):
    cases = dict.fromkeys(line.case for line in load_suite(CASES / "quick.toml").requests)
    # The cases of f32 are most of the suite, and a third of them is enough.
    kept = [case for n, case in enumerate(cases) if case.dtype != "f32" or n % 3 == 0]
    pairs = [(case, runner.source.checks(case)[0]) for case in kept if faults.can_simulate(case)]
    return [(case, probe) for case, probe in pairs if not probe.refusal]


def test_quick_catches_and_diagnoses_every_seeded_fault(checks):
    catches = list(faults.measure(checks))
    assert len(catches) >= 20
    assert [catch.fault.name for catch in catches if not catch.ok] == []
    # Where a border is one element wide, two faults can be the same wrong output.
    assert [c.fault.name for c in catches if c.fault.diagnosis and c.diagnosed < c.caught / 2] == []


def test_staging_alone_spoils_nothing(checks):
    harmless = faults.Mutant("none", None, lambda site: site.read())
    assert {faults.stage(harmless, *pair).outcome for pair in checks} == {Outcome.PASS}


def test_smoke_catches_every_seeded_fault_and_no_shipped_finding_excuses_one():
    done = cli("selfcheck", "--suite", "smoke")
    assert (done.returncode, "26 of 26 faults caught" in done.stdout) == (0, True), done.output
    assert re.search(r"That was possible here for [1-9]", done.stdout)


def test_selfcheck_fails_on_a_suite_that_misses_faults(tmp_path):
    thin = write(tmp_path / "thin.toml", '[[case]]\nshape = "1x3x3"\npad = "1,0,0,0"\n')
    done = cli("selfcheck", "--suite", thin, "--findings", write(tmp_path / "none.toml", ""))
    assert (done.returncode, "of 26 faults caught" in done.stdout) == (1, True), done.output


def test_selfcheck_finds_a_scope_that_excuses_other_faults(tmp_path):
    wide = STAGED_FINDINGS.replace("'tensor.extract_slice' op has N negative strides", "*")
    done = cli("selfcheck", "--suite=smoke", "--findings", write(tmp_path / "wide.toml", wide))
    assert done.returncode == 1
    assert "corners lets through another error at compile" in done.output
    assert "forwards lets" not in done.output

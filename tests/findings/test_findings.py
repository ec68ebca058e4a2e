import msgspec
import pytest
from helpers import REFUSED, ROOT, STAGED_FINDINGS, VERSIONS, result, tampering, write

from padconform.findings import wording
from padconform.findings.file import append_finding, applicable, load_findings, mark_fixed
from padconform.findings.finding import Scope, Workaround
from padconform.findings.known import KnownFaults
from padconform.findings.matching import covers, for_toolchain
from padconform.report.text import describe
from padconform.support.files import FINDINGS
from padconform.values.errors import InputError
from padconform.values.result import Blame
from padconform.values.verdict import Culprit, Diagnosis

WITNESS = "1x3_pad1.0_f16/gather/none/iree-vulkan"
TEXT = f"""
# Before.
[[finding]]
id = "halves"
title = "Wrong halves"
blame = "backend"
witness = "{WITNESS}"
versions = {{ iree = ">=3.12.0,<3.15.0" }}
arch = ["x86_64"]
device = "device"

# Inside.
[[finding.scope]]
signatures = ["mismatch at compare: *", "error at compile: no halves in N places"]
backends = ["iree-vulkan"]
dtypes = ["float16"]
traits = ["1d|2d", "!negative-pad"]
# After.
"""


@pytest.fixture
def findings(tmp_path):
    return load_findings(write(tmp_path / "findings.toml", TEXT))


GROSS = (Diagnosis.WRONG_SHAPE, Diagnosis.WRONG_DTYPE, Diagnosis.INPUT_CHANGED, Diagnosis.CONSTANT)


def classify(outcome, findings):
    return KnownFaults(findings).classify(outcome)


def wrong(cell=WITNESS, **fields):
    return result(cell, "mismatch", diagnosis=Diagnosis.SHIFTED, **fields)


@pytest.mark.parametrize(
    "failure",
    [
        wrong("2x9x9_pad3.1.0.2_f16/generic/tile/iree-vulkan"),
        result(WITNESS, "error", "compile", "no halves in 12 places"),
    ],
)
def test_a_finding_covers_its_signature_within_its_scope(findings, failure):
    settled = classify(failure, findings)
    assert (settled.finding, settled.fails_run, settled.outcome.failed) == ("halves", False, True)


@pytest.mark.parametrize(
    "failure",
    [
        wrong(WITNESS.replace("f16", "f32")),
        wrong(WITNESS.replace("vulkan", "cpu")),
        wrong(WITNESS.replace("1.0", "1.-1")),
        wrong("1x2x2x2_pad1.0.0.0.0.0_f16/gather/none/iree-vulkan"),
        wrong(blame=Blame.LOWERING),
        wrong(device="a GPU"),
        wrong(culprit=Culprit.PADCONFORM),
        wrong(untried=1),
        wrong(others=(("mismatch at compare: one value throughout", (1, 2)),)),
        *(result(WITNESS, "mismatch", diagnosis=each) for each in GROSS),
        result(WITNESS, "crash", "run", "killed by SIGSEGV"),
        result(WITNESS, "error", "compile", "no halves in 12 places, or wholes"),
        result(WITNESS, "error", "compile", "no halves in 12 places", blame=Blame.LOWERING),
    ],
)
def test_a_finding_covers_nothing_else(findings, failure):
    assert classify(failure, findings).fails_run


@pytest.mark.parametrize(
    ("version", "arch", "applies"),
    [
        ("3.12.0rc20260101", "x86_64", True),
        ("3.11.0", "x86_64", False),
        ("3.15.0", "x86_64", False),
        ("unknown", "x86_64", False),
        ("3.14.0", "aarch64", False),
    ],
)
def test_a_finding_holds_only_where_it_says(findings, version, arch, applies):
    held = for_toolchain(findings[0], VERSIONS | {"iree": version})
    assert bool(held and covers(held, wrong(arch=arch))) == applies


def test_a_scope_may_hold_for_fewer_releases_than_its_finding(tmp_path):
    text = TEXT.replace("# After.", 'versions = { iree = "<3.13.0" }')
    path = write(tmp_path / "findings.toml", text)
    held = [len(applicable(path, VERSIONS | {"iree": each})) for each in ("3.12.0", "3.13.0")]
    assert held == [1, 0]


def test_a_scope_may_name_another_processor_than_its_finding(tmp_path):
    text = TEXT.replace("# After.", 'arch = ["aarch64"]')
    (finding,) = load_findings(write(tmp_path / "findings.toml", text))
    assert [covers(finding, wrong(arch=arch)) for arch in ("aarch64", "x86_64")] == [True, False]
    assert not classify(result(WITNESS, arch="aarch64"), [finding]).fixed


def test_a_witness_for_another_processor_is_neither_fixed_nor_wanting(findings):
    assert not classify(result(WITNESS, arch="aarch64"), findings).fails_run


def test_check_says_which_routes_meet_a_fault_and_what_avoids_it(findings):
    ways = (Workaround("Use f32.", flags=("--f32",)),)
    told = msgspec.structs.replace(findings[0], routes=("ONNX",), workaround=ways)
    text = describe(classify(wrong(), [told]), [told])
    assert "these routes: ONNX.\n  This may help, but was not tried here: Use f32." in text


def test_only_an_executed_witness_shows_wrong_values_to_be_fixed(findings):
    assert classify(result(WITNESS), findings).fixed == "halves"
    assert not classify(result(WITNESS, "compiled", "compile", device="device"), findings).fixed
    assert not classify(result(WITNESS.replace("1x3", "1x4")), findings).fixed


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace("dtypes", "# dtypes").replace("traits", "# traits"), "must say which cases"),
        (TEXT.replace('"mismatch at compare: *"', '"*"'), "must begin as in"),
        (TEXT.replace("1d|2d", "1d|4d"), "unknown trait '4d'"),
        (TEXT.replace(">=3.12.0,", "3.12 to "), "is not a range"),
        (TEXT.replace('"backend"', '"harness"'), "wants a fix"),
        (TEXT + TEXT, "2 findings have the id"),
    ],
)
def test_a_vague_or_malformed_finding_is_refused(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        load_findings(write(tmp_path / "findings.toml", text))


def test_a_fixed_entry_keeps_its_text_and_still_holds_for_older_releases(tmp_path, findings):
    path = tmp_path / "findings.toml"
    other = msgspec.structs.replace(findings[0], id="other", title='A "quoted"\n# title')
    append_finding(path, other)
    before = path.read_text()
    mark_fixed(path, ["halves"], VERSIONS)
    added = set(path.read_text().splitlines()) ^ set(before.splitlines())
    assert added == {'fixed_in = {iree = "3.14.0"}'}
    assert applicable(path, VERSIONS) == [other]
    assert len(applicable(path, VERSIONS | {"iree": "3.13.0"})) == 2


@pytest.mark.parametrize("name", ["run.sh", "regression_test.*"])
def test_each_shipped_finding_has_a_reproducer_and_a_test_and_each_of_those_a_finding(name):
    folders = {path.parent.name for path in (ROOT / "reports" / "findings").glob(f"*/{name}")}
    assert folders == {finding.id for finding in load_findings(FINDINGS)} != set()


def test_a_finding_does_not_hide_another_failure_later_in_a_sweep(findings):
    assert classify(wrong(also={"crash at run: killed by SIGSEGV": (1, 3)}), findings).fails_run


def test_a_later_shape_of_a_sweep_must_have_the_scopes_traits_too(findings):
    scope = msgspec.structs.replace(findings[0].scope[0], traits=("!large",))
    narrow = [msgspec.structs.replace(findings[0], scope=(scope,))]
    cell, same = (
        "1x70000_pad1.0_f16_dynamic/gather/none/iree-vulkan",
        "mismatch at compare: shifted",
    )
    assert classify(wrong(cell, failing_shape=(1, 2)), narrow).finding
    assert not classify(
        wrong(cell, failing_shape=(1, 2), others=((same, (1, 70000)),)), narrow
    ).finding


def test_a_known_miscompile_does_not_hide_a_new_one_later_in_the_sweep(
    check, runner_with, toolchain, tmp_path
):
    known = KnownFaults(load_findings(write(tmp_path / "f.toml", STAGED_FINDINGS)))
    runner = runner_with(known, iree_compile=tampering(tmp_path, toolchain, "sevens_when_wide"))
    short, long = (
        check(f"{n}_flip1_f32_dynamic/negative-stride/none/iree-cpu", runner) for n in (16, 24)
    )
    assert (short.finding, long.finding) == ("forwards", None)
    assert long.also == {"mismatch at compare: one value throughout": (17,)}


def test_a_witness_must_show_its_own_finding(findings):
    scope = Scope(signatures=("error at lower: other",))
    other = msgspec.structs.replace(findings[0], id="other", witness=REFUSED, scope=(scope,))
    for witness in (
        result(WITNESS, "skipped", device=""),
        result(WITNESS, "error", "lower", "other"),
    ):
        settled = classify(witness, [other, *findings])
        assert (settled.unshown, settled.fails_run) == ("halves", True)
    twin = msgspec.structs.replace(findings[0], id="twin", witness=REFUSED)
    assert classify(wrong(), [twin, *findings]).finding == "halves"


def test_a_finding_that_was_written_for_no_pattern_still_covers_a_filled_border(tmp_path):
    text = TEXT.replace("mismatch at compare: *", "mismatch at compare: no pattern")
    (finding,) = load_findings(write(tmp_path / "findings.toml", text))
    assert covers(finding, result(WITNESS, "mismatch", diagnosis=Diagnosis.FILLED))
    assert not covers(finding, wrong())


def test_each_wrong_value_that_a_stand_in_showed_quotes_the_gpus_code_or_says_that_it_cannot():
    shown = [finding for finding in load_findings(FINDINGS) if wording.evidence(finding)]
    assert shown
    for finding in shown:
        issue = (ROOT / "reports/findings" / finding.id / "issue.md").read_text()
        quoted = finding.assembly and finding.assembly.is_in(issue)
        assert quoted if finding.assembly else "seen only on the stand-in" in issue, finding.id


def test_no_issue_cites_pytorchs_result_for_a_model_that_has_none():
    issues = (path.read_text() for path in (ROOT / "reports/findings").glob("*/issue.md"))
    of_onnx = [text for text in issues if "should give what ONNX's reference gives" in text]
    assert (bool(of_onnx), any("PyTorch's result" in text for text in of_onnx)) == (True, False)


def test_no_shipped_finding_leaves_the_diagnosis_open():
    signatures = [
        text for f in load_findings(FINDINGS) for scope in f.scope for text in scope.signatures
    ]
    assert [text for text in signatures if text.startswith("mismatch") and "*" in text] == []


@pytest.mark.parametrize(
    ("known", "said"),
    [
        ({"seen": {"iree": "3.0.0..3.14.0"}}, "It was seen in IREE 3.0.0 to 3.14.0."),
        (
            {"seen": {"iree": "3.9.0"}, "passed": {"iree": "3.8.0"}},
            "It has been there since IREE 3.9.0 (3.8.0 passes).",
        ),
        ({}, "It is expected in IREE >=3.0.0; nobody noted what was tried."),
    ],
)
def test_a_fault_is_there_since_a_release_only_if_the_one_before_passed(tmp_path, known, said):
    (finding, _) = load_findings(write(tmp_path / "f.toml", STAGED_FINDINGS))
    assert wording.releases(msgspec.structs.replace(finding, **known)) == said

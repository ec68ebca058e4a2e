import json
import os
import shlex
import signal
import subprocess

import pytest
from helpers import PADCONFORM, ROOT, cli, realistic, stored, write
from planted import PLANTED

from padconform.ops.pad import Pad
from padconform.prove.api import Reason, ReasonKind, SolverAnswer
from padconform.prove.grid import EveryPad, default_pads
from padconform.prove.prover import Prover
from padconform.report.proofs import StrategyProofs
from padconform.runs import store
from padconform.runs.nightly import store_night
from padconform.runs.proofs import Claim, Proof, Proofs, ProofStatus, Refutation

BUILT = ["negative-stride", "affine-map", "tensor-pad", "gather", "borders"]


def proved(*arguments):
    done = cli("prove", "--json", *arguments)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def claims(line):
    return [line[claim] for claim in ("values", "bounds", "guards")]


@pytest.fixture(scope="module")
def prover(toolchain):
    return Prover(toolchain, 60)


def test_the_built_strategies_and_the_docs_example_are_proved():
    strategies = ",".join([*BUILT, str(ROOT / "docs/examples/concat_strategy.py")])
    status, lines = proved("--strategy", strategies, "--pad", "1,2,3,-1", "--pad=-2,3,0,0,1,0")
    assert (status, len(lines)) == (0, 12), lines
    assert {(*claims(line), line["counterexample"]) for line in lines} == {
        ("proved",) * 3 + (None,)
    }
    assert lines[0].items() >= {"strategy": "negative-stride", "pad": [1, 2, 3, -1]}.items()


def test_every_planted_fault_is_refuted_and_replayed(tmp_path):
    text = "from planted import strategy\nSTRATEGY = strategy({!r})\n"
    files = [f"--strategy={write(tmp_path / f'{name}.py', text.format(name))}" for name in PLANTED]
    status, lines = proved("--pad", "0,2,3,0", "--seconds", "5", *files)
    found = {line["strategy"]: line for line in lines}
    assert (status, len(found)) == (1, 13)
    for name, (claim, _) in PLANTED.items():
        assert found[name][claim] == "refuted", found[name]
        assert found[name]["values"] != "proved"
        assert all(each["replay"] for each in found[name]["refutations"].values()), found[name]
    smallest = {name: line["counterexample"][-2:] for name, line in found.items()}
    expected = {
        "one-width": [4, 1_000_003],
        "square": [4, 4],
        "one-row": [4100, 3],
        "16-bits": [4, 65_537],
        "too-strict": [4, 77],
    }
    assert smallest.items() >= expected.items()
    again = cli(*shlex.split(found["square"]["refutations"]["values"]["command"])[1:])
    assert (again.returncode, "mismatch at compare" in again.stdout) == (1, True)


def test_every_pad_is_proved_at_once_where_amounts_may_be_an_input(prover):
    proofs = prover.prove(EveryPad(2), ["borders", "gather", "rewritten", "affine-map"])
    assert [proof.status for proof in proofs] == ["proved"] * 3 + ["unknown"]
    assert {(proof.pad, proof.pad_name) for proof in proofs} == {((), "any2d")}


def test_a_fault_at_one_amount_is_refuted_with_that_amount_and_replayed(tmp_path):
    text = """
from planted import *
wrong = column_0_if(lambda pad, _: compare("eq", pad.low[-1], 37))
STRATEGY = Strategy(build=wrong, run_time_amounts=True)
"""
    status, (line,) = proved("--pad", "any1d", "--strategy", write(tmp_path / "one.py", text))
    found = line["refutations"]["values"]
    assert (status, found["pad"], found["shape"][-1]) == (1, [37, 0], 38)
    assert found["replay"].startswith("mismatch")


def test_right_values_are_not_proved_of_a_program_that_leaves_its_tensor(prover):
    (proof,) = prover.prove(Pad((2, 0)), ["peeking"])
    assert (proof.values, proof.bounds, proof.guards) == ("unknown", "refuted", "proved")
    assert "tensor.extract" in proof.refutations["bounds"].what


def test_what_is_not_modelled_or_does_not_lower_is_unknown_and_says_why(prover):
    loop, broken = prover.prove(Pad((2, 0)), ["run-hang", "lower-crash"])
    assert set(loop.unknown.values()) == {"the op scf.for is not modelled"}
    assert set(broken.unknown.values()) == {"it does not lower: killed by SIGABRT"}
    assert {proof.status for proof in (loop, broken)} == {"unknown"}


def test_a_question_that_z3_cannot_answer_in_time_is_unknown(tmp_path):
    hard = """
from planted import *
def cubes(pad, at):
    x, y, z = (arith.muli(n, arith.muli(n, n)) for n in (at[-1], at[-2], as_value(pad.sizes[-1])))
    sum_of_cubes = compare("eq", arith.addi(x, y), z)
    return arith.andi(sum_of_cubes, compare("sgt", at[-2], 0))
STRATEGY = Strategy(build=column_0_if(cubes))
"""
    strategy = write(tmp_path / "fermat.py", hard)
    status, (line,) = proved("--pad", "1,0,0,0", "--strategy", strategy, "--seconds", "0.5")
    assert (status, line["values"], line["counterexample"]) == (1, "unknown", None)
    assert "z3 found neither a proof nor a counterexample" in line["unknown"]["values"]


@pytest.mark.parametrize(("power", "status"), [(61, "unknown"), (40, "unknown"), (20, "proved")])
def test_an_index_that_overflows_at_a_real_size_is_not_proved(tmp_path, power, status):
    scaled = f"""
from planted import *
def scale(pad, at):
    factor = as_value(2**{power})
    return compare("ne", arith.divsi(arith.muli(at[-1], factor), factor), at[-1])
STRATEGY = Strategy(build=column_0_if(scale))
"""
    _, (line,) = proved("--pad", "1,2", "--strategy", write(tmp_path / "scaled.py", scaled))
    assert claims(line) == [status] * 3
    assert all("overflows 64 bits" in why and "muli" in why for why in line["unknown"].values())


@pytest.mark.parametrize(
    ("replay", "said"),
    [
        ("accepted at compare: pad too large", "no assertion of the program stops that input"),
        ("error at compile: a negative offset", "does not compile this IR (a negative offset)"),
        ("mismatch at compare: shifted", "fails too (shifted)"),
    ],
)
def test_a_refutation_says_what_its_replay_showed_and_whether_the_input_is_valid(replay, said):
    found = {Claim.GUARDS: Refutation((3, 1), "it is let through", replay, invalid=True)}
    statuses = dict.fromkeys(Claim, ProofStatus.REFUTED)
    proof = Proof(strategy="a", pad=(1, 1), counterexample=(3, 1), refutations=found, **statuses)
    ((sentence, _),) = StrategyProofs("a", [proof]).notes()
    assert ("3x1, which PyTorch refuses," in sentence, said in sentence) == (True, True)


def test_a_counterexample_that_passes_is_padconforms_own_fault(prover, monkeypatch):
    answers = dict.fromkeys(Claim, SolverAnswer(ProofStatus.PROVED))
    wrong = answers | {
        Claim.VALUES: SolverAnswer(ProofStatus.REFUTED, Reason(ReasonKind.WRONG_ELEMENT), (3, 5))
    }
    monkeypatch.setattr(prover, "_ask", lambda *_: wrong)
    (proof,) = prover.prove(Pad((2, 0)), ["gather"])
    assert (proof.values, proof.own_fault, proof.counterexample) == ("unknown", True, None)
    assert proof.unknown["values"].startswith("padconform's own fault")


def test_the_grid_has_every_pair_of_amounts_on_every_axis():
    for dims in (1, 2, 3):
        pads = [pad for pad in default_pads() if pad.dims == dims]
        for axis in range(dims):
            pairs = {pad.amounts[2 * axis : 2 * axis + 2] for pad in pads}
            assert pairs >= {(a, b) for a in (-2, 0, 1, 3) for b in (-2, 0, 1, 3)}


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--pad", "1,2,3"], "needs 2, 4 or 6 numbers"),
        (["--pad", "99999999,0"], "the limit is"),
        (["--seconds", "0"], "above 0"),
        (["--strategy", "bordres"], "Did you mean 'borders'?"),
    ],
)
def test_bad_input_is_refused_at_once(arguments, said):
    done = cli("prove", *arguments)
    assert (done.returncode, said in done.stderr) == (2, True), done.output


def test_a_runs_table_of_strategies_shows_its_proofs(toolchain, tmp_path):
    results = realistic({"generic": "e" * 20, "gather": "p" * 20, "peeking": "p" * 20})
    same = {key: getattr(toolchain.environment, key) for key in ("versions", "builds")}
    arguments = ["prove", "--pad", "2,0", "--strategy", "gather,peeking", "--out"]
    done = cli(*arguments, stored(tmp_path / "run", results, **same))
    assert "1 of 2 pairs of a pad and a strategy proved." in done.stdout
    rows = (tmp_path / "run" / "summary.md").read_text().splitlines()
    assert {"- gather: proved, 1 pad", "- peeking: refuted, 1 pad"} <= set(rows)
    assert "refuted, 1 pad" in (tmp_path / "run" / "index.html").read_text()
    assert cli("prove", "--pad=1,0", "--strategy=gather", "--out", tmp_path / "run").returncode == 0
    summary = (tmp_path / "run" / "summary.md").read_text()
    assert ("proved, 2 pads" in summary, "refuted, 1 pad" in summary) == (True, True)
    other = same | {"builds": {"torch-mlir": "another"}}
    assert cli(*arguments, stored(tmp_path / "other", results, **other)).returncode == 2


def test_a_night_is_red_when_a_proof_stops_holding_and_not_before(tmp_path):
    def night(**statuses):
        source = stored(tmp_path / "run", realistic({"gather": "p"}))
        proofs = [
            Proof(
                strategy=name,
                pad=(1, 1),
                counterexample=None,
                **dict.fromkeys(Claim, status),
                unknown={} if status is ProofStatus.PROVED else {Claim.VALUES: "no answer"},
            )
            for name, status in statuses.items()
        ]
        if proofs:
            store.write_json(source / "proofs.json", Proofs(versions={}, command="", proofs=proofs))
        return store_night(tmp_path / "nights", source, [], lambda *_: None)[0].header.problems

    assert night(gather=ProofStatus.PROVED, generic=ProofStatus.UNKNOWN) == []
    assert night() == []
    assert night(gather=ProofStatus.UNKNOWN, generic=ProofStatus.UNKNOWN) == [
        "1 proof of the night before no longer held, under gather"
    ]


def test_an_interrupt_does_not_wait_for_a_proof(tmp_path):
    """The strategy waits at a gate that never opens."""
    os.mkfifo(gate := tmp_path / "gate")
    text = (
        f"from planted import *\nSTRATEGY = Strategy(build=lambda pad: open({str(gate)!r}).read())"
    )
    command = [*PADCONFORM, "prove", "--pad=1,0", "--pad=2,0", "--pad=3,0", "--timeout=3000"]
    with (
        subprocess.Popen(
            [*command, "--strategy", write(tmp_path / "waiting.py", text)],
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as run,
        gate.open("w"),
    ):
        run.send_signal(signal.SIGINT)
        try:
            assert run.wait(120) == 130
        finally:
            run.kill()
        assert "Traceback" not in run.stderr.read()

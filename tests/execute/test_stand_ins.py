"""Cells on the stand-ins for CUDA and HIP: IREE's own modules, through its own drivers."""

import re
import sys
from dataclasses import replace

import msgspec
import pytest
from helpers import cli, need, result, stand_in, stored, write

from padconform.execute.backend import load_backend
from padconform.execute.calls import call_once
from padconform.execute.stand_in.gpu import StandIns, stand_ins
from padconform.findings.finding import Assembly, Finding, Scope
from padconform.findings.wording import evidence
from padconform.generate.spelling import parse_cell
from padconform.generate.suite import load_suite
from padconform.report.conclusion import Conclusion
from padconform.report.reasons import Reasons
from padconform.report.terminal import closing
from padconform.runs import store
from padconform.support.files import CASES
from padconform.triage.bisect import bisect
from padconform.triage.fault import fault_of
from padconform.triage.folder import why_not_reproduced
from padconform.triage.on_iree import _assembly
from padconform.triage.reproducer import write_reproducer
from padconform.triage.specimen import Tensor
from padconform.values.cell import STAND_INS
from padconform.values.verdict import Outcome, Stage, Verdict

PLAIN = "2x5x7_pad2.0.0.3_f32/gather/none/"
CUDA = "iree-cuda-on-host"
BOTH = pytest.mark.parametrize("name", STAND_INS.values())


@pytest.fixture(autouse=True)
def _compiler(toolchain):
    need(stand_ins(toolchain.host).absent is None, "a C compiler")


@pytest.fixture
def plant(monkeypatch):
    """Changes the kernels' IR on its way to the stand-in."""
    install = StandIns.install

    def planted(pattern, replacement):
        def changed(self, code, timeout):
            edits = [re.subn(pattern.encode(), replacement.encode(), each.ir) for each in code]
            assert any(count for _, count in edits), "the fault was not planted"
            spoiled = (replace(each, ir=ir) for each, (ir, _) in zip(code, edits, strict=True))
            install(self, tuple(spoiled), timeout)

        monkeypatch.setattr(StandIns, "install", changed)

    return planted


@pytest.mark.parametrize(("name", "chip"), [(CUDA, "sm_75"), ("iree-hip-on-host", "gfx942")])
@pytest.mark.parametrize(
    "case", ["2x5x7_pad2.0.0.3_bf16_dynamic", "2x5x67_pad2.0.0.3_f32_after.sum"]
)
def test_a_cell_is_executed_and_its_device_is_named_a_stand_in(check, name, chip, case):
    ran = check(f"{case}/gather/none/{name}")
    assert (ran.outcome, ran.checks > 0) == ("pass", True), ran.message
    assert ran.device_kind == "stand-in"
    assert ran.device.endswith(f", a stand-in for {chip}")


def test_the_gpus_cell_and_its_stand_ins_share_one_compile(toolchain, runner_with, tmp_path):
    counting = stand_in(tmp_path, toolchain, f"echo >> {tmp_path}/compiles")
    runner, gpu = runner_with(iree_compile=counting, cache=False), "iree-cuda"
    if runner.toolchain.executor(load_backend(gpu)).device():
        pytest.skip("this machine has a GPU")
    made = [runner.attempt(parse_cell(PLAIN + each), load_backend(each)) for each in (gpu, CUDA)]
    assert [each.ending.outcome for each in made] == ["compiled", "pass"]
    assert (tmp_path / "compiles").read_text() == "\n"
    assert made[0].compiled.module == made[1].compiled.module
    # Asking for the IR does not change the code.
    flags = toolchain.flags(load_backend(gpu), None)
    (code,) = made[1].compiled.gpu_code
    assert code.image in toolchain.compiler.compile(made[0].lowered.ir, flags, 60).module


@pytest.mark.parametrize("kind", ["files", "intermediates"])
def test_a_dump_that_the_user_asks_for_is_written_and_the_cell_still_runs(
    check, runner_with, tmp_path, kind
):
    flag = f"--iree-hal-dump-executable-{kind}-to={tmp_path}"
    assert check(PLAIN + CUDA, runner_with(iree_flags=(flag,))).outcome == "pass"
    assert list(tmp_path.glob("*.optimized.ll"))


STORE = r"(?m)^  store (<\d+ x float>|float) (%\S+), (ptr addrspace\(\d\) %[\w.]+).*$"
THREAD = {CUDA: "@llvm.nvvm.read.ptx.sreg.tid.x", "iree-hip-on-host": "@llvm.amdgcn.workitem.id.x"}
FAR = "%far = getelementptr i8, ptr addrspace(1) %0, i64 4096\n%no = load i8, ptr addrspace(1) %far"
RACE = "%me = call i32 THREAD()\nstore i32 %me, ptr addrspace(1) %0"


@BOTH
@pytest.mark.parametrize(
    ("pattern", "replacement", "expected"),
    [
        (STORE, "", "mismatch at compare: never written"),
        (STORE, r"\g<0>\nstore \1 zeroinitializer, \3", "mismatch at compare: "),
        ("ret void", f"{FAR}\nret void", "mismatch at compare: out of bounds in kernel"),
        ("ret void", f"{RACE}\nret void", "error at run: the stand-in stopped a race"),
        (
            "ret void",
            "call void @llvm.trap()\nret void",
            "error at run: the stand-in stopped a thr",
        ),
    ],
)
def test_a_fault_that_is_planted_in_the_ir_is_red(
    check, plant, name, pattern, replacement, expected
):
    plant(pattern, replacement.replace("THREAD", THREAD[name]))
    assert check(PLAIN + name).signature.startswith(expected)


def test_a_sweep_goes_on_to_its_end_after_a_fault_in_a_kernel(check, plant):
    plant("ret void", f"{FAR}\nret void")
    ran = check(f"1x80_pad2.0_f32_dynamic/gather/none/{CUDA}")
    assert (ran.untried, "78 of 78 shapes failed" in ran.message) == (0, True)


@pytest.mark.parametrize(
    ("planted", "named"),
    [
        ("fence seq_cst\n%no = atomicrmw add ptr addrspace(1) %0, i32 0 monotonic", "atomic"),
        (
            "%me = call i32 THREAD()\n"
            "%no = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 1, i32 %me, i32 1, i32 31)",
            "a shuffle that other threads reach",
        ),
    ],
)
def test_what_is_not_modelled_is_compiled_and_named(check, plant, tmp_path, planted, named):
    plant("ret void", planted.replace("THREAD", THREAD[CUDA]) + "\nret void")
    ran = check(PLAIN + CUDA)
    assert (ran.outcome, ran.checks) == ("compiled", 0)
    assert ran.message.startswith(f"the stand-in does not model {named}")
    run = store.load(stored(tmp_path, [ran], devices={CUDA: [ran.device]}))
    said = closing(run, tmp_path) + " ".join(Reasons(Conclusion(run)).sentences)
    assert (said.count("does not model"), "no device" in said) == (2, False)


def test_kernels_of_another_module_are_never_run(toolchain, runner):
    made = runner.attempt(parse_cell(PLAIN + CUDA), load_backend(CUDA))
    executor = toolchain.executor(load_backend(CUDA))
    executor.compile(runner.source.lower(parse_cell(PLAIN.replace("2.0", "1.0") + CUDA)).ir, 60)
    case = parse_cell(PLAIN + CUDA).case
    source = Tensor(runner.source.checks(case)[0].inputs[0], case.dtype.spec)
    with pytest.raises(Exception, match="does not model a module whose LLVM IR it was not given"):
        call_once(executor, made.compiled.module, [source], 60)


def test_without_a_c_compiler_doctor_says_what_to_get(tmp_path):
    done = cli("doctor", "--backend", CUDA, env={"PATH": str(tmp_path)})
    assert done.returncode == 0, done.output
    assert (
        "compiles only: no stand-in for cuda here (there is no C compiler on PATH)" in done.stdout
    )
    assert "apt-get install gcc" in done.stdout


def test_an_amd_gpu_is_known_by_what_irees_driver_prints_of_it(toolchain, runner_with, monkeypatch):
    """Here the stand-in's driver plays a real one, for iree-hip itself."""
    shared = stand_ins(toolchain.host)
    for variable, value in shared.environment("hip", "gfx90a").items():
        monkeypatch.setenv(variable, value)
    asks = "import iree.runtime as r; d = r.get_driver('hip'); "
    asks += "print(d.dump_device_info(d.query_available_devices()[0]['device_id']))"
    dump = cli("-c", asks, command=[sys.executable]).stdout
    assert re.search(r"(?s)gpu-compute-capability: 9\.0.*gpu-arch-name: gfx90a:sramecc\+", dump)
    other, backend = runner_with().toolchain, load_backend("iree-hip")
    device = other.executor(backend).device()
    assert device.chip == "gfx90a"
    assert other.flags(backend, device)[-1].endswith("-target=gfx90a")


def test_a_stand_in_is_the_chip_that_its_file_compiles_for(runner, tmp_path):
    backend = load_backend(
        str(write(tmp_path / "a100.toml", f'extends = "{CUDA}"\ndefault_target = "sm_80"'))
    )
    ran, made = runner.run(parse_cell(PLAIN + "a100"), backend)
    assert (ran.outcome, ran.device.endswith("for sm_80")) == ("pass", True)
    assert b".target sm_80" in made.compiled.module


@BOTH
def test_a_reproducer_is_for_a_real_gpu_and_says_that_none_has_run_it(
    check, faulty_runner, toolchain, tmp_path, name
):
    backend = load_backend(name)
    wrong = check(f"3x4_pad2.0_f32/negative-stride/none/{name}", faulty_runner)
    line = "ret;" if name == CUDA else "s_endpgm"
    finding = Finding(
        id="staged",
        title="Staged",
        blame=wrong.blame,
        witness=wrong.id,
        versions={"iree": ">=3"},
        scope=(Scope(signatures=(wrong.signature,)),),
        assembly=Assembly(lines=(line,), shows="It ends."),
    )
    write_reproducer(tmp_path, faulty_runner, wrong, backend, finding, budget=0)  # And runs it.
    issue, script = ((tmp_path / file).read_text() for file in ("issue.md", "run.sh"))
    assert (line in issue, "seen only on the stand-in" in issue) == (True, False)
    other = msgspec.structs.replace(finding, assembly=Assembly(lines=("no line",), shows="No."))
    assert _assembly(fault_of(faulty_runner, wrong, backend, other)) is None
    assert ("No GPU has run this" in issue, "has never run on one" in script) == (True, True)
    assert f"--device={backend.driver} " in script
    assert not re.search("PADCONFORM|LD_LIBRARY_PATH|compile-to", script)
    assert why_not_reproduced(tmp_path, toolchain, backend).startswith("status 0")
    assert "only on the stand-in" in evidence(msgspec.structs.replace(finding, assembly=None))


def test_a_release_whose_kernels_are_not_modelled_is_no_step_of_a_bisection():
    outcomes = {"1": Outcome.PASS, "2": Outcome.COMPILED, "3": Outcome.ERROR}
    found = bisect("123", lambda name: Verdict(outcome=outcomes[name], stage=Stage.RUN), print)
    assert (found.last_before, found.first_after, list(found.untested)) == ("1", "3", ["2"])


def test_bundle_says_why_it_takes_no_stand_in(tmp_path):
    done = cli("bundle", "--backend", CUDA, "--out", tmp_path / "bundle")
    assert (done.returncode, "give --backend iree-cuda" in " ".join(done.stderr.split())) == (
        2,
        True,
    )


def test_a_merge_prefers_the_cell_that_ran(tmp_path):
    idle = result(PLAIN + CUDA, "compiled", "run", device="a device")
    folders = [stored(tmp_path / "a", [idle]), stored(tmp_path / "b", [result(PLAIN + CUDA)])]
    cli("merge", *folders, "--out", tmp_path / "both")
    assert store.load(tmp_path / "both").results[PLAIN + CUDA].outcome == "pass"


@pytest.mark.parametrize("suite", ["quick", "full"])
def test_every_cell_for_a_gpu_has_one_on_its_stand_in(suite):
    lines = load_suite(CASES / f"{suite}.toml").requests

    def programs(backend):
        return {(x.case, x.strategy, x.schedule) for x in lines if x.backend == backend}

    strategies = {line.strategy for line in lines if line.family and line.backend != "iree-cpu"}
    for gpu, name in STAND_INS.items():
        assert programs(gpu) <= programs(name)
        realistic = {(x.strategy, x.case.dynamic) for x in lines if x.family and x.backend == name}
        assert len(realistic) == 2 * len(strategies)

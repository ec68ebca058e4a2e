"""IREE's real CUDA driver on a mock of NVIDIA's, and Vulkan's addresses."""

import json
import shutil
import sys
from types import SimpleNamespace

import pytest
from helpers import MISCOMPILED, ROOT, cli, lines_of, need, vulkan_device, write

from padconform.execute import ptxas, targets
from padconform.execute.backend import load_backend
from padconform.execute.device import Device, MissingDevice
from padconform.execute.services.devices import open_vulkan
from padconform.execute.vulkan import PhysicalDevice, physical_devices
from padconform.generate.spelling import parse_cell
from padconform.generate.suite import load_suite
from padconform.support.commands import Commands
from padconform.support.files import CASES
from padconform.triage.reproducer import write_reproducer
from padconform.values.stopped import Stopped
from padconform.values.traits import traits_of

CELL = "2x5x7_pad2.0.0.3_f32/gather/none/iree-cuda"
SUITE = 'strategies = ["gather"]\nbackends = ["iree-cuda"]\n'
SUITE += '[[grid]]\nshapes = ["1x4", "1x5", "1x6", "1x7"]\npads = ["2,0"]\n'


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    need(shutil.which("cc"), "a C compiler")
    folder = tmp_path_factory.mktemp("cuda")
    arguments = ["-shared", "-fPIC", "-o", folder / "libcuda.so", ROOT / "tests/staged/libcuda.c"]
    assert cli(*arguments, command=["cc"]).returncode == 0
    return folder


@pytest.fixture
def cuda(library, monkeypatch, tmp_path):
    """Plugs in a T4. Returns a function that reads what its driver was asked."""
    log = write(tmp_path / "cuda.log", "")
    settings = {"LD_LIBRARY_PATH": library, "CUDA_CHIP": 75, "CUDA_LOG": log}
    for name, value in settings.items():
        monkeypatch.setenv(name, str(value))
    return lambda: log.read_text().splitlines()


@pytest.mark.parametrize(("chip", "target"), [(70, 70), (86, 86), (999, 80)])
def test_cuda_is_compiled_for_the_device_or_the_nearest_that_iree_knows(
    cuda, runner_with, check, monkeypatch, chip, target
):
    monkeypatch.setenv("CUDA_CHIP", str(chip))
    ran = check(CELL, runner_with())
    assert (ran.device, ran.stage, cuda()[0]) == ("Stand-in", "compare", f"sm_{target}")


def test_a_fixed_target_that_the_device_cannot_load_is_not_irees_fault(cuda, runner_with, check):
    ran = check(CELL, runner_with(iree_flags=("--iree-cuda-target=sm_80",)))
    assert (ran.blame, "sm_80, which Stand-in cannot load" in ran.message) == ("harness", True)


def test_hip_is_compiled_for_its_own_chip_alone(toolchain):
    printed = "- gpu-compute-capability: 9.0\n- gpu-arch-name: gfx90a:sramecc+:xnack-\n"
    chip = targets.of_device("hip", printed)
    flags = toolchain.flags(load_backend("iree-hip"), Device("MI250", chip=chip))
    assert (targets.in_flags(flags), targets.fitting(chip)) == ("gfx90a", ["gfx90a"])
    assert not targets.loads("gfx942", chip)


def test_with_no_device_ptxas_assembles_what_a_t4_could_load(runner, check):
    need(ptxas.find(), "ptxas")
    if runner.toolchain.executor(load_backend("iree-cuda")).device():
        pytest.skip("this machine has a GPU")
    assert check(CELL).message.endswith("ptxas assembled the module's PTX for sm_75.")
    module = runner.attempt(parse_cell(CELL), load_backend("iree-cuda")).compiled.module
    commands = Commands()
    with pytest.raises(Stopped, match="ptxas refuses the PTX"):
        ptxas.assemble(module.replace(b"ret;", b"rex;"), commands, 60)
    newer = ptxas.assemble(module.replace(b".version 7.", b".version 99."), commands, 60)
    commands.close()
    assert newer.startswith("The PTX was not assembled, because this ptxas says: Unsupported")


def test_a_drivers_own_error_is_shown(cuda, library, monkeypatch, tmp_path):
    monkeypatch.setenv("CUDA_INIT", "803")
    suite = write(tmp_path / "s.toml", SUITE)
    done = cli("run", "--suite", suite, "-n0", "-k", "1x4", "--out", tmp_path / "out")
    assert "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH" in done.stdout.splitlines()[-1]
    (tmp_path / "lib").mkdir()
    shutil.copy(library / "libcuda.so", tmp_path / "lib" / "libcuda.so.1")
    done = cli("doctor", "--backend", "iree-cuda", env={"LD_LIBRARY_PATH": str(tmp_path / "lib")})
    assert "libcuda.so.1 is here, so link libcuda.so to it" in done.stdout


def test_workers_take_turns_on_a_gpu_in_exclusive_mode(cuda, monkeypatch, tmp_path):
    monkeypatch.setenv("CUDA_EXCLUSIVE", str(tmp_path / "exclusive"))
    done = cli(
        "run", "--suite", write(tmp_path / "s.toml", SUITE), "-n2", "--out", tmp_path / "out"
    )
    assert {line["stage"] for line in lines_of(tmp_path / "out").values()} == {"compare"}, (
        done.output
    )


def test_a_second_context_is_what_exclusive_mode_refuses(cuda, runner_with, monkeypatch, tmp_path):
    monkeypatch.setenv("CUDA_EXCLUSIVE", str(tmp_path / "exclusive"))
    monkeypatch.setenv("PADCONFORM_GPU_SLOTS", "2")
    cell, backend, holder = parse_cell(CELL), load_backend("iree-cuda"), runner_with()
    holder.toolchain.executor(backend).load(holder.attempt(cell, backend).compiled.module, 60)
    assert "CUDA_ERROR_DEVICE_UNAVAILABLE" in runner_with().attempt(cell, backend).ending.message


def test_a_sweep_goes_on_in_a_new_process_after_a_sticky_error(
    cuda, runner_with, monkeypatch, tmp_path
):
    monkeypatch.setenv("CUDA_FAULT", str(write(tmp_path / "fault", "")))
    cell = parse_cell("1x6_pad2.0_f32_dynamic/gather/none/iree-cuda")
    verdict = runner_with().attempt(cell, load_backend("iree-cuda")).ending
    # No kernel runs on the stand-in, so each shape that gets as far as a comparison is wrong.
    assert verdict.checks == 3
    assert [at for text, at in verdict.also.items() if "ILLEGAL_ADDRESS" in text] == [(1, 3)]


def test_a_bundle_takes_a_target_and_refuses_a_device_that_cannot_load_it(cuda, tmp_path):
    suite = ["--suite", write(tmp_path / "s.toml", SUITE.replace(', "1x5", "1x6", "1x7"', ""))]
    for name, options, status in (("default", [], 0), ("newer", ["--target", "SM_86"], 2)):
        made = cli("bundle", *suite, *options, "--out", tmp_path / name)
        assert made.returncode == 0, made.output
        done = cli(tmp_path / name / "run.py", command=[sys.executable])
        assert done.returncode == status, done.output
    assert "code is for sm_86" in made.stdout
    assert "Make the bundle again with --target sm_75" in done.stderr
    assert not (tmp_path / "newer" / "executed.jsonl").exists()
    assert (
        json.loads((tmp_path / "newer/manifest.json").read_text())["cells"][0]["target"] == "sm_86"
    )
    for wrong in ("T4", "gfx942", "sm_999", "sm_76"):
        assert cli("bundle", *suite, "--target", wrong, "--out", tmp_path / wrong).returncode == 2
        assert not (tmp_path / wrong).exists()
    # A real chip that IREE may not know loads an older one's code.
    assert cli("bundle", *suite, "--target", "sm_90", "--out", tmp_path / "h100").returncode == 0


@pytest.mark.parametrize(("suite", "gpus"), [("quick", ["cuda"]), ("full", ["cuda", "hip"])])
def test_cuda_and_hip_have_the_cells_that_vulkan_has(suite, gpus):
    lines = load_suite(CASES / f"{suite}.toml").requests
    others = () if suite == "quick" else ("quick", "lowerings")  # The second has quick's pads.
    own = [x for x in lines if x.name != "pairwise" and x.source.stem not in others]

    def programs(name):
        return {(x.case, x.strategy, x.schedule) for x in own if x.backend == f"iree-{name}"}

    for gpu in gpus:
        assert programs("vulkan") <= programs(gpu)
    for gpu in ("cuda", "hip"):
        traits = [traits_of(x.case) for x in lines if x.backend == f"iree-{gpu}"]
        assert any(each >= {"dynamic", "empty-input"} for each in traits)
        assert any("large" in each for each in traits)


def test_the_first_vulkan_device_that_iree_would_open_is_taken():
    old, new = (
        PhysicalDevice(
            name, f"{digit * 8}-{digit * 4}-{digit * 4}-{digit * 4}-{digit * 12}", False, ()
        )
        for name, digit in (("old", "a"), ("new", "b"))
    )
    listed = [
        {"path": f"GPU-{'a' * 32}", "name": "old (driver) [below baseline]"},
        {"path": f"GPU-{'b' * 32}", "name": "new (driver)"},
    ]
    driver = SimpleNamespace(create_device=lambda info: info["path"])
    for which in ("", "1", f"GPU-{'B' * 32}", new.uuid):
        opened, device = open_vulkan(driver, listed, [old, new], which)
        assert (opened, device.address) == (f"GPU-{'b' * 32}", f"vulkan://GPU-{'b' * 32}")
    with pytest.raises(Stopped, match=r"old lacks Vulkan 1\.3"):
        open_vulkan(driver, listed, [old, new], "0")
    absent = open_vulkan(driver, listed[:1], [old], "")
    assert (type(absent), "below baseline" in absent.reason) == (MissingDevice, True)


@pytest.mark.parametrize("form", ["index", "as IREE lists it"])
def test_a_vulkan_address_opens_here_and_in_its_reproducer(
    toolchain, faulty_runner, tmp_path, form
):
    need(vulkan_device(toolchain), "a Vulkan device")
    which = "0" if form == "index" else f"GPU-{physical_devices()[0].uuid.replace('-', '')}"
    text = f'extends = "iree-vulkan"\ndevice = "vulkan://{which}"'
    backend = load_backend(str(write(tmp_path / "card.toml", text)))
    wrong = faulty_runner.run(parse_cell(MISCOMPILED.replace("iree-cpu", "card")), backend)[0]
    assert wrong.outcome == "mismatch"
    if form == "index":  # A reproducer is run before it is written, and IREE's tools take no index.
        write_reproducer(tmp_path / "bug", faulty_runner, wrong, backend, budget=0)
        assert "--device=vulkan://GPU-" in (tmp_path / "bug" / "issue.md").read_text()

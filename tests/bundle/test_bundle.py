import json
import shutil
import venv
from importlib import metadata

from helpers import STAGED_FINDINGS, as_executable, cli, lines_of, need, vulkan_device, write

from padconform.support.files import BACKENDS

SUITE = """
backends = ["iree-cpu", "iree-vulkan"]
strategies = ["negative-stride"]
[[case]]
shape = "1x3x4"
pad = "0,0,1,1"
dtype = "bf16"
dynamic = true
[[case]]
shape = "1x3"
pad = "3,0"
dynamic = true
[[case]]
shape = "4"
flip = 1
[[case]]
shape = "1x3x2"
pad = "0,1,0,2"
"""


def bare_python(folder):
    """It has what `pip install numpy ml_dtypes iree-base-runtime` gives, and no more."""
    venv.create(folder)
    (packages,) = folder.glob("lib/*/site-packages")
    for name in ("numpy", "iree-base-runtime", "ml-dtypes"):
        for file in metadata.files(name):
            if file.parts[0] != ".." and file.locate().exists():
                (packages / file).parent.mkdir(parents=True, exist_ok=True)
                (packages / file).symlink_to(file.locate())
    return folder / "bin" / "python"


def test_a_bundle_runs_without_the_toolchain_and_merges_back(tmp_path, toolchain, faulty):
    need(vulkan_device(toolchain), "a Vulkan device")
    suite = [
        "--suite",
        write(tmp_path / "s.toml", SUITE),
        "--iree-compile",
        as_executable(faulty, toolchain),
    ]
    suite += ["--findings", write(tmp_path / "findings.toml", STAGED_FINDINGS)]
    no_gpu = {"VK_ICD_FILENAMES": "/nonexistent"}
    run, bundle, merged = (tmp_path / name for name in ("run", "bundle", "merged"))
    assert cli("run", *suite, "-n", 0, "--out", run, env=no_gpu).returncode == 0
    backends = ["--backend", "iree-cpu", "--backend", BACKENDS / "iree-vulkan.toml"]
    assert cli("bundle", *suite, *backends, "--out", bundle, env=no_gpu).returncode == 0

    elsewhere = shutil.move(bundle, tmp_path / "elsewhere")
    bare = {
        "command": [bare_python(tmp_path / "bare")],
        "env": {"PYTHONPATH": "", "PADCONFORM_GPU_SLOTS": "2"},
        "cwd": tmp_path,
    }
    assert all(
        cli("-c", f"import {name}", **bare).returncode
        for name in ("torch", "msgspec", "iree.compiler")
    )
    executed = cli(elsewhere / "run.py", **bare)
    assert all(
        f"{n} {what}" in executed.output for n, what in ((4, "pass"), (2, "mismatch"), (2, "error"))
    ), executed.output

    manifest = json.loads((elsewhere / "manifest.json").read_text())
    manifest["cells"].append({"id": "1x2_pad0.1_f32/gather/none/iree-cuda"})
    write(elsewhere / "manifest.json", json.dumps(manifest))
    done = cli("merge", run, elsewhere, "--out", merged, "--require", "iree-vulkan")
    assert (done.returncode, "no result for iree-cuda" in done.output) == (0, True), done.output
    before, after = lines_of(run), lines_of(merged)
    assert before.keys() == after.keys()
    for cell in (cell for cell in before if cell.endswith("vulkan")):
        assert (before[cell]["outcome"], after[cell]["device"]) == (
            "error" if "1x3x2" in cell else "compiled",
            vulkan_device(toolchain).name,
        )
        on_cpu = before[cell.replace("vulkan", "cpu")]
        for key in ("outcome", "checks", "refusals", "finding", "blame", "diagnosis"):
            assert after[cell][key] == on_cpu[key]

import shutil
import sys
import sysconfig
import venv
from pathlib import Path

from helpers import ROOT, cli, lines_of, need, write


def test_the_workflows_pass_actionlint():
    actionlint = shutil.which("actionlint", path=Path(sys.executable).parent) or shutil.which(
        "actionlint"
    )
    need(actionlint, "actionlint; `make test` installs it where micromamba or Go is on PATH")
    workflows = sorted((ROOT / ".github" / "workflows").glob("*.yml"))
    assert len(workflows) == 3
    done = cli(*workflows, command=[actionlint], cwd=ROOT)
    assert done.returncode == 0, done.output


def test_the_wheel_runs_its_own_suites_whatever_the_current_folder_holds(tmp_path, toolchain):
    """The new environment borrows this one's dependencies, but not its padconform."""
    pip = [sys.executable, "-m", "pip"]
    assert cli("wheel", "--no-deps", "-w", tmp_path, ROOT, command=pip).returncode == 0
    venv.create(tmp_path / "env")
    python = tmp_path / "env" / "bin" / "python"
    installed = cli(
        "--python", python, "install", "--no-deps", *tmp_path.glob("*.whl"), command=pip
    )
    assert installed.returncode == 0, installed.output
    (packages,) = tmp_path.glob("env/lib/*/site-packages")
    write(packages / "borrowed.pth", sysconfig.get_path("purelib"))

    (tmp_path / "cases").mkdir()
    write(tmp_path / "cases" / "quick.toml", "not a suite")
    elsewhere = {"cwd": tmp_path, "env": {"PYTHONPATH": ""}}
    where = cli(
        "-c",
        "from padconform.support.files import CASES; print(CASES)",
        command=[python],
        **elsewhere,
    )
    assert where.stdout.startswith(str(packages))
    selection = ["-k", "thin and 1x1x2_ and iree-cpu", "-n", "0"]
    done = cli("run", *selection, command=[python.with_name("padconform")], **elsewhere)
    assert done.returncode == 0, done.output
    ours = toolchain.environment.builds["padconform"]
    assert f"(build {ours})" in done.output
    assert [line["checks"] for line in lines_of(tmp_path / "reports" / "latest").values()] == [
        1
    ] * 4

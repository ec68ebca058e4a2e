"""What a command does with the user's own files, with huge input, and when it is interrupted."""

import os
import shutil

import pytest
import typer
from helpers import STAGED_FINDINGS, cli, need, result, script, stored, write

from padconform.cli import findings as commands
from padconform.execute import releases
from padconform.execute.run_module import RunModule
from padconform.generate.spelling import parse_cell
from padconform.generate.suite import load_suite
from padconform.session.options import FindingOptions
from padconform.support.files import FINDINGS, RECORD
from padconform.values.errors import InputError


def test_the_shipped_record_holds_only_for_the_shipped_findings(tmp_path):
    own = write(tmp_path / "mine.toml", STAGED_FINDINGS)
    assert (
        FindingOptions().record_folder == FindingOptions(findings=FINDINGS).record_folder == RECORD
    )
    assert FindingOptions(findings=own).record_folder is None
    assert FindingOptions(no_record=True).record_folder is None
    assert FindingOptions(findings=own, record=RECORD).record_folder == RECORD


@pytest.mark.parametrize("command", ["update", "record"])
def test_an_installed_package_is_not_edited(tmp_path, monkeypatch, command):
    monkeypatch.setattr(commands, "IS_INSTALLED", True)
    run = stored(tmp_path, [result("1x3_pad1.0_f32/gather/none/mlir-cpu")])
    with pytest.raises(InputError, match="part of the installed package"):
        typer.main.get_command(commands.app)([command, str(run)], standalone_mode=False)


def test_ctrl_c_during_the_imports_gives_no_traceback(tmp_path):
    write(tmp_path / "typer.py", "raise KeyboardInterrupt\n")
    done = cli("doctor", env={"PYTHONPATH": str(tmp_path)})
    assert (done.returncode, done.output) == (130, "")


def test_a_suite_may_not_ask_for_sizes_that_no_case_can_have(tmp_path):
    suite = write(tmp_path / "s.toml", "[[draw]]\ncount = 1\nlargest = 1000000000000\n")
    with pytest.raises(InputError, match="largest"):
        load_suite(suite)


@pytest.mark.parametrize("text", ["1x" * 50_000, "1 " * 50_000 + "/a/b/c"])
def test_a_huge_id_is_not_echoed_whole(text):
    with pytest.raises(InputError) as raised:
        parse_cell(text)
    assert len(str(raised.value)) < 600


def test_qemu_behind_a_wrapper_script_is_no_real_hardware(toolchain, tmp_path, monkeypatch):
    monkeypatch.setenv("PADCONFORM_CACHE", os.environ["STAGED_USERS_CACHE"])
    version = toolchain.host.runtime_version
    runtime = releases.run_module_for_arch("aarch64", version)
    need(shutil.which("qemu-aarch64") and runtime.exists(), "qemu and IREE's runtime for Arm")
    real = toolchain.tool_folders[1] / "iree-run-module"
    for command, emulated in (
        (f'qemu-aarch64 -L /usr/aarch64-linux-gnu "{runtime}"', True),
        (f'"{real}"', False),
    ):
        board = script(tmp_path / "board", f'exec {command} "$@"')
        runner = RunModule([board], "local-sync", "aarch64", version)
        assert (runner.device.kind == "emulated") is emulated
        runner.close()

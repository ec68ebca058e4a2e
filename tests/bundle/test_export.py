"""Exported tests, run as iree-test-suites' runner does: with only IREE's two tools."""

import json
import subprocess

import numpy as np
import pytest
from helpers import cli, write

SUITE = """
backends = ["iree-cpu"]
strategies = ["negative-stride"]
[[case]]
shape = "1x4"
pad = "2,0"
strategies = ["gather", "negative-stride"]
backends = ["iree-cpu", "mlir-cpu"]
[[case]]
shape = "1x3x2"
pad = "0,1,0,2"
[[case]]
shape = "1x5"
pad = "0,2"
dtype = "complex64"
dynamic = true
strategies = ["gather"]
[[grid]]
shapes = ["1x2"]
pads = ["0,2"]
dynamic = [true, false]
"""


@pytest.fixture(scope="module")
def exported(tmp_path_factory, faulty):
    folder = tmp_path_factory.mktemp("onnx_ops")
    options = ["--suite", write(folder / "s.toml", SUITE), "--iree-compile", faulty]
    done = cli("export", *options, "--out", folder / "pads")
    assert done.returncode == 0, done.output
    return folder, json.loads((folder / "pads" / "iree-cpu.json").read_text()), done.stdout


def compiles(test, config, compiler):
    command = [compiler, "model.mlir", *config["iree_compile_flags"], "-o", "m.vmfb"]
    return not subprocess.run(command, cwd=test, capture_output=True).returncode


def runs(test, config, toolchain):
    command = [toolchain.tool_folders[1] / "iree-run-module", "--module=m.vmfb"]
    command += [*config["iree_run_module_flags"], "--flagfile=run_module_io_flags.txt"]
    return not subprocess.run(command, cwd=test, capture_output=True).returncode


def test_the_plain_tools_fail_just_the_tests_that_the_config_lists(exported, toolchain, faulty):
    folder, config, said = exported
    tests = {f"pads/{test.name}": test for test in sorted(folder.glob("pads/test_*"))}
    refused = [name for name, test in tests.items() if not compiles(test, config, faulty)]
    compiled = (name for name in tests if name not in refused)
    wrong = [name for name in compiled if not runs(tests[name], config, toolchain)]
    assert (refused, wrong) == (
        config["expected_compile_failures"],
        config["expected_run_failures"],
    )
    assert (len(tests), len(refused), len(wrong)) == (10, 2, 2)
    assert ("for 4 cells of 8" in said, said.count("Left out")) == (True, 3)


def test_one_wrong_bit_in_a_border_fails_a_test(exported, toolchain):
    folder, config, _ = exported
    test = folder / "pads" / "test_1x4_pad2.0_f32_gather_0"
    assert compiles(test, config, toolchain.compiler.path)
    right = np.fromfile(test / "output_0.bin", np.uint32)
    for flipped in (1, 0):
        (right ^ np.array([flipped, 0, 0, 0, 0, 0], np.uint32)).tofile(test / "output_0.bin")
        assert runs(test, config, toolchain) == (not flipped)


def test_ir_that_goes_out_of_bounds_is_skipped_and_never_shown_as_a_pass(tmp_path):
    suite = (
        'strategies = ["run-crash"]\nbackends = ["iree-cpu"]\n[[case]]\nshape = "1x3"\npad = "2,0"'
    )
    done = cli("export", "--suite", write(tmp_path / "s.toml", suite), "--out", tmp_path / "pads")
    config = json.loads((tmp_path / "pads" / "iree-cpu.json").read_text())
    tests = sorted(f"pads/{test.name}" for test in tmp_path.glob("pads/test_*"))
    assert (config["skip_compile_tests"], "skips 2 tests" in done.stdout) == (tests, True)


def test_a_folder_with_files_is_left_alone(exported):
    done = cli("export", "--out", exported[0] / "pads")
    assert (done.returncode, "is not empty" in done.output) == (2, True)

"""What the terminal says of a run."""

import re

import pytest
from helpers import cli, concluded, published, result, stored, write

from padconform.report.digest import digest


def test_the_terminal_begins_with_the_matrix_and_has_the_rest_with_v(tmp_path):
    short, whole = (digest(published(), tmp_path, verbose) for verbose in (False, True))
    for text in (short, whole):
        title, heading, _, first = text.splitlines()[:4]
        assert (title, first.split()[0]) == (
            "Passes among realistic 2d pads, with IREE 3.14:",
            "generic",
        )
        assert re.findall(r"(\w+) \(", heading) == ["CPU", "Vulkan", "CUDA"]
    for text in ("several IREE releases", "should replace", "padconform.rewrite"):
        assert (text in short, text in whole) == (True, True)
    for text in ("all 3d pads", "Known faults:", "Limits of this run:", "Do not use the technique"):
        assert (text in short, text in whole) == (False, True)


def test_many_unexpected_failures_fit_a_screen_too(tmp_path):
    cells = [
        result(f"1x{n + 2}_pad1.1_f32/gather/none/iree-cpu", "error", "compile", "no " * n)
        for n in range(1, 30)
    ]
    short, whole = (cli("report", stored(tmp_path, cells), *v).stdout for v in ([], ["-v"]))
    assert (len(short.splitlines()) <= 28, "padconform check" in short) == (True, True)
    assert whole.count("padconform check") == len(cells)


@pytest.mark.parametrize(("flag", "workers"), [([], "-n0"), (["-v"], "-n1")])
def test_run_takes_v(tmp_path, flag, workers):
    suite = 'strategies = "gather"\nbackends = "mlir-cpu"\n[[case]]\nshape = "1x4"\npad = "2,0"'
    done = cli("run", "--suite", write(tmp_path / "s.toml", suite), workers, *flag, cwd=tmp_path)
    assert (done.returncode, "The run covered" in done.stdout) == (0, bool(flag)), done.output


@pytest.mark.parametrize(("faults", "named"), [(1, 1), (2, 2), (3, 0)])
def test_a_run_that_met_few_known_faults_names_them(tmp_path, faults, named):
    cells = [
        result(f"1x{n + 2}_pad1.1_f32/gather/none/iree-cpu", "error", "compile", finding=f"f{n}")
        for n in range(faults)
    ]
    text = digest(concluded(cells).run, tmp_path, verbose=False)
    assert re.findall(r"It met the known fault (\w+)", text) == ["f0", "f1"][:named]

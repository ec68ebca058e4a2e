"""What the terminal says of a run."""

import textwrap

import pytest
from helpers import cli, result, stored, write

from padconform.runs import store
from padconform.support.files import RECORD


def screen_lines(text):
    return sum(len(textwrap.wrap(line, 120)) or 1 for line in text.splitlines())


def test_the_published_run_fits_a_screen_and_has_the_rest_with_v(tmp_path):
    store.save(tmp_path, store.load(RECORD))
    short, whole = (cli("report", tmp_path, *flag).stdout for flag in ([], ["-v"]))
    assert screen_lines(short) <= 25
    for text in ("should lower", "padconform.rewrite", "Worst fault", "ruled out"):
        assert (text in short, text in whole) == (True, True)
    for text in ("Known faults:", "Limits of this run:", "Do not use the technique"):
        assert (text in short, text in whole) == (False, True)
    assert whole.split()[:2] == ["generic", "negative-stride"]  # The matrix breaks no word.


def test_many_unexpected_failures_fit_a_screen_too(tmp_path):
    cells = [
        result(f"1x{n + 2}_pad1.1_f32/gather/none/iree-cpu", "error", "compile", "no " * n)
        for n in range(1, 30)
    ]
    short, whole = (cli("report", stored(tmp_path, cells), *v).stdout for v in ([], ["-v"]))
    assert (len(short.splitlines()) <= 25, "padconform check" in short) == (True, True)
    assert whole.count("padconform check") == len(cells)


@pytest.mark.parametrize("flag", [[], ["-v"]])
def test_run_takes_v(tmp_path, flag):
    suite = 'strategies = "gather"\nbackends = "mlir-cpu"\n[[case]]\nshape = "1x4"\npad = "2,0"'
    done = cli("run", "--suite", write(tmp_path / "s.toml", suite), "-n1", *flag, cwd=tmp_path)
    assert (done.returncode, "The run covered" in done.stdout) == (0, bool(flag)), done.output

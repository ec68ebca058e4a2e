"""No command replaces a file that padconform did not write, or loses a run to a full disk."""

import gzip

import pytest
from helpers import PADCONFORM, cli, result, stored, write

from padconform.runs import store
from padconform.runs.folder import FILES
from padconform.runs.proofs import Proofs
from padconform.values.errors import InputError

A, B, C = (f"1x{n}_pad1.1_f32/generic/none/mlir-cpu" for n in (2, 3, 4))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("holds_a_run", [False, True])
@pytest.mark.parametrize(
    "name", [*FILES, "previous/results.jsonl", "previous/notes.txt", "previous"]
)
def test_someone_elses_file_stops_a_run_before_it_starts(tmp_path, name, holds_a_run):
    if holds_a_run:
        stored(tmp_path, [result(A)])
    (tmp_path / name).parent.mkdir(exist_ok=True)
    write(tmp_path / name, '{"mine": true}\n')
    before = contents(tmp_path)
    with pytest.raises(InputError, match="padconform did not write it"):
        stored(tmp_path, [result(B)])
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("command", "names"),
    [
        (["run", "--out", "."], ["results.jsonl"]),
        (["merge", "../source", "--out", "."], ["ir.jsonl"]),
        (["bench", "--out", "."], ["bench.json"]),
        (["nightly", "--dir", "."], ["history.json"]),
        (["findings", "record", "../source", "--record", "."], ["run.json"]),
        (["reduce", A, "--out", "."], ["run.sh", "issue.md", "input.mlir"]),
    ],
)
def test_each_command_exits_2_and_leaves_a_users_file_alone(tmp_path, command, names):
    stored(tmp_path / "source", [result(A)])
    (tmp_path / "mine").mkdir()
    mine = {write(tmp_path / "mine" / name, "[]"): b"[]" for name in names}
    done = cli(*command, cwd=tmp_path / "mine")
    assert (done.returncode, "would be lost" in done.output) == (2, True), done.output
    assert contents(tmp_path / "mine") == mine


def test_all_that_padconform_writes_is_known_as_its_own(tmp_path):
    source, nights = stored(tmp_path / "source", [result(A)]), tmp_path / "nights"
    store.write_json(source / "proofs.json", Proofs(versions={}, command="", proofs=[]))
    assert [cli("nightly", "--from", source, "--dir", nights).returncode for _ in range(3)] == [
        0
    ] * 3
    written = {path.name for path in (nights / "tonight" / "previous").iterdir()}
    assert written == set(FILES) - {"bench.json"}


def test_a_full_disk_gives_one_line_and_leaves_both_old_runs_whole(tmp_path):
    out = tmp_path / "out"
    for cell in (A, B):
        stored(out, [result(cell, message="long " * 1000)])
    source, before = stored(tmp_path / "source", [result(C)]), contents(out)
    limited = ["sh", "-c", 'ulimit -f 4; exec "$@"', "-", *PADCONFORM]
    done = cli("merge", source, "--out", out, command=limited)
    assert (done.returncode, len(done.output.splitlines())) == (2, 1), done.output
    assert contents(out) == before
    assert cli("merge", source, "--out", out).returncode == 0
    assert list(store.load(out / "previous").results) == [B]


def test_a_users_compressed_copy_of_the_results_is_neither_read_nor_removed(tmp_path):
    copy = gzip.compress(
        (stored(tmp_path, [result(A)], finished=False) / "results.jsonl").read_bytes()
    )
    (tmp_path / "results.jsonl.gz").write_bytes(copy)
    assert list(store.load(stored(tmp_path, [result(B)])).results) == [B]
    assert (tmp_path / "results.jsonl.gz").read_bytes() == copy

"""`padconform rewrite`."""

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from helpers import cli, write
from made_models import graph, pad, program_of, reflect, saved
from onnx import helper

from padconform.lower.rewriting import form
from padconform.models.file import ModelFile
from padconform.models.formats.exported import Exported
from padconform.models.formats.onnx_file import OnnxFile
from padconform.models.reading.sameness import write_rewritten
from padconform.models.written import require_writable
from padconform.values.stopped import Stopped


def archive(folder, forward):
    program = program_of(forward, torch.rand(1, 2, 16), dynamic=[2])
    torch.export.save(program, folder / "m.pt2", extra_files={"note": "mine"})
    return folder / "m.pt2"


def test_an_archive_is_compared_at_three_sizes_and_keeps_its_extra_files(tmp_path):
    archive(tmp_path, lambda x: reflect(x, 0, -x.shape[-1] % 8))
    done = cli("rewrite", "m.pt2", "out.pt2", cwd=tmp_path)
    assert (done.returncode, done.stdout.count("1x2x")) == (0, 3), done.output
    given = ModelFile(tmp_path / "m.pt2", Exported.format)
    require_writable(tmp_path / "out.pt2", given, [".pt2"])  # It may replace its own file.
    made, x = (
        torch.export.load(tmp_path / "out.pt2", extra_files=(extra := {"note": ""})),
        torch.rand(1, 2, 9),
    )
    assert (extra["note"], made.module()(x).equal(reflect(x, 0, 7))) == ("mine", True)


def test_a_model_whose_batch_alone_is_dynamic_has_three_sizes_too(tmp_path):
    torch.export.save(
        program_of(lambda x: reflect(x, 1, 1), torch.rand(2, 5), dynamic=[0]), tmp_path / "m.pt2"
    )
    saved(tmp_path / "m.onnx", graph([pad(["x", "pads"], "y")], ["batch", 5], pads=[0, 1, 0, 1]))
    for kind, name in ((Exported, "m.pt2"), (OnnxFile, "m.onnx")):
        made = write_rewritten(
            kind, ModelFile(tmp_path / name, kind.format), tmp_path / f"new-{name}"
        )
        assert len(set(made.samples)) == 3


def test_a_wrong_rewrite_is_caught_even_if_the_output_hides_it(tmp_path, monkeypatch):
    file = ModelFile(archive(tmp_path, lambda x: reflect(x, 2, 2).amax()), Exported.format)
    monkeypatch.setattr(form._Axis, "_from", lambda self, number, indices: indices)
    with pytest.raises(Stopped, match="the rewritten model differs"):
        write_rewritten(Exported, file, tmp_path / "out.pt2")


def test_a_guard_that_no_compiled_module_checks_is_warned_of(tmp_path):
    file = ModelFile(
        archive(tmp_path, lambda x: reflect(x, int(x.shape[-1] / 2), 0)), Exported.format
    )
    (warning,) = write_rewritten(Exported, file, tmp_path / "out.pt2").warnings
    assert "A compiled module does not check" in warning


def test_external_weights_go_with_the_copy_to_another_folder(tmp_path):
    nodes = [pad(["x", "pads"], "z"), helper.make_node("MatMul", ["w", "z"], ["y"])]
    model = graph(nodes, [9, "n"], pads=[0, 2, 0, 1], w=np.random.rand(20, 9).astype(np.float32))
    (tmp_path / "a").mkdir()
    feeds = {"x": np.random.rand(9, 5).astype(np.float32)}
    expected = onnxruntime.InferenceSession(model.SerializeToString()).run(None, feeds)
    saved(tmp_path / "a/m.onnx", model, save_as_external_data=True, location="w", size_threshold=0)
    done = cli("rewrite", "a/m.onnx", "out.onnx", cwd=tmp_path)
    assert (done.returncode, "out.onnx.data" in done.stdout) == (0, True), done.output
    (tmp_path / "a/w").unlink()
    assert "Pad" not in [node.op_type for node in onnx.load(tmp_path / "out.onnx").graph.node]
    assert np.array_equal(
        onnxruntime.InferenceSession(tmp_path / "out.onnx").run(None, feeds), expected
    )


@pytest.mark.parametrize(
    ("out", "status", "cause"),
    [
        ("out.onnx", 1, "onnxruntime cannot run it"),
        ("out.pt2", 2, "must end in .onnx"),
        ("m.onnx", 2, "never changed"),
        ("mine.onnx", 2, "mine.onnx.data would be lost"),
    ],
)
def test_nothing_is_written_or_lost_unless_the_copy_was_seen_to_be_right(
    tmp_path, out, status, cause
):
    nodes = [pad(["x", "pads"], "z"), helper.make_node("Unheard", ["z"], ["y"])]
    saved(tmp_path / "m.onnx", graph(nodes, [4], pads=[1, 1]))
    write(tmp_path / "mine.onnx.data", "mine")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    done = cli("rewrite", "m.onnx", out, cwd=tmp_path)
    assert (done.returncode, cause in " ".join(done.output.split())) == (status, True), done.output
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before

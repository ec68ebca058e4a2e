"""`padconform rewrite`."""

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from helpers import cli, write
from made_models import exported, graph, pad, program_of, reflect, saved
from onnx import helper
from onnx_models import distinct, parsed
from torch import nn

from padconform.models.file import ModelFile
from padconform.models.formats.exported import ExportedArchive
from padconform.models.formats.onnx_file import OnnxFile
from padconform.models.output_file import put_in_place, require_writable
from padconform.models.reading.sameness import write_rewritten
from padconform.rewrite.onnx import pads as onnx_pads
from padconform.rewrite.outcome import RewriteKind
from padconform.rewrite.pytorch import pads
from padconform.values.errors import InputError
from padconform.values.stopped import Stopped


def archive(folder, forward):
    program = program_of(forward, torch.rand(1, 2, 16), dynamic=[2])
    torch.export.save(program, folder / "m.pt2", extra_files={"note": "mine"})
    return folder / "m.pt2"


def test_an_archive_is_compared_at_three_sizes_and_keeps_its_extra_files(tmp_path):
    archive(tmp_path, lambda x: reflect(x, 0, -x.shape[-1] % 8))
    done = cli("rewrite", "m.pt2", "out.pt2", cwd=tmp_path)
    assert (done.returncode, done.stdout.count("1x2x")) == (0, 3), done.output
    given = ModelFile(tmp_path / "m.pt2", ExportedArchive.format)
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
    for kind, name in ((ExportedArchive, "m.pt2"), (OnnxFile, "m.onnx")):
        made = write_rewritten(
            kind, ModelFile(tmp_path / name, kind.format), tmp_path / f"new-{name}"
        )
        assert len({str(origin.shapes) for origin in made.samples}) == 3


def test_a_wrong_rewrite_is_caught_even_if_the_output_hides_it(tmp_path, monkeypatch):
    file = ModelFile(archive(tmp_path, lambda x: reflect(x, 2, 2).amax()), ExportedArchive.format)
    monkeypatch.setattr(pads._Axis, "_linear", lambda self, indices, *_: indices)
    with pytest.raises(Stopped, match="the rewritten model differs"):
        write_rewritten(ExportedArchive, file, tmp_path / "out.pt2")


def test_a_guard_is_asserted_in_the_copy_or_else_named(tmp_path):
    def forward(x):
        return reflect(x, int(x.shape[-1] / 2), 0) if x.shape[-1] ** 0.5 > 3 else x

    file = ModelFile(archive(tmp_path, forward), ExportedArchive.format)
    with pytest.warns(UserWarning, match="cannot be asserted"):
        made = write_rewritten(ExportedArchive, file, tmp_path / "out.pt2")
    assert made.unchecked_guards == ["torch.sym_float(inputs[0].size()[2]) ** 0.5 > 3.0"]
    assert made.replaced[RewriteKind.GUARD] >= 1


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


def rewrite_onnx(path, out):
    """As the command does, without its helper process."""
    file, draft = ModelFile(path, OnnxFile.format), out.parent / "draft" / out.name
    draft.parent.mkdir(exist_ok=True)
    require_writable(out, file, [".onnx"])
    made = write_rewritten(OnnxFile, file, draft)
    put_in_place(draft, out, file)
    return made


def with_external_weights(path):
    """They are in a `Constant` of a local function."""
    model = parsed("""m(float[98] x) => (float[100] y) <int64[2] pads = {1, 1}> {
        z = Pad<mode = "reflect">(x, pads)
        y = mine.Shift(z) }
        <domain: "mine", opset_import: ["": 18]>
        Shift(v) => (w) { k = Constant<value = float[1] {0}>()
        w = Add(v, k) }""")
    weight = model.functions[0].node[0].attribute[0].t
    weight.CopyFrom(onnx.numpy_helper.from_array(distinct(100), "k"))
    path.parent.mkdir(exist_ok=True)
    (path.parent / "weights").write_bytes(weight.raw_data)
    onnx.external_data_helper.set_external_data(weight, "weights", 0, 400)
    weight.ClearField("raw_data")
    path.write_bytes(model.SerializeToString())
    return path


def test_external_weights_inside_a_function_go_with_the_copy(tmp_path):
    source = with_external_weights(tmp_path / "a" / "m.onnx")
    rewrite_onnx(source, tmp_path / "out.onnx")
    (tmp_path / "a/weights").unlink()
    (y,) = onnxruntime.InferenceSession(tmp_path / "out.onnx").run(None, {"x": np.zeros(98, "f4")})
    assert np.array_equal(y, distinct(100))


def test_weights_beside_the_copy_are_replaced_only_if_they_are_ours_and_unneeded(tmp_path):
    source, out = with_external_weights(tmp_path / "m.onnx"), tmp_path / "out.onnx"
    rewrite_onnx(source, out)
    rewrite_onnx(source, out)
    (tmp_path / "backup.onnx").write_bytes(out.read_bytes())
    with pytest.raises(InputError, match=r"backup\.onnx needs it"):
        rewrite_onnx(tmp_path / "backup.onnx", out)
    mine = write(tmp_path / "out.onnx.data", "mine")
    with pytest.raises(InputError, match=r"out\.onnx\.data would be lost"):
        rewrite_onnx(source, out)
    assert mine.read_text() == "mine"


def test_our_own_file_is_replaced_however_much_follows_its_mark(tmp_path):
    model = graph([pad(["x", "pads"], "y")], [4], pads=[1, 1])
    long = helper.make_function("mine", "Long", [], [], [], [], doc_string="x" * 2**17)
    model.functions.append(long)
    for _ in range(2):
        made = rewrite_onnx(saved(tmp_path / "m.onnx", model), tmp_path / "out.onnx")
    assert made.replaced == {RewriteKind.PAD: 1}


def half_convolutions(path):
    torch.manual_seed(0)
    layers = [nn.Conv2d(8, 8, 3, padding=1, padding_mode="reflect") for _ in range(3)]
    model = nn.Sequential(*layers).half().eval()
    torch.onnx.export(model, (torch.rand(1, 8, 40, 40).half(),), path, verbose=False)
    return path


def test_a_model_that_only_rounds_otherwise_is_written_but_one_wrong_element_is_not(
    tmp_path, monkeypatch
):
    source = half_convolutions(tmp_path / "m.onnx")
    assert 0 < rewrite_onnx(source, tmp_path / "out.onnx").relative_error < 3e-3
    gather = onnx_pads._Axis._gather

    def once_wrong(self, x, indices):
        wrong = (self._make.node.name, self._axis, list(indices)) == ("node_pad_1", 3, [1])
        return gather(self, x, [0] if wrong else indices)

    monkeypatch.setattr(onnx_pads._Axis, "_gather", once_wrong)
    with pytest.raises(Stopped, match="differs from it in node_pad_1"):
        rewrite_onnx(source, tmp_path / "wrong.onnx")


def test_an_archive_whose_example_is_channels_last_has_the_same_bits(tmp_path):
    model = nn.Sequential(*[nn.Conv2d(16, 16, 3, padding=1, padding_mode="reflect")] * 2)
    x = torch.rand(2, 16, 20, 20).contiguous(memory_format=torch.channels_last)
    file = ModelFile(exported(tmp_path / "m.pt2", model, x), ExportedArchive.format)
    made = write_rewritten(ExportedArchive, file, tmp_path / "out.pt2")
    assert (made.replaced, made.relative_error) == ({RewriteKind.PAD: 2}, 0)


def test_a_wrong_norm_is_caught_even_if_the_output_hides_it(tmp_path, monkeypatch):
    def forward(x):
        return torch.nn.functional.instance_norm(x).argmax(-1)

    file = ModelFile(archive(tmp_path, forward), ExportedArchive.format)
    assert write_rewritten(ExportedArchive, file, tmp_path / "out.pt2").replaced == {
        RewriteKind.INSTANCE_NORM: 1
    }
    monkeypatch.setattr("padconform.rewrite.arithmetic.normalised", lambda op, x, *_: x)
    with pytest.raises(Stopped, match="differs from it in instance_norm"):
        write_rewritten(ExportedArchive, file, tmp_path / "out.pt2")


@pytest.mark.parametrize(
    "text",
    [
        """(seq(map(int64, float)) y) <int64[4] p = {0, 1, 0, 0}> {
        z = Pad<mode = "reflect">(x, p)
        y = ai.onnx.ml.ZipMap<classlabels_int64s = [4, 5, 6]>(z) }""",
        """(float[1, 3] y) <int64[4] p = {0, 1, 0, 0}> {
        y = com.microsoft.Pad<mode = "reflect">(x, p) }""",
    ],
)
def test_ops_of_other_domains_get_through_the_command(tmp_path, text):
    made = rewrite_onnx(
        saved(tmp_path / "m.onnx", parsed(f"m(float[1, 2] x) => {text}")), tmp_path / "o.onnx"
    )
    assert (made.replaced, made.relative_error) == ({RewriteKind.PAD: 1}, 0)

"""Every pad of a model is found, or listed as not checked."""

import pickle

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from helpers import write
from made_models import exported, graph, pad, saved
from onnx import helper
from torch import nn
from torch.export import Dim
from torch_mlir import fx

from padconform.diagnose.sites import WhyNotAlone, by_case, layers_of
from padconform.judge import closeness
from padconform.values.dtypes import DType
from padconform.values.errors import InputError
from padconform.values.tensors import Tensor


class EveryWay(nn.Module):
    def __init__(self):
        super().__init__()
        self.first = nn.ReflectionPad2d((1, 2, 3, 0))
        self.twin = nn.ReflectionPad2d((1, 2, 3, 0))
        self.conv = nn.Conv2d(2, 2, 5, padding=2, padding_mode="reflect")
        self.edge = nn.ReplicationPad2d(1)

    def forward(self, x, sound):
        spectrum = torch.stft(sound, 16, window=torch.ones(16), return_complex=True)
        rows = F.pad(x[0], (0, 3), mode="reflect")
        return self.first(x), self.twin(x), self.conv(x), self.edge(x), rows, spectrum


INPUTS = (torch.rand(1, 2, 6, 7), torch.rand(100))
PADS = {
    "1x2x6x7_replicate1.1.1.1_f32_functional",
    "1x1x100_pad8.8_f32_functional",
    "2x6x7_pad0.3_f32_functional",
    "1x2x6x7_pad1.2.3.0_f32_functional",
    "1x2x6x7_pad2.2.2.2_f32_functional",
}


def test_an_archives_pads_are_found_however_they_were_written(sites_of, tmp_path):
    sites = sites_of(exported(tmp_path / "m.pt2", EveryWay(), *INPUTS))
    layers = {case.id: layers_of(some) for case, some in by_case(sites).items()}
    assert layers.keys() == PADS
    assert layers["1x2x6x7_pad1.2.3.0_f32_functional"] == ["first", "twin"]
    assert layers["1x2x6x7_pad2.2.2.2_f32_functional"] == ["conv"]
    assert [site.case.op.key for site in sites if site.layer == "edge"] == ["replicate"]


@pytest.mark.parametrize(
    "saving",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("func.func @main", "func.func public @main").encode(),
    ],
)
def test_torch_ir_has_the_same_pads(sites_of, tmp_path, saving):
    text = str(fx.export_and_import(EveryWay(), *INPUTS, decomposition_table={}))
    (tmp_path / "m.mlir").write_bytes(saving(text))
    found = {case.id.removesuffix("_functional") for case in by_case(sites_of(tmp_path / "m.mlir"))}
    assert found == {each.removesuffix("_functional") for each in PADS}


class ToAMultiple(nn.Module):
    def forward(self, x):
        return F.pad(F.pad(x, (1, 1), mode="reflect"), (0, -x.shape[-1] % 8), mode="reflect")


def test_dynamic_axes_are_kept_and_computed_amounts_come_from_a_run(sites_of, tmp_path):
    dynamic = {"dynamic_shapes": ({2: Dim.DYNAMIC},)}
    constant, computed = sites_of(
        exported(tmp_path / "m.pt2", ToAMultiple(), torch.rand(2, 3, 21), **dynamic)
    )
    assert constant.case.id == "2x3x21_pad1.1_f32_dynamic.2_functional"
    assert (computed.case.shape, computed.amounts, computed.computed) == ((2, 3, 23), (0, 3), True)


def test_pads_that_were_decomposed_before_saving_do_not_vanish(sites_of, tmp_path):
    program = torch.export.export(EveryWay(), INPUTS).run_decompositions()
    torch.export.save(program, tmp_path / "m.pt2")
    found = [x.amounts for x in sites_of(tmp_path / "m.pt2") if x.reason is WhyNotAlone.DECOMPOSED]
    assert sorted(found) == [(0, 3), (1, 2, 3, 0), (1, 2, 3, 0), (2, 2, 2, 2), (8, 8)]


HALVES = helper.make_node("Concat", ["low", "high"], ["pads"], axis=0)
ONNX_FORMS = {
    "an attribute": lambda s: graph([pad(["x"], "y", pads=[0, 0, 2, 0, 0, 3])], s, 10),
    "an input": lambda s: graph([pad(["x", "pads"], "y")], s, 11, pads=[0, 0, 2, 0, 0, 3]),
    "axes": lambda s: graph([pad(["x", "pads", "", "axes"], "y")], s, pads=[2, 3], axes=[-1]),
    "computed": lambda s: graph(
        [HALVES, pad(["x", "pads"], "y")], s, low=[0, 0, 2], high=[0, 0, 3]
    ),
}


@pytest.mark.parametrize("form", ONNX_FORMS)
def test_an_onnx_pad_is_found_in_each_form(sites_of, tmp_path, form):
    (site,) = sites_of(saved(tmp_path / "m.onnx", ONNX_FORMS[form]([1, 2, 9])))
    assert (site.layer, site.case.shape, site.case.op.argument) == ("pad", (1, 2, 9), (2, 3))


def test_a_dynamic_onnx_input_takes_its_size_from_the_user(sites_of, tmp_path):
    path = saved(tmp_path / "m.onnx", ONNX_FORMS["axes"]([1, 2, "time"]))
    (site,) = sites_of(path, x=(1, 2, 31))
    assert (site.case.shape, site.case.dynamic_axes) == ((1, 2, 31), (2,))
    with pytest.raises(InputError, match=r"it takes 1x2x\?"):
        sites_of(path, x=(1, 3, 31))


def test_a_pad_after_an_exported_squeeze_has_its_shape(sites_of, tmp_path):
    def branch(node):
        output = helper.make_empty_tensor_value_info(node.output[0])
        return helper.make_graph([node], node.output[0], [], [output])

    choice = helper.make_node(
        "If",
        ["yes"],
        ["z"],
        then_branch=branch(helper.make_node("Squeeze", ["x", "first"], ["a"])),
        else_branch=branch(helper.make_node("Identity", ["x"], ["b"])),
    )
    model = graph(
        [choice, pad(["z", "pads"], "y")], [1, 2, 9], yes=True, first=[0], pads=[0, 2, 0, 3]
    )
    assert sites_of(saved(tmp_path / "m.onnx", model))[0].case.shape == (2, 9)


def test_external_data_is_read_and_its_absence_is_named(sites_of, tmp_path):
    outside = {"save_as_external_data": True, "location": "weights", "size_threshold": 0}
    path = saved(tmp_path / "m.onnx", ONNX_FORMS["an input"]([1, 2, 9]), **outside)
    assert sites_of(path)[0].case.op.argument == (2, 3)
    (tmp_path / "weights").unlink()
    with pytest.raises(InputError, match="keeps its weights in another file"):
        sites_of(path)


def cut(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


WRONG_FILES = {
    "No such file": lambda path: None,
    "is empty": lambda path: path.touch(),
    "a state_dict": lambda path: torch.save(nn.Linear(1, 1).state_dict(), path),
    "TorchScript": lambda path: torch.jit.save(torch.jit.trace(nn.ReLU(), torch.rand(1)), path),
    "a pickle": lambda path: path.write_bytes(pickle.dumps({})),
    "Git LFS": lambda path: write(path, "version https://git-lfs.github.com/spec/v1"),
    "truncated": lambda path: cut(exported(path, nn.ReLU(), torch.rand(1))),
    "not a whole ONNX": lambda path: cut(saved(path, ONNX_FORMS["axes"]([9]), format="protobuf")),
    "not whole, valid MLIR": lambda path: write(path, "func.func @main("),
    "stablehlo dialect, which is not supported": lambda path: write(
        path, "func.func @main() { %0 = stablehlo.constant dense<1> : tensor<i32> \n return }"
    ),
    "no function in the Torch dialect": lambda path: write(path, "func.func @main() { return }"),
}


@pytest.mark.filterwarnings("ignore:.*torch.jit")
@pytest.mark.parametrize("cause", WRONG_FILES)
def test_a_wrong_file_is_named_with_how_to_make_a_right_one(sites_of, tmp_path, cause):
    WRONG_FILES[cause](tmp_path / "m.pt2")
    with pytest.raises(InputError, match=f"(?s){cause}.*[Mm]ake"):
        sites_of(tmp_path / "m.pt2")


def test_a_file_is_known_by_its_content(reader, tmp_path):
    misnamed = exported(tmp_path / "m.pt2", nn.ReLU(), torch.rand(1)).rename(tmp_path / "m.onnx")
    assert reader.format_of(misnamed).title == "a torch.export archive"


@pytest.mark.parametrize(
    ("actual", "share"), [([1, 4], 0), ([2, 4], 0.25), ([np.nan, 4], np.inf), ([1, 4, 0], np.inf)]
)
def test_a_distance_is_a_share_of_the_largest_value(actual, share):
    expected, found = (
        [Tensor(np.array(each, np.float32), DType.F32.spec)] for each in ([1, 4], actual)
    )
    assert closeness.distance(expected, found).relative_error == share


def test_outputs_of_zeros_and_nans_are_no_evidence():
    assert not closeness.has_evidence([Tensor(np.array([0, np.nan], np.float32), DType.F32.spec)])

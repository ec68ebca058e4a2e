"""Rewritten models through the stock tools."""

import math
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
import torch
from helpers import cli
from iree.compiler.tools.import_onnx import __main__ as import_onnx
from iree.turbine import aot
from made_models import program_of, reflect
from onnx_models import distinct, mirrored, parsed, run
from torch import nn
from torch_mlir import fx

from padconform import rewrite

TOOLS = Path(sys.executable).parent
FLAGS = ["--iree-hal-target-device=local", "--iree-hal-local-target-device-backends=llvm-cpu"]


class ToAMultiple(nn.Module):
    traced, shapes = (1, 2, 16, 24), ((1, 2, 13, 10), (1, 2, 16, 17), (1, 2, 16, 16))

    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2d(2, 3, 8, stride=8)

    def forward(self, x):
        height, width = x.shape[2:]
        return self.conv(reflect(x, 0, (8 - width % 8) % 8, 0, (8 - height % 8) % 8))


class CausalBlock(nn.Module):
    """As EnCodec pads: on the left for the window, and on the right up to a whole frame."""

    traced, shapes = (1, 2, 37), ((1, 2, 20), (1, 2, 33), (1, 2, 47))

    def __init__(self):
        super().__init__()
        self.conv = nn.Conv1d(2, 3, 8, stride=4)

    def forward(self, x):
        frames = math.ceil((x.shape[-1] - 8 + 4) / 4 + 1)
        return self.conv(reflect(x, 4, (frames - 1) * 4 + 4 - x.shape[-1]))


def exported(model):
    axes = dict.fromkeys(range(2, len(model.traced)), torch.export.Dim.DYNAMIC)
    return torch.export.export(model.eval(), (torch.rand(model.traced),), dynamic_shapes=(axes,))


def tool(name, *arguments, folder):
    done = cli(*arguments, command=[TOOLS / name], cwd=folder)
    assert done.returncode == 0, done.output


def outputs(folder, inputs, function="main"):
    """Of m.mlir, by IREE's own commands."""
    tool("iree-compile", "m.mlir", *FLAGS, "-o", "m.vmfb", folder=folder)
    for arrays in inputs:
        for number, array in enumerate(arrays):
            np.save(folder / f"{number}.npy", array.numpy())
        given = [f"--input=@{number}.npy" for number in range(len(arrays))]
        run = ["--module=m.vmfb", f"--function={function}", *given, "--output=@y.npy"]
        tool("iree-run-module", *run, folder=folder)
        yield torch.from_numpy(np.load(folder / "y.npy"))


@pytest.mark.parametrize(("kind", "way"), [(ToAMultiple, "turbine"), (CausalBlock, "onnx")])
def test_a_model_with_computed_pads_is_right_after_one_line(tmp_path, kind, way):
    torch.manual_seed(0)
    model, function = kind(), "main"
    if way == "turbine":
        aot.export(rewrite.torch_program(exported(model))).save_mlir(tmp_path / "m.mlir")
    else:
        proto = torch.onnx.export(exported(model), verbose=False).model_proto
        function = import_rewritten(proto, tmp_path)
    inputs = [(torch.rand(shape),) for shape in model.shapes]
    for (x,), y in zip(inputs, outputs(tmp_path, inputs, function), strict=True):
        torch.testing.assert_close(y, model(x))


def test_amounts_from_a_tensor_get_through_the_default_import(tmp_path):
    def pad(x, amounts):
        return reflect(x, amounts[0].item(), amounts[1].item())

    program = program_of(pad, torch.rand(2, 9), torch.tensor([1, 2]), dynamic=[1])
    module = fx.export_and_import(rewrite.torch_program(program), output_type="linalg-on-tensors")
    (tmp_path / "m.mlir").write_text(str(module))
    inputs = [(torch.rand(2, 7), torch.tensor(each)) for each in ([0, 0], [6, -2])]
    assert all(map(torch.equal, outputs(tmp_path, inputs), (pad(*each) for each in inputs)))


def test_the_lines_to_paste_compile_and_index_past_what_an_f32_holds(tmp_path, pasted):
    def pad(x):
        return pasted(x, (2, (x.shape[-1] + 7) // 8 * 8 - x.shape[-1]))

    program = program_of(pad, torch.ones(1, 21, dtype=torch.int8), dynamic=[1])
    (tmp_path / "m.mlir").write_text(str(fx.export_and_import(program)))
    inputs = [(torch.randint(99, (1, n), dtype=torch.int8),) for n in (16, 2**24 + 13)]
    expected = (reflect(x, 2, -x.shape[-1] % 8) for (x,) in inputs)
    assert all(map(torch.equal, outputs(tmp_path, inputs), expected))


@pytest.mark.parametrize("high", [lambda n: 2, lambda n: 16 - n])
def test_a_rewritten_program_imports_after_it_has_been_saved(tmp_path, high):
    program = program_of(
        lambda x: reflect(x, 1, high(x.shape[-1])), torch.rand(2, 13), dynamic=[0, 1]
    )
    torch.export.save(rewrite.torch_program(program), tmp_path / "m.pt2")
    module = fx.export_and_import(torch.export.load(tmp_path / "m.pt2"), decomposition_table={})
    (tmp_path / "m.mlir").write_text(str(module))
    (y,) = outputs(tmp_path, [(x := torch.rand(3, 11),)])
    assert torch.equal(y, reflect(x, 1, high(11)))


def imported(**options):
    program = program_of(lambda x: reflect(x, 1, -x.shape[-1] % 4), torch.rand(2, 9), dynamic=[1])
    return fx.export_and_import(program, **options)


@pytest.mark.parametrize("strategy", ["borders", "gather"])
def test_to_linalg_lowers_a_computed_pad_in_place(tmp_path, strategy):
    rewrite.to_linalg(module := imported(decomposition_table={}), strategy)
    (tmp_path / "m.mlir").write_text(str(module))
    inputs = [(torch.rand(2, n),) for n in (5, 8)]
    expected = (reflect(x, 1, -x.shape[-1] % 4) for (x,) in inputs)
    assert "!torch" not in str(module)
    assert all(map(torch.equal, outputs(tmp_path, inputs), expected))


def test_to_linalg_raises_for_a_pad_that_it_would_leave_and_changes_nothing():
    before = str(module := imported(decomposition_table={}))
    with pytest.raises(rewrite.RewriteError, match="affine-map takes no amounts"):
        rewrite.to_linalg(module, "affine-map")
    assert str(module) == before
    with pytest.raises(rewrite.RewriteError, match="has been decomposed"):
        rewrite.to_linalg(fx.export_and_import(nn.ReflectionPad1d(2), torch.rand(2, 5)))
    with pytest.raises(ValueError, match="Did you mean 'borders'"):
        rewrite.to_linalg(module, "border")


def import_rewritten(proto, folder):
    """By iree-import-onnx, which is a Python program, in this process."""
    onnx.save(rewrite.onnx_model(proto), folder / "m.onnx")
    arguments = [str(folder / "m.onnx"), "-o", str(folder / "m.mlir")]
    import_onnx.main(import_onnx.parse_arguments(arguments))
    return proto.graph.name


@pytest.mark.parametrize(
    ("mode", "table"), [("bilinear", {}), ("nearest", {"decomposition_table": {}})]
)
def test_a_reflected_grid_is_right_after_one_line(tmp_path, mode, table):
    def sample(x, grid):
        return torch.nn.functional.grid_sample(x, grid, mode, "reflection", False)

    torch.manual_seed(0)
    inputs = torch.rand(2, 3, 5, 8), torch.rand(2, 4, 6, 2) * 9 - 4.5
    module = fx.export_and_import(rewrite.torch_program(program_of(sample, *inputs)), **table)
    (tmp_path / "m.mlir").write_text(str(module))
    torch.testing.assert_close(next(outputs(tmp_path, [inputs])), sample(*inputs))


def test_a_reflected_onnx_grid_is_right_after_one_line(tmp_path):
    model = parsed("""m(float[2, 3, h, w] x, float[2, 4, 6, 2] grid) => (float[2, 3, 4, 6] y) {
        y = GridSample<padding_mode = "reflection">(x, grid) }""")
    x, grid = torch.rand(2, 3, 5, 8), torch.rand(2, 4, 6, 2) * 9 - 4.5
    (y,) = outputs(tmp_path, [(x, grid)], import_rewritten(model, tmp_path))
    np.testing.assert_allclose(y, run(model, x.numpy(), grid=grid), atol=1e-5)


@pytest.mark.parametrize("opset", [11, 18])
def test_a_pad_of_an_axis_stored_as_minus_one_is_right_however_short_the_axis(tmp_path, opset):
    text = """m(float[2, n] x) => (float[2, ?] y) <int64[4] pads = {0, 4, 0, 3}> {
        y = Pad<mode = "reflect">(x, pads) }"""
    model = parsed(text, opset)
    model.graph.input[0].type.tensor_type.shape.dim[1].dim_value = -1
    inputs = [(torch.from_numpy(distinct(2, n)),) for n in (1, 3, 9)]
    for (x,), y in zip(
        inputs, outputs(tmp_path, inputs, import_rewritten(model, tmp_path)), strict=True
    ):
        assert np.array_equal(y, mirrored(x.numpy(), (0, 0), (4, 3)))


def test_a_static_model_whose_sizes_are_in_doubt_is_still_static_in_iree(tmp_path):
    model = parsed("""m(float[1, 1, 10] x) => (float[?, ?, ?] y)
        <int64[6] pads = {0, 0, 2, 0, 0, -1}, float[1, 1, 10] z> {
        z = com.microsoft.Gelu(x)
        y = Pad<mode = "reflect">(z, pads) }""")
    import_rewritten(model, tmp_path)
    assert "-> !torch.vtensor<[1,1,11],f32> attributes" in (tmp_path / "m.mlir").read_text()


def padded_if_need_be(x):
    height, width = x.shape[2:]
    return reflect(x, 0, -width % 8, 0, -height % 8) if height % 8 or width % 8 else x * 1


@pytest.mark.parametrize(
    ("way", "forward", "taken", "refused"),
    [
        ("default", padded_if_need_be, (24, 8), (13, 21)),
        (
            "turbine",
            lambda x: x * 2 if (x.shape[2] > 14) | (x.shape[3] < 5) else x,
            (9, 4),
            (14, 5),
        ),
        ("default", lambda x: x * 2 if x.shape[2] % (x.shape[3] - 8) == 0 else x, (6, 10), (6, 8)),
    ],
)
def test_a_guard_of_the_export_is_checked_by_the_compiled_module(
    tmp_path, way, forward, taken, refused
):
    program = rewrite.torch_program(program_of(forward, torch.rand(1, 1, 16, 16), dynamic=[2, 3]))
    module = aot.export(program).mlir_module if way == "turbine" else fx.export_and_import(program)
    (tmp_path / "m.mlir").write_text(str(module))
    results = outputs(tmp_path, [(x := torch.rand(1, 1, *taken),), (torch.rand(1, 1, *refused),)])
    assert next(results).equal(forward(x))
    with pytest.raises(AssertionError, match="Guard failed"):
        next(results)

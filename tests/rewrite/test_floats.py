"""Instance normalisation and `grid_sample`, which the rewrite keeps within rounding."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from made_models import program_of
from onnx_models import REFUSALS, parsed, rewritten, run
from torch import nn

from padconform import rewrite

aten = torch.ops.aten
DYNAMIC = ({2: torch.export.Dim.DYNAMIC, 3: torch.export.Dim.DYNAMIC},)


def has(program, op):
    return bool(program.graph.find_nodes(op="call_function", target=op))


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.float64])
@pytest.mark.parametrize("options", [{}, {"affine": True}, {"track_running_stats": True}])
def test_a_dynamic_instance_norm_is_respelt(dtype, options):
    torch.manual_seed(0)
    layer = nn.InstanceNorm2d(3, eps=0.01, **options).to(dtype)
    layer(5 * torch.rand(2, 3, 4, 4, dtype=dtype))
    for weight in layer.parameters():
        nn.init.normal_(weight)
    x = torch.rand(2, 3, 9, 7, dtype=dtype).contiguous(memory_format=torch.channels_last)
    made = rewrite.torch_program(torch.export.export(layer.eval(), (x,), dynamic_shapes=DYNAMIC))
    assert not has(made, aten.instance_norm.default)
    loose = {"atol": 4e-3, "rtol": 4e-3} if dtype is torch.float16 else {}
    for y in (x, x[:, :, :5].contiguous(memory_format=torch.channels_last)):
        torch.testing.assert_close(made.module()(y), layer(y), check_stride=True, **loose)


def test_a_norm_that_is_training_still_updates_its_statistics():
    layer, x = nn.InstanceNorm2d(3, track_running_stats=True), torch.ones(1, 3, 4, 5)
    made = rewrite.torch_program(torch.export.export(layer, (x,), dynamic_shapes=DYNAMIC))
    made.module()(x)
    assert made.state_dict["running_mean"].tolist() == pytest.approx([0.1] * 3)


def norm(sizes, opset, dtype="float"):
    return parsed(
        f"""m({dtype}[{sizes}] x, {dtype}[2] s, {dtype}[2] b) => ({dtype}[{sizes}] y) {{
        y = InstanceNormalization<epsilon = 0.01>(x, s, b) }}""",
        opset,
    )


def test_a_static_instance_norm_stays_as_it_is():
    program = torch.export.export(nn.InstanceNorm2d(3), (torch.rand(2, 3, 4, 5),))
    assert has(rewrite.torch_program(program), aten.instance_norm.default)
    assert rewrite.onnx_model(model := norm("n, 2, 4, 5", 18)) == model


@pytest.mark.parametrize("opset", [7, 11, 17, 22])
@pytest.mark.parametrize(("name", "dtype"), [("float", "f4"), ("float16", "f2")])
def test_a_dynamic_onnx_instance_norm_is_respelt(opset, name, dtype):
    model = norm("1, 2, h, 5", opset, name)
    x = np.random.default_rng(0).normal(300, 100, (1, 2, 7, 5)).astype(dtype)
    others = {"s": np.array([2, -1], dtype), "b": np.array([1, 3], dtype)}
    made = rewritten(model)
    assert "InstanceNorm" not in str(made)
    apart = 20 * np.finfo(dtype).eps
    np.testing.assert_allclose(
        run(made, x, **others), run(model, x, **others), atol=apart, strict=True
    )


def grid_of(*shape):
    """Far outside the image too, and many points lie halfway between two pixels."""
    random = np.random.default_rng(0)
    halves = random.integers(-40, 41, shape) / 8
    return np.where(random.random(shape) < 0.5, halves, random.uniform(-5, 5, shape)).astype("f4")


@pytest.mark.parametrize("mode", ["bilinear", "nearest"])
@pytest.mark.parametrize("align", [False, True])
@pytest.mark.parametrize(
    ("sizes", "dynamic"), [((4, 9), ()), ((1, 5), ()), ((8, 5), (2, 3)), ((3, 4, 5), ())]
)
def test_a_grid_is_reflected_into_its_image(mode, align, sizes, dynamic):
    def sample(x, grid):
        return F.grid_sample(x, grid, mode, "reflection", align)

    torch.manual_seed(0)
    x, grid = torch.rand(2, 3, *sizes), torch.from_numpy(grid_of(2, *[9] * len(sizes), len(sizes)))
    made = rewrite.torch_program(program_of(sample, x, grid, dynamic=dynamic))
    (node,) = made.graph.find_nodes(op="call_function", target=aten.grid_sampler.default)
    assert node.args[3:] == (0, True)
    if len(sizes) == 2:
        grid[0, 0, 0] = torch.nan
    for y in [x, torch.rand(2, 3, 5, 16)] if dynamic else [x]:
        torch.testing.assert_close(made.module()(y, grid), sample(y, grid), check_stride=True)


@pytest.mark.parametrize("mode", ["bilinear", "nearest"])
@pytest.mark.parametrize("align", [0, 1])
@pytest.mark.parametrize("op", ["GridSample", "com.microsoft.GridSample"])
@pytest.mark.parametrize("sizes", ["4, 9", "h, w"])
@pytest.mark.parametrize(
    "before",
    [
        "Identity",
        "MaxPool<kernel_shape = [1, 2], strides = [1, 2], pads = [0, 1, 0, 1], ceil_mode = 1>",
    ],
)
def test_an_onnx_grid_is_reflected_into_its_image(mode, align, op, sizes, before):
    model = parsed(
        f"""m(float[2, 3, {sizes}] x, float[2, 9, 9, 2] grid) => (float[2, 3, 9, 9] y) {{
        z = {before}(x)
        y = {op}<mode = "{mode}",
                 padding_mode = "reflection", align_corners = {align}>(z, grid) }}""",
        opset=11 if "." in op else 17,
    )
    x, grid = np.random.default_rng(0).random((2, 3, 4, 9), "f4"), grid_of(2, 9, 9, 2)
    made = rewritten(model)
    assert '"reflection"' not in str(made)
    np.testing.assert_allclose(run(made, x, grid=grid), run(model, x, grid=grid), atol=1e-5)


def test_a_cubic_sample_that_reflects_is_refused_in_both_formats():
    def sample(x):
        return F.grid_sample(x, x[..., :2], "bicubic", "reflection", True)

    with pytest.raises(rewrite.RewriteError, match="bicubic"):
        rewrite.torch_program(program_of(sample, torch.rand(1, 1, 3, 3)))
    model = parsed("""m(float[1, 1, 3, 3] x, float[1, 2, 2, 2] g) => (float[1, 1, 2, 2] y) {
        [warp] y = GridSample<mode = "bicubic", padding_mode = "reflection">(x, g) }""")
    with pytest.raises(rewrite.RewriteError, match=r"warp.*cubic"):
        rewrite.onnx_model(model)


def test_weights_or_a_grid_of_the_wrong_length_are_still_refused():
    weights = {name: np.ones(2, "f4") for name in "sb"}
    with pytest.raises(REFUSALS):
        run(rewritten(norm("n, c, h, w", 18)), np.ones((1, 1, 4, 4), "f4"), **weights)
    model = parsed("""m(float[1, 1, 3, 3] x, float[1, 2, 2, k] g) => (float[1, 1, 2, 2] y) {
        y = GridSample<padding_mode = "reflection">(x, g) }""")
    with pytest.raises(REFUSALS):
        run(rewritten(model), np.ones((1, 1, 3, 3), "f4"), g=np.ones((1, 2, 2, 1), "f4"))

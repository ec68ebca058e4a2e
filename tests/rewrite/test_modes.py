"""Replicate and circular pads after the rewrite, held to eager and to numpy."""

import io

import numpy as np
import onnx
import pytest
import torch
import torch.nn.functional as F
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from made_models import graph, pad, program_of
from onnx import helper
from onnx_models import distinct, parsed, run
from torch.export import Dim

from padconform import rewrite
from padconform.rewrite.outcome import RewriteKind
from padconform.rewrite.pytorch.program import rewrite as without_guards

MODES = st.sampled_from(["replicate", "circular"])


def has_a_pad(program):
    return any("pad" in str(node.target) for node in program.graph.nodes if "call" in node.op)


def image(*shape):
    values = torch.from_numpy(distinct(*shape)).half()  # In f16, a replicate pad is rewritten too.
    return values.contiguous(memory_format=torch.channels_last)


@settings(max_examples=30)
@given(MODES, st.tuples(*[st.integers(-1, 3)] * 4), st.booleans())
def test_a_pad_gives_eagers_values_and_strides(mode, amounts, dynamic):
    def forward(x):
        return F.pad(x, amounts, mode)

    made = rewrite.torch_program(program_of(forward, image(1, 2, 7, 8), dynamic=[2, 3] * dynamic))
    assert not has_a_pad(made)
    for x in (image(1, 2, 7, 8), *[image(1, 2, 9, 6)] * dynamic):
        ours, eager = made.module()(x), forward(x)
        assert (torch.equal(ours, eager), ours.stride()[1:]) == (True, eager.stride()[1:])


@pytest.mark.parametrize("mode", ["replicate", "circular"])
def test_amounts_that_are_computed_from_a_size_may_have_either_sign(mode):
    def forward(x):
        return F.pad(x, (x.shape[-1] % 4 + 2, x.shape[-1] % 3 - 4), mode)

    made = rewrite.torch_program(program_of(forward, torch.rand(1, 2, 17), dynamic=[2]))
    assert not has_a_pad(made)
    for x in (torch.rand(1, 2, width) for width in range(12, 28)):
        assert torch.equal(made.graph_module(x)[0], forward(x))


def test_a_circular_pad_that_would_go_round_twice_is_still_refused():
    program = program_of(lambda x: F.pad(x, (4, 0), "circular"), torch.rand(1, 2, 9), dynamic=[2])
    with pytest.raises(RuntimeError, match="padding too large"):
        without_guards(program, kinds=[RewriteKind.CIRCULAR_PAD])[0].graph_module(
            torch.rand(1, 2, 3)
        )


def test_a_replicate_pad_that_the_stock_tools_get_right_stays():
    program = program_of(lambda x: F.pad(x, (2, 1), "replicate"), torch.rand(1, 2, 9))
    assert has_a_pad(rewrite.torch_program(program))
    model = graph([pad(["x", "pads"], "y", mode="edge")], [1, 2, 9], pads=[0, 0, 2, 0, 0, 1])
    assert rewrite.onnx_model(model) == model


def test_an_archive_whose_sizes_are_multiples_can_be_decomposed_after_the_rewrite():
    shapes, archive = ({2: 4 * Dim("n", min=2, max=99)},), io.BytesIO()
    model, x = torch.nn.CircularPad1d(2), torch.rand(1, 2, 12)
    torch.export.save(torch.export.export(model, (x,), dynamic_shapes=shapes), archive)
    made = rewrite.torch_program(torch.export.load(archive)).run_decompositions({})
    assert torch.equal(made.module()(longer := torch.rand(1, 2, 20)), model(longer))


@settings(max_examples=120)
@given(
    st.sampled_from(["edge", "wrap"]),
    st.lists(st.tuples(st.integers(-2, 7), st.integers(-2, 7)), min_size=1, max_size=4),
    st.sampled_from([11, 13, 19, 21]),
    st.sampled_from(["static", "dynamic", "an input"]),
)
def test_an_onnx_pad_of_any_axis_gives_what_numpy_gives(mode, sides, opset, kind):
    assume(mode == "edge" or opset >= 19)
    amounts = [side[end] for end in (0, 1) for side in sides]
    shape = [5 if kind == "static" else f"n{axis}" for axis in range(len(sides))]
    constants, others = {"pads": amounts}, {}
    if kind == "an input":
        constants, others = others, constants
    model = graph([pad(["x", "pads"], "y", mode=mode)], shape, opset, **constants)
    if others:
        model.graph.input.append(helper.make_tensor_value_info("pads", 7, [len(amounts)]))
    made, x = rewrite.onnx_model(model), distinct(*[5] * len(sides))
    onnx.checker.check_model(made, full_check=True)
    assert mode == "edge" or '"Pad"' not in str(made)
    kept = tuple(slice(max(-low, 0), min(high, 0) or None) for low, high in sides)
    assert np.array_equal(run(made, x, **others), np.pad(x[kept], np.maximum(sides, 0), mode))


@pytest.mark.parametrize("mode", ["edge", "wrap"])
@pytest.mark.parametrize("amounts", ["constant", "an input"])
def test_an_axis_whose_inferred_size_is_wrong_is_padded_by_its_real_size(mode, amounts):
    pads, x = [0, 0, 6, 0, 0, -1], distinct(1, 1, 9)
    given, constant = (
        (", int64[6] pads", "")
        if amounts == "an input"
        else ("", "<int64[6] pads = {0, 0, 6, 0, 0, -1}>")
    )
    model = parsed(
        f"""m(float[1, 1, 9] x{given}) => (float[1, 1, ?] y) {constant} {{
        z = MaxPool<kernel_shape = [2], strides = [2], pads = [1, 1], ceil_mode = 1>(x)
        y = Pad<mode = "{mode}">(z, pads) }}""",
        19,
    )
    made, others = rewrite.onnx_model(model), {"pads": pads} if given else {}
    assert '"Pad"' not in str(made)
    assert run(made, x, **others).ravel().tolist() == np.pad([0, 2, 4, 6], (6, 0), mode).tolist()

"""`rewrite.torch_program`, held to eager."""

import io
import math
import re

import pytest
import torch
import torch.nn.functional as F
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from made_models import program_of, reflect
from torch import nn
from torch.export import Dim

from padconform import rewrite
from padconform.rewrite.pytorch.nodes import argument

DTYPES = [torch.uint8, torch.int64, torch.float16, torch.bfloat16, torch.float32, torch.complex64]


def calls(program):
    graphs = (each.graph for each in program.graph_module.modules())
    return " ".join(str(n.target) for graph in graphs for n in graph.nodes if "call" in n.op)


def rewritten(program):
    made = rewrite.torch_program(program)
    assert "pad" not in calls(made)
    return made


def distinct(*shape):
    return torch.arange(math.prod(shape), dtype=torch.float32).reshape(shape)


@st.composite
def pads(draw):
    sizes = draw(st.lists(st.integers(3, 6), min_size=1, max_size=3))
    sides = [(draw(st.integers(-1, n - 1)), draw(st.integers(-1, n - 1))) for n in sizes[::-1]]
    return [*draw(st.sampled_from([[2], [2, 3]])), *sizes], sum(sides, ())


@settings(max_examples=12)
@given(pads(), st.sampled_from(DTYPES), st.booleans())
def test_any_pad_gives_eagers_values(pad, dtype, dynamic):
    shape, amounts = pad
    axes = range(len(shape) - len(amounts) // 2, len(shape)) if dynamic else ()
    program = program_of(lambda x: reflect(x, *amounts), distinct(*shape).to(dtype), dynamic=axes)
    for more in range(3 if dynamic else 1):
        x = distinct(*(n + more * (a in axes) for a, n in enumerate(shape))).to(dtype)
        assert torch.equal(rewritten(program).module()(x), reflect(x, *amounts))


@pytest.mark.parametrize(
    "amount",
    [
        lambda n: -n % 8,
        lambda n: (8 - n % 8) % 8,
        lambda n: (n - 30) % -7 + 6,
        lambda n: (math.ceil((n - 3) / 4 + 1) - 1) * 4 + 3 - n,
        lambda n: math.floor(9 - n / 7),
        lambda n: math.trunc((20 - n) / 6) + 3,
        lambda n: torch.sym_max(20 - n, 0),
        lambda n: torch.sym_min(n - 12, 5),
        lambda n: abs(n - 20),
    ],
)
def test_a_computed_amount_is_respelt_to_the_same_number(amount):
    def pad(x):
        return reflect(x, 1, amount(x.shape[-1]))

    made = rewritten(program_of(pad, distinct(1, 2, 16), dynamic=[2]))
    assert not re.search(r"mod|ceil|floor>|trunc|truediv|sym_m|abs", calls(made))
    for x in (distinct(1, 2, n) for n in range(14, 31)):
        assert torch.equal(made.module()(x), pad(x))


def test_stft_and_the_branches_of_a_cond_are_rewritten():
    def forward(x):
        y = torch.cond(x.sum() > 0, lambda x: reflect(x, 1, 2), lambda x: reflect(x, 2, 1), (x,))
        options = {"window": torch.ones(8), "return_complex": True}
        return torch.stft(y, 8, **options), torch.ops.aten.stft.center(x[0], 8, **options)

    program = program_of(forward, distinct(2, 20))
    made = rewritten(program)
    (centred,) = made.graph.find_nodes(op="call_function", target=torch.ops.aten.stft.center)
    assert (argument(centred, "center"), calls(program).count("aten.pad")) == (False, 3)
    for x in (distinct(2, 20), -distinct(2, 20)):
        assert all(map(torch.equal, made.module()(x), forward(x)))


class Layer(nn.Module):
    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2d(2, 2, 3, padding=1, padding_mode="reflect")
        self.register_buffer("scale", torch.rand(1))

    def forward(self, input, *, shift):
        return {"y": reflect(self.conv(input) * self.scale + shift, 0, 2, 1, 0)}


def test_it_is_the_same_model_and_the_argument_is_untouched():
    x, shift, shapes = distinct(1, 2, 6, 7), {"shift": torch.ones(1)}, {3: Dim("w", min=4, max=99)}
    program = torch.export.export(Layer(), (x,), shift, dynamic_shapes=(shapes, None))
    before, made = str(program), rewritten(program)
    assert str(program) == before
    assert (made.graph_signature, made.call_spec) == (program.graph_signature, program.call_spec)
    assert made.range_constraints == program.range_constraints
    assert all(made.state_dict[name] is each for name, each in program.state_dict.items())
    assert any(
        "conv" in str(n.meta["nn_module_stack"]) for n in made.graph.nodes if "cat" in n.name
    )
    torch.export.save(made, saved := io.BytesIO())
    loaded, x = torch.export.load(io.BytesIO(saved.getvalue())), distinct(1, 2, 6, 9)
    assert torch.equal(loaded.module()(x, **shift)["y"], program.module()(x, **shift)["y"])


@pytest.mark.parametrize("amounts", [(0, 0, 0, 0), (-1, 0, 0, 0), (1, 2, 1, 0)])
def test_the_result_has_its_own_memory_and_the_pads_layout(amounts):
    x = distinct(2, 3, 4, 5).contiguous(memory_format=torch.channels_last)
    made, before = rewritten(program_of(lambda x: reflect(x, *amounts).add_(1), x)), x.clone()
    assert (made.module()(x).stride(), x.equal(before)) == (reflect(x, *amounts).stride(), True)


def test_an_input_that_eager_refuses_is_still_refused():
    program = program_of(lambda x: reflect(x, 3, 0), distinct(1, 9), dynamic=[1])
    program._guards_code.clear()  # Or the export's own guard would refuse it first.
    made = rewritten(program)
    with pytest.raises(RuntimeError, match="padding too large"):
        made.graph_module(distinct(1, 3))


def test_a_decomposed_reflection_raises_with_its_layer_and_no_other_mode_does():
    def decomposed(layer):
        model = nn.Sequential()
        model.add_module("stem", layer)
        return torch.export.export(model, (distinct(2, 5),)).run_decompositions()

    with pytest.raises(rewrite.RewriteError, match=r"stem.*run_decompositions"):
        rewrite.torch_program(decomposed(nn.ReflectionPad1d(2)))
    assert "clamp" in calls(rewrite.torch_program(decomposed(nn.ReplicationPad1d(2))))


NEIGHBOURS = [
    lambda x: x.transpose(-1, -2),
    lambda x: x.transpose(0, 1),
    lambda x: x.movedim(1, -1).contiguous().movedim(-1, 1),
    lambda x: x[..., 1:],
    lambda x: x[..., ::2, :],
    lambda x: x.flatten(0, 1).unsqueeze(0),
    lambda x: x[:1].expand(2, *x.shape[1:]),
    lambda x: F.max_pool3d(x, (1, 2, 2), padding=(0, 1, 1), ceil_mode=True),
    lambda x: F.interpolate(x, scale_factor=1.3),
    lambda x: x.double() * 2,
]


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from(NEIGHBOURS), max_size=2),
    st.lists(st.sampled_from([*NEIGHBOURS, lambda x: reflect(x, 1, 0, 0, 0, 0, 0)]), max_size=2),
    st.lists(st.sampled_from([0, 0, 1, -1]), min_size=6, max_size=6) | st.just([0] * 6),
    st.sampled_from([(4, 4), (4, 6), (5, 6)]),
    st.booleans(),
)
def test_among_random_neighbours_it_is_the_same_program(before, after, amounts, ranks, dynamic):
    rank, listed = ranks

    def forward(x):
        for step in before:
            x = step(x)
        padded = x = reflect(x, *amounts[:listed])
        for step in after:
            x = step(x)
        return padded, x

    x = distinct(*(2, 3, 4, 11, 13)[-rank:])
    try:
        program = program_of(forward, x, dynamic=[rank - 1] * dynamic)
        expected = program.module()(x)
    except RuntimeError:  # A neighbour does not take that rank, or leaves too little to pad.
        assume(False)
    found = rewritten(program).module()(x)
    torch.testing.assert_close(found, expected, rtol=0, atol=0, check_stride=True)


def test_a_pad_of_nothing_after_a_transpose_is_contiguous_as_in_eager():
    def forward(x):
        padded = reflect(x.transpose(-1, -2), 0, -x.shape[-2] % 2, 0, 0)
        return padded.view(-1), padded.as_strided((6, 6), (6, 1))

    x = distinct(1, 6, 6)
    for found in rewritten(program_of(forward, x)).module()(x):
        assert found.flatten().equal(x.transpose(-1, -2).flatten())


@pytest.mark.parametrize("size", [(0,), (2, 7)])
def test_an_out_overload_is_rewritten_and_still_fills_its_tensor(size):
    def forward(x):
        torch.ops.aten.reflection_pad1d.out(x, [1, 1], out=(out := torch.empty(size)))
        return out + 1

    def into(x, out):
        return torch.ops.aten.reflection_pad1d.out(x, [1, 1], out=out) + 1

    x, out = distinct(2, 5), torch.zeros(2, 7)
    assert rewritten(program_of(forward, x)).module()(x).equal(reflect(x, 1, 1) + 1)
    rewritten(program_of(into, x, out.clone())).module()(x, out)
    assert out.equal(reflect(x, 1, 1))


def under_autocast(*amounts):
    def forward(x):
        with torch.autocast("cpu", dtype=torch.bfloat16):
            return reflect(x, *amounts)

    return forward


@pytest.mark.parametrize("amounts", [(1, 2, 0, 1), (1, 2, 0, 1, 1, 0)])
def test_a_pad_under_autocast_has_eagers_type(amounts):
    x, forward = distinct(2, 3, 4, 5).bfloat16(), under_autocast(*amounts)
    torch.testing.assert_close(rewritten(program_of(forward, x)).module()(x), forward(x))


@pytest.mark.parametrize(
    ("forward", "cause"),
    [
        (under_autocast(1, 1, 1, 1, 1, 1), "under autocast to torch.bfloat16"),
        (torch.vmap(lambda x: reflect(x, 1, 1, 1, 1)), "inside torch.vmap"),
    ],
)
def test_a_pad_that_has_no_other_form_is_refused_with_the_cause(forward, cause):
    with pytest.raises(rewrite.RewriteError, match=cause):
        rewrite.torch_program(program_of(forward, distinct(2, 3, 4, 5).half()))


def test_the_lines_to_paste_pad_as_eager_does(pasted):
    x = distinct(2, 3, 5, 6)
    assert torch.equal(pasted(x, (5, -1, 0, 2)), reflect(x, 5, -1, 0, 2))

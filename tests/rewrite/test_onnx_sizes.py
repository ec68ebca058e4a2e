"""`rewrite.onnx_model` where ONNX's inferred or recorded sizes are not those that arrive."""

import numpy as np
import onnx
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from onnx_models import REFUSALS, distinct, mirrored, parsed, rewritten, run

from padconform import rewrite

POOL = "MaxPool<kernel_shape = [2], strides = [2], pads = [1, 1], ceil_mode = 1>(x)"
RESIZE = 'Resize<mode = "nearest">(x, roi, scales)'
SCALES = "float[0] roi = {}, float[3] scales = {1, 1, 0.7}"


def both_ways(model, x, **others):
    """onnxruntime folds `Shape` to the inferred size only when it optimises."""
    return [run(model, x, optimise, **others).ravel().tolist() for optimise in (False, True)]


@pytest.mark.parametrize("opset", [11, 13, 18, 22])
@pytest.mark.parametrize(
    ("producer", "length", "amounts", "right"),
    [
        (POOL, 9, (2, 2), [4, 2, 0, 2, 4, 6, 8, 6, 4]),
        (POOL, 9, (1, -1), [2, 0, 2, 4, 6]),
        (POOL, 9, (-1, -1), [2, 4, 6]),
        (RESIZE, 10, (2, 2), [3, 2, 0, 2, 3, 4, 6, 7, 9, 7, 6]),
        (RESIZE, 10, (-1, 1), [2, 3, 4, 6, 7, 9, 7]),
    ],
)
@pytest.mark.parametrize("amounts_are", ["constants", "an input"])
def test_a_pad_is_right_where_onnx_infers_a_wrong_size(
    opset, producer, length, amounts, right, amounts_are
):
    listed = [0, 0, amounts[0], 0, 0, amounts[1]]
    given = {"pads": listed} if amounts_are == "an input" else {}
    constant = "" if given else f", int64[6] pads = {{{str(listed)[1:-1]}}}"
    model = parsed(
        f"""m(float[1, 1, {length}] x{", int64[6] pads" if given else ""}) => (float[?, ?, ?] y)
        <{SCALES}{constant}> {{
        z = {producer}
        y = Pad<mode = "reflect">(z, pads) }}""",
        opset,
    )
    x = distinct(1, 1, length)
    assert both_ways(rewritten(model), x, **given) == both_ways(model, x, **given) == [right] * 2


def test_an_amount_that_comes_from_a_wrongly_inferred_shape_is_not_folded():
    model = parsed(
        f"""m(float[1, 1, 9] x) => (float[?, ?, ?] y)
        <int64[1] eight = {{8}}, int64[5] rest = {{0, 0, 0, 0, 0}}> {{
        z = {POOL}
        size = Shape<start = 2>(z)
        high = Sub(eight, size)
        pads = Concat<axis = 0>(rest, high)
        y = Pad<mode = "reflect">(z, pads) }}"""
    )
    x = distinct(1, 1, 9)
    assert both_ways(rewritten(model), x) == both_ways(model, x)
    assert both_ways(model, x)[0] == [0, 2, 4, 6, 8, 6, 4, 2]


@pytest.mark.parametrize("producer", ["Relu(x)", "com.microsoft.Gelu(x)"])
@pytest.mark.parametrize("recorded", [2, 4, 9])
def test_a_wrong_recorded_size_gives_the_right_values_all_the_same(producer, recorded):
    model = parsed(
        f"""m(float[6] x) => (float[?] y) <int64[2] pads = {{-1, 2}}, float[{recorded}] z> {{
        z = {producer}
        y = Pad<mode = "reflect">(z, pads) }}""",
        opset=11,
    )
    assert both_ways(rewritten(model), distinct(6)) == both_ways(model, distinct(6))


@pytest.mark.parametrize("width", ["5", "w"])
@pytest.mark.parametrize("amounts", ["Identity(two)", "Mod(sizes, cycle)"])
@pytest.mark.parametrize(
    "producer",
    ['Einsum<equation = "c,bc->bc">(one, x)', "Slice(x, back, far, last, back)"],
)
def test_sizes_after_other_ops_are_not_trusted_either(width, amounts, producer):
    model = parsed(
        f"""m(float[1, {width}] x) => (float[?, ?] y)
        <float[1] one = {{1}}, int64[1] back = {{-1}}, int64[1] far = {{2147483647}},
         int64[1] last = {{1}}, int64[2] two = {{0, 2}}, int64[2] cycle = {{1, 3}}> {{
        z = {producer}
        sizes = Shape(z)
        side = {amounts}
        pads = Concat<axis = 0>(side, side)
        y = Pad<mode = "reflect">(z, pads) }}"""
    )
    found = both_ways(rewritten(model), distinct(1, 5))
    assert (found, len(found[0])) == (both_ways(model, distinct(1, 5)), 9)


@pytest.mark.parametrize("opset", [7, 10, 11, 13, 18])
@pytest.mark.parametrize("sides", [(4, 5), (1, 0), (-1, 6)])
def test_a_pad_as_long_as_a_dynamic_axis_reflects_again_as_onnx_defines(opset, sides):
    listed = str(sides)[1:-1]
    pad = f'Pad<mode = "reflect", pads = [{listed}]>(x)'
    if opset >= 11:
        pad = 'Pad<mode = "reflect">(x, pads)'
    text = f"m(float[n] x) => (float[?] y) <int64[2] pads = {{{listed}}}> {{ y = {pad} }}"
    made = rewritten(parsed(text, opset))
    for x in map(distinct, range(1 - min(sides[0], 0), 8)):
        assert np.array_equal(run(made, x), mirrored(x, sides))


@pytest.mark.parametrize("opset", [11, 13])
@pytest.mark.parametrize("pads", [(-5, 0), (-2, -2), (-3, 1)])
def test_a_crop_of_more_than_a_dynamic_axis_is_still_refused(opset, pads):
    fixed = f"m(float[n] x) => (float[?] y) <int64[2] pads = {{{str(pads)[1:-1]}}}>"
    for header, feeds in (
        (fixed, {}),
        ("m(float[n] x, int64[2] pads) => (float[?] y)", {"pads": pads}),
    ):
        made = rewritten(parsed(header + '{ y = Pad<mode = "reflect">(x, pads) }', opset))
        with pytest.raises(REFUSALS):
            run(made, distinct(3), **feeds)


def test_a_size_stored_as_minus_one_becomes_dynamic():
    model = parsed("""m(float[2, 3] x) => (float[2, 3] y) <int64[4] pads = {0, 1, 0, 1}> {
        y = Pad<mode = "reflect">(x, pads) }""")
    for value in (*model.graph.input, *model.graph.output):
        value.type.tensor_type.shape.dim[1].dim_value = -1
    made = rewrite.onnx_model(model)
    assert "-1" not in str(made.graph.input) + str(made.graph.output)
    assert run(made, distinct(2, 4))[0].tolist() == [1, 0, 1, 2, 3, 2]


@st.composite
def neighbours(draw):
    """An op from `{0}` to `{1}`, on a tensor of rank 4."""
    pair = st.lists(st.integers(1, 3), min_size=2, max_size=2)
    kernel, strides = draw(pair), draw(pair)
    padding = draw(
        st.sampled_from([f"pads = {[k // 2 for k in kernel] * 2}", 'auto_pad = "SAME_UPPER"'])
    )
    window = f"kernel_shape = {kernel}, strides = {strides}, {padding}"
    scales = ", ".join(draw(st.sampled_from(["0.7", "0.9", "1.1", "1.3", "2.0"])) for _ in "hw")
    return draw(
        st.sampled_from(
            [
                f"@out = MaxPool<{window}, ceil_mode = 1>(@in)",
                f"@out = AveragePool<{window}, ceil_mode = 1>(@in)",
                f"@out = MaxPool<{window}, dilations = [2, 1]>(@in)",
                f"@out_s = Constant<value = float[4] {{1, 1, {scales}}}>()\n"
                "@out = Resize(@in, roi, @out_s)",
                "@out = Transpose<perm = [0, 1, 3, 2]>(@in)",
                "@out = Slice(@in, one, far, last, two)",
                "@out_t = Transpose<perm = [0, 2, 1, 3]>(@in)\n@out = Reshape(@out_t, merged)",
            ]
        )
    )


@settings(max_examples=200)
@given(
    st.lists(neighbours(), max_size=2),
    st.lists(neighbours(), max_size=1),
    st.lists(st.integers(-1, 2), min_size=4, max_size=4),
    st.sampled_from([10, 11, 12, 13, 18, 22]),
    st.sampled_from(["constants", "an input", "from Shape"]),
    st.tuples(st.integers(7, 12), st.integers(7, 12), st.booleans()),
)
def test_among_random_neighbours_it_is_the_same_model(before, after, amounts, opset, kind, sizes):
    *shape, dynamic = sizes
    listed = [0, 0, *amounts[:2], 0, 0, *amounts[2:]]
    pad = {
        "constants": '@out = Pad<mode = "reflect">(@in, fixed)',
        "an input": '@out = Pad<mode = "reflect">(@in, given)',
        "from Shape": """sizes = Shape(@in)\n rest = Mod(sizes, cycle)
            pads = Concat<axis = 0>(rest, rest)\n @out = Pad<mode = "reflect">(@in, pads)""",
    }[kind]
    if opset < 11:
        pad = f'@out = Pad<mode = "reflect", pads = {listed}>(@in)'
    steps = [*before, pad, *after, "y = Identity(@in)"]
    body = "\n".join(
        step.replace("@in", f"v{at}" if at else "x").replace("@out", f"v{at + 1}")
        for at, step in enumerate(steps)
    )
    model = parsed(
        f"""m(float[1, 2, {"h, w" if dynamic else str(shape)[1:-1]}] x, int64[8] given)
        => (float[?, ?, ?, ?] y)
        <int64[8] fixed = {{{str(listed)[1:-1]}}}, int64[4] cycle = {{1, 1, 3, 2}},
         int64[1] one = {{1}}, int64[1] two = {{2}}, int64[1] last = {{3}}, int64[1] far = {{99}},
         int64[4] merged = {{1, 1, -1, 0}}, float[0] roi = {{}}> {{
        {body.replace("roi, ", "") if opset < 11 else body} }}""",
        opset,
    )
    x = distinct(1, 2, *shape)
    try:
        expected = [run(model, x, optimise, given=listed) for optimise in (False, True)]
    except REFUSALS:
        assume(False)
    made = rewritten(model)
    onnx.checker.check_model(made)
    for optimise, wanted in zip((False, True), expected, strict=True):
        np.testing.assert_array_equal(run(made, x, optimise, given=listed), wanted, strict=True)


def test_amounts_at_run_time_reflect_again_on_an_axis_whose_size_is_in_doubt():
    model = parsed(f"""m(float[n, 1, 9] x, int64[6] pads) => (float[?, ?, ?] y) {{
        z = {POOL}
        y = Pad<mode = "reflect">(z, pads) }}""")
    found = both_ways(rewritten(model), distinct(1, 1, 9), pads=[0, 0, 6, 0, 0, 0])
    assert found == [[4, 6, 8, 6, 4, 2, 0, 2, 4, 6, 8]] * 2

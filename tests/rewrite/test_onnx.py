"""`rewrite.onnx_model`, held to onnxruntime and to numpy."""

import numpy as np
import onnx
import onnxruntime
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_models import graph, pad
from onnx import helper, parser

from padconform import rewrite


def parsed(text, opset=18):
    return parser.parse_model(f'<ir_version: 9, opset_import: ["": {opset}, "mine": 1]>\n{text}')


def rewritten(model):
    before, made = model.SerializeToString(), rewrite.onnx_model(model)
    assert (model.SerializeToString(), '"Pad"' in str(made)) == (before, False)
    assert (made.graph.input, made.graph.output) == (model.graph.input, model.graph.output)
    return made


def run(model, x, **others):
    feeds = {"x": x} | {name: np.asarray(value) for name, value in others.items()}
    return onnxruntime.InferenceSession(model.SerializeToString()).run(None, feeds)[0]


def distinct(*shape):
    return np.arange(np.prod(shape), dtype=np.float32).reshape(shape)


def mirrored(x, *sides):
    kept = tuple(slice(max(-low, 0), min(high, 0) or None) for low, high in sides)
    return np.pad(x[kept], np.maximum(sides, 0), mode="reflect")


def inferred(model):
    output = onnx.shape_inference.infer_shapes(model, data_prop=True).graph.output[0]
    return [each.dim_value or None for each in output.type.tensor_type.shape.dim]


@settings(max_examples=150)
@given(
    st.lists(st.tuples(st.integers(-2, 2), st.integers(-2, 2)), min_size=1, max_size=4),
    st.sampled_from([7, 10, 11, 13, 18, 21]),
    st.sampled_from(["static", "dynamic", "an input"]),
)
def test_any_pad_of_any_axis_gives_what_numpy_gives(sides, opset, kind):
    amounts = [side[end] for end in (0, 1) for side in sides]
    shape, others = [5 if kind == "static" else f"n{a}" for a in range(len(sides))], {}
    if opset < 11:
        model = graph([pad(["x"], "y", pads=amounts)], shape, opset)
    elif kind == "an input":
        model, others = graph([pad(["x", "pads"], "y")], shape, opset), {"pads": amounts}
        model.graph.input.append(helper.make_tensor_value_info("pads", 7, [len(amounts)]))
    else:
        model = graph([pad(["x", "pads"], "y")], shape, opset, pads=amounts)
    made, x = rewritten(model), distinct(*[5] * len(sides))
    onnx.checker.check_model(made, full_check=True)
    assert np.array_equal(run(made, x, **others), mirrored(x, *sides))


def test_a_pad_longer_than_a_static_axis_reflects_again():
    model = graph([pad(["x", "pads"], "y")], [3], pads=[5, 0])
    assert run(rewritten(model), distinct(3)).tolist() == [1, 0, 1, 2, 1, 0, 1, 2]


def test_each_branch_keeps_its_own_constant_of_a_shared_name():
    branch = """{0}() => (float[?] {0}) {{
        pads = Constant<value = int64[2] {{{1}}}>()
        {0} = Pad<mode = "reflect">(x, pads) }}"""
    model = parsed(f"""m(float[5] x, bool c) => (float[?] y) {{
        y = If<then_branch = {branch.format("a", "1, 2")},
               else_branch = {branch.format("b", "3, 0")}>(c) }}""")
    for c, sides in ((True, (1, 2)), (False, (3, 0))):
        assert np.array_equal(run(rewritten(model), distinct(5), c=c), mirrored(distinct(5), sides))


@pytest.mark.parametrize("amounts", ["constant", "default"])
def test_a_stale_recorded_size_is_not_baked_in(amounts):
    default = ", int64[8] pads" if amounts == "default" else ""
    model = parsed(f"""m(float[1, 1, h, w] x{default}) => (float[1, 1, ?, ?] y)
        <int64[8] pads = {{0, 0, 1, 0, 0, 0, 1, 1}}, float[1, 1, 3, 2] z> {{
        z = Relu(x)
        y = Pad<mode = "reflect">(z, pads) }}""")
    x, made = distinct(1, 1, 4, 5), rewritten(model)
    assert np.array_equal(run(made, x), mirrored(x, (0, 0), (0, 0), (1, 1), (0, 1)))
    assert not default or run(made, x, pads=[0] * 8).shape == x.shape


def test_a_pad_in_a_loop_follows_the_size_that_it_makes():
    model = parsed("""m(float[4] x) => (float[?] y)
        <int64 n = {3}, bool yes = {1}, int64[2] pads = {0, 2}> {
        y = Loop<body = b(int64 i, bool c, float[?] v) => (bool d, float[?] w) {
            d = Identity(c)
            w = Pad<mode = "reflect">(v, pads) }>(n, yes, x) }""")
    assert np.array_equal(run(rewritten(model), distinct(4)), run(model, distinct(4)))


@pytest.mark.parametrize("opset", [19, 20])
def test_a_local_function_is_rewritten_for_each_call(opset):
    model = parsed(
        f"""m(float[6] x) => (float[?] y) <int64[2] a = {{1, 2}}, int64[2] b = {{3, 0}}> {{
            z = mine.Border<how = "reflect">(x, a)
            y = mine.Border<how = "reflect">(z, b) }}
        <domain: "mine", opset_import: ["": {opset}]>
        Border<how>(v, p) => (w) {{ w = Pad<mode: string = @how>(v, p) }}""",
        opset=19,
    )
    expected = mirrored(mirrored(distinct(6), (1, 2)), (3, 0))
    assert np.array_equal(run(rewritten(model), distinct(6)), expected)


@pytest.mark.parametrize(("width", "known"), [("5", [2, 8]), ("w", [2, None])])
def test_amounts_are_folded_as_far_as_they_are_constant_in_the_models_own_opset(width, known):
    model = parsed(
        f"""m(float[2, {width}] x) => (float[?, ?] y)
        <int64 one = {{1}}, int64 two = {{2}}, int64[3] rest = {{0, 1, 0}}> {{
        shape = Shape(x)
        size = Gather(shape, one)
        half = Div(size, two)
        deep = Unsqueeze<axes = [0, 1]>(half)
        high = Squeeze<axes = [0]>(deep)
        pads = Concat<axis = 0>(rest, high)
        y = Pad<mode = "reflect">(x, pads) }}""",
        opset=11,
    )
    made = rewritten(model)
    assert (inferred(made), '"Squeeze"' in str(made)) == (known, width == "w")
    assert np.array_equal(run(made, distinct(2, 5)), mirrored(distinct(2, 5), (0, 0), (1, 2)))


def test_metadata_stays_and_external_weights_are_not_read():
    model = graph(
        [pad(["x", "pads"], "z"), helper.make_node("Add", ["z", "w"], ["y"])], [4], pads=[1, 1]
    )
    model.doc_string, model.producer_name = "a model", "me"
    model.metadata_props.add(key="licence", value="mine")
    weight = model.graph.initializer.add(name="w", dims=[2**30, 6], data_type=1, data_location=1)
    weight.external_data.add(key="location", value="not-here.bin")
    made = rewritten(model)
    assert list(made.graph.initializer) == [weight]
    for each in (made, model):
        each.ClearField("graph")
    assert made == model


def test_sparse_weights_and_notes_on_quantisation_stay():
    model = graph(
        [pad(["x", "pads"], "z"), helper.make_node("Add", ["z", "w"], ["y"])], [4], pads=[1, 1]
    )
    values, at = (
        onnx.numpy_helper.from_array(*x) for x in ((np.float32([7]), "w"), (np.int64([2]),))
    )
    model.graph.sparse_initializer.append(helper.make_sparse_tensor(values, at, [6]))
    model.graph.quantization_annotation.add(tensor_name="z")
    made = rewritten(model)
    assert run(made, distinct(4)).tolist() == [1, 0, 8, 2, 3, 2]
    assert made.graph.quantization_annotation == model.graph.quantization_annotation


def test_a_pad_whose_axes_are_an_input_raises_with_its_name():
    model = graph([pad(["x", "pads", "", "axes"], "y", "stem")], [4, 4], pads=[1, 1])
    model.graph.input.append(helper.make_tensor_value_info("axes", 7, [1]))
    with pytest.raises(rewrite.RewriteError, match=r"stem.*its axes"):
        rewrite.onnx_model(model)

"""`rewrite.onnx_model`, held to onnxruntime and to numpy."""

import numpy as np
import onnx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_models import graph, pad
from onnx import helper
from onnx.reference import ReferenceEvaluator
from onnx_models import distinct, mirrored, parsed, rewritten, run

from padconform import rewrite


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


def sparse(name):
    values = onnx.numpy_helper.from_array(np.float32([7]), name)
    return helper.make_sparse_tensor(values, onnx.numpy_helper.from_array(np.int64([2])), [6])


def test_sparse_weights_in_a_branch_and_a_sparse_constant_stay():
    model = parsed("""m(float[4] x, bool c) => (float[6] y) <int64[2] pads = {1, 1}> {
        k = Constant<value = float[1] {0}>()
        z = Pad<mode = "reflect">(x, pads)
        y = If<then_branch = a() => (float[6] a) { a = Add(z, w) },
               else_branch = b() => (float[6] b) { b = Add(z, k) }>(c) }""")
    model.graph.node[0].attribute[0].CopyFrom(helper.make_attribute("sparse_value", sparse("k")))
    model.graph.node[2].attribute[0].g.sparse_initializer.append(sparse("w"))
    made = rewritten(model)
    assert made.graph.node[0].attribute == model.graph.node[0].attribute
    assert list(made.graph.node[-1].attribute[0].g.sparse_initializer) == [sparse("w")]
    for c in (True, False):
        assert run(made, distinct(4), c=c).tolist() == [1, 0, 8, 2, 3, 2]


def test_an_output_that_is_a_map_stays():
    model = parsed("""m(float[1, 2] x) => (seq(map(int64, float)) y) <int64[4] p = {0, 1, 0, 0}> {
        z = Pad<mode = "reflect">(x, p)
        y = ai.onnx.ml.ZipMap<classlabels_int64s = [4, 5, 6]>(z) }""")
    assert run(rewritten(model), distinct(1, 2)) == [{4: 1, 5: 0, 6: 1}]


@pytest.mark.parametrize("name", ["float8e4m3fn", "float8e5m2", "float8e4m3fnuz", "int4", "uint4"])
def test_a_type_that_gather_does_not_take_keeps_every_value(name):
    model = parsed(
        f"""m({name}[n] x) => ({name}[?] y) <int64[2] pads = {{3, 2}}> {{
        y = Pad<mode = "reflect">(x, pads) }}""",
        opset=21,
    )
    onnx.checker.check_model(made := rewritten(model), full_check=True)
    dtype = helper.tensor_dtype_to_np_dtype(getattr(onnx.TensorProto, name.upper()))
    x = np.arange(16 if "int" in name else 256, dtype=np.uint8).view(dtype)
    (y,) = ReferenceEvaluator(made).run(None, {"x": x})
    assert y.dtype == dtype
    np.testing.assert_array_equal(y.astype("f4"), mirrored(x.astype("f4"), (3, 2)))


@pytest.mark.parametrize("pads", ["int64[4] pads", "int64[1, 4] pads"])
@pytest.mark.parametrize("constant", [True, False])
def test_the_pad_of_onnxruntime_is_rewritten_too(pads, constant):
    header = (
        f") => (float[?, ?] y) <{pads} = {{0, 2, 1, 1}}>"
        if constant
        else f", {pads}) => (float[?, ?] y)"
    )
    model = parsed(
        f'm(float[2, 4] x{header} {{ y = com.microsoft.Pad<mode = "reflect">(x, pads) }}'
    )
    given = {} if constant else {"pads": np.reshape([0, 2, 1, 1], (1, 4) if "," in pads else 4)}
    x = distinct(2, 4)
    assert np.array_equal(run(rewritten(model), x, **given), mirrored(x, (0, 1), (2, 1)))


def test_the_default_domain_may_have_its_long_name():
    model = graph([pad(["x", "pads"], "y")], [4], pads=[1, 1])
    model.opset_import[0].domain = model.graph.node[0].domain = "ai.onnx"
    onnx.checker.check_model(made := rewritten(model), full_check=True)
    assert run(made, distinct(4)).tolist() == [1, 0, 1, 2, 3, 2]


def test_amounts_at_run_time_take_an_empty_batch():
    model = parsed("""m(float[n, 4] x, int64[4] pads) => (float[?, ?] y) {
        y = Pad<mode = "reflect">(x, pads) }""")
    x, pads = distinct(0, 4), [0, 1, 0, 2]
    assert run(rewritten(model), x, pads=pads).shape == run(model, x, pads=pads).shape == (0, 7)


def test_a_pad_that_names_an_axis_twice_is_refused():
    model = graph([pad(["x", "pads", "", "axes"], "y")], [4, 4], pads=[1] * 4, axes=[1, -1])
    with pytest.raises(rewrite.RewriteError, match="names an axis twice"):
        rewrite.onnx_model(model)

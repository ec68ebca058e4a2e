import pytest
from hypothesis import given
from hypothesis import strategies as st

from padconform.generate.spelling import parse_cell, parse_dtype, parse_shape
from padconform.ops.pad import Pad
from padconform.values.case import Case
from padconform.values.cell import Cell
from padconform.values.dtypes import DType
from padconform.values.errors import InputError
from padconform.values.op import Entry


@pytest.mark.parametrize(
    "text",
    [
        "2x4x5",
        "(2, 4, 5)",
        "[2,4,5]",
        "2 4 5",
        " 2X4X5 ",
        "torch.Size([2, 4, 5])",
        "(2,4,5,)",
        "2\u00d74\u00d75",
    ],
)
def test_a_shape_is_read_as_people_write_it(text):
    assert parse_shape(text) == (2, 4, 5)


@pytest.mark.parametrize("text", ["-1,2,0,0", "(-1, 2, 0, 0)", "\u22121, 2, 0, 0"])
def test_a_pad_may_be_negative(text):
    assert Pad.parse(text).amounts == (-1, 2, 0, 0)


@pytest.mark.parametrize("text", ["", "2x", "2,,4", "2.5x4", "1_0x2", "?x4", "2x4xf32", "9" * 5000])
def test_a_malformed_shape_is_refused(text):
    with pytest.raises(InputError, match="whole numbers"):
        parse_shape(text)


@pytest.mark.parametrize("text", ["f32", "float32", "torch.float32", "F32", "torch.float"])
def test_a_dtype_has_several_names(text):
    assert parse_dtype(text) is DType.F32


@given(
    st.builds(
        Case,
        shape=st.lists(st.integers(0, 9), min_size=1, max_size=5).map(tuple),
        op=st.sampled_from([2, 4, 6])
        .flatmap(lambda n: st.tuples(*[st.integers(-9, 9)] * n))
        .map(Pad),
        dtype=st.sampled_from(DType),
        dynamic=st.booleans(),
        entry=st.sampled_from([Entry.ATEN, Entry.FUNCTIONAL]),
        before=st.sampled_from([(), ("slice",), ("slice", "transpose")]),
        after=st.sampled_from([(), ("crop", "pad")]),
    )
)
def test_an_id_holds_the_whole_cell(case):
    cell = Cell(case, "negative-stride", "tile", "iree-cpu")
    assert parse_cell(f"cases/quick.toml::{cell.id}") == cell


@pytest.mark.parametrize("entry", Entry)
def test_an_id_holds_each_entry_point(entry):
    cell = Cell(Case((2, 4, 5), Pad((1, 2)), entry=entry), "generic", "none", "iree-cpu")
    assert parse_cell(cell.id) == cell

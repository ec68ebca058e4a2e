"""A cell's outcome in words."""

import pytest

from padconform.report.outcome import outcome_sentence


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("1x4_pad2.1_f32/gather", "bit for bit on the input shape 1x4."),
        ("1x4_pad2.1_f32_dynamic/gather", "input shapes ("),
        ("1x4_pad4.0_f32/gather", "the toolchain rightly refused it too, at export."),
        ("1x4_pad4.0_f32_dynamic/gather", "the toolchain rightly refused it too, at run time."),
        ("1x4_pad2.0_f32_dynamic/unreversed", "is wrong: not reversed. The sweep ran"),
    ],
)
def test_the_sentence_says_what_ran_and_how_it_ended(check, cell, said):
    assert said in outcome_sentence(check(f"{cell}/none/mlir-cpu"))

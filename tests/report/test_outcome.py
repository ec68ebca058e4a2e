"""A cell's outcome in words."""

import pytest

from padconform.generate.spelling import parse_cell
from padconform.report.outcome import case_sentences, outcome_sentence


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("1x4_pad2.1_f32/gather", "bit for bit on the input shape 1x4."),
        ("1x4_pad2.1_f32_dynamic/gather", "input shapes ("),
        ("1x4_pad4.0_f32/gather", "the toolchain rightly refused it too, at export."),
        ("1x4_pad4.0_f32_dynamic/gather", "the toolchain rightly refused it too, at run time."),
        ("1x4_pad2.0_f32_dynamic/unreversed", "what should be reversed is not. The sweep ran"),
    ],
)
def test_the_sentence_says_what_ran_and_how_it_ended(check, cell, said):
    assert said in outcome_sentence(check(f"{cell}/none/mlir-cpu"))


@pytest.mark.parametrize(
    ("case", "said"),
    [
        ("2x5x7_pad1.2.3.-1_f16", "by 1 left, 2 right, 3 top and -1 bottom. Its input is f16"),
        ("1x2x5_pad1.0_f32_dynamic_after.conv.scale", "compiled for ?x2x?"),
        ("1x2x5_pad1.0_f32_after.conv.scale", "After it comes a convolution, then a doubling."),
        ("1x9x9_multiple8.4_f32", "a multiple, with width 8 and height 4."),
        ("4_flip1_f32", "torch.flip, with the argument 1"),
    ],
)
def test_a_case_is_put_in_words(case, said):
    assert said in case_sentences(parse_cell(f"{case}/generic/none/mlir-cpu").case)

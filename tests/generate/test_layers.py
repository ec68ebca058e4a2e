"""Realistic layers, and the ops that reflect without being PyTorch's pads."""

import numpy as np
import pytest
import torch
from helpers import write

from padconform.generate import oracle
from padconform.generate.realistic import FAMILIES
from padconform.generate.spelling import parse_case
from padconform.generate.suite import load_suite
from padconform.support import onnx_graphs
from padconform.values.errors import InputError
from padconform.values.stopped import Stopped


def drawn(tmp_path, text):
    suite = write(tmp_path / "s.toml", f'backends = ["iree-cpu"]\nstrategies = ["generic"]\n{text}')
    return load_suite(suite).requests


def test_every_family_has_layers_that_eager_takes_and_that_stay_exact(tmp_path):
    lines = drawn(tmp_path, '[[realistic]]\ncount = 60\nlayers = true\ndtypes = ["f32"]')
    assert {line.family for line in lines} == set(FAMILIES)
    cases = [line.case for line in lines]
    assert all(case.after and parse_case(case.id) == case for case in cases)
    met = {each.name for case in cases for each in case.neighbours}
    assert {"norm", "upsample", "strided", "depthwise", "frames"} <= met
    assert all(oracle.inputs_of(case).largest >= 4 for case in cases if case.arithmetic)


def test_a_dynamic_layer_computes_the_amounts_that_a_static_one_has(tmp_path):
    table = '[[realistic]]\ncount = 12\nlayers = true\nfamilies = ["up to a multiple"]\n'
    static, dynamic = (drawn(tmp_path, f"{table}dynamic = {each}") for each in ("false", "true"))
    assert [list(x.case.op.margins) for x in static] == [
        x.case.op.amounts(x.case.shape) for x in dynamic
    ]


def test_also_under_follows_the_original_strategies_on_pads_alone(tmp_path):
    cases = '[[case]]\nshape = "1x4"\npad = "1,1"\n[[case]]\nshape = "1x4"\nflip = 1'
    lines = drawn(tmp_path, f'also_under = "borders"\n{cases}')
    assert [x.case.op.key for x in lines if x.strategy == "borders"] == ["pad"]


@pytest.mark.parametrize("shape", ["2x2x5x9", "1x2x6x7", "1x1x33x129", "1x1x200x201"])
def test_grid_sample_gives_exactly_a_reflection_pad(shape):
    case = parse_case(f"{shape}_sample1.2.3.1_f32")
    (check,) = oracle.checks(case)
    for x, expected in zip(check.inputs, check.expected, strict=True):
        assert np.array_equal(expected, np.pad(x, [(0, 0), (0, 0), (3, 1), (1, 2)], "reflect"))


@pytest.mark.parametrize(
    "case",
    [
        "1x2x5x9_sample1.2.3.1_f32_onnx",
        "1x2x6x7_sample1.2.3.1_f32_onnx",
        "1x2x5x7_pad2.0.0.3_f32_onnx-computed-pads",
        "1x2x5x7_pad2.0.0.3_f32_onnx_before.norm",
        "3x2x2x3_pad1.0.0.0.0.0.1.2_f32_onnx",
    ],
)
def test_the_onnx_graph_means_what_the_oracle_says(case):
    import onnxruntime

    model = onnx_graphs.model_of(parse_case(case))
    model.ir_version = 10
    session = onnxruntime.InferenceSession(model.SerializeToString())
    (check,) = oracle.checks(parse_case(case))
    for x, expected in zip(check.inputs, check.expected, strict=True):
        assert session.run(None, {"x": x})[0].tobytes() == expected.tobytes()


def test_a_norm_gives_its_input_back_and_a_wrong_norm_does_not(monkeypatch):
    case = parse_case("1x3x130x129_pad0.0.0.0_f32_before.norm")
    (check,) = oracle.checks(case)
    assert np.array_equal(check.inputs, check.expected)
    real = torch.nn.functional.instance_norm
    monkeypatch.setattr(torch.nn.functional, "instance_norm", lambda x, **k: real(x, **k) * 1.05)
    assert not np.array_equal(check.inputs, oracle.checks(case)[0].expected)


def test_a_norm_of_a_channel_that_is_too_large_to_sum_exactly_is_skipped():
    with pytest.raises(Stopped, match="no input keeps"):
        oracle.checks(parse_case("1x1x1000x1000_pad1.0.0.0_f32_before.norm"))


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ("1x1x3x3_sample1.0.0.0_f32_dynamic", "needs static shapes"),
        ("1x3x3_sample1.0.0.0_f32", "NxCxHxW"),
        ("1x1x999x999_sample1.0.0.0_f32", "points at most"),
        ("2x2x2x2_pad0.0.0.0.0.0.0.1_f32", "An ONNX pad may have more"),
        ("1x1x3x3_pad1.0.0.0_f32_onnx_after.conv", "no neighbours but norm"),
        ("1x1x3x3_pad1.0.0.0_f32_before.relu.norm", "only as the first op"),
        ("1x1x3x3_pad1.0.0.0_f32_before.norm.norm", "only as the first op"),
    ],
)
def test_a_case_that_cannot_be_exact_or_written_is_refused(case, words):
    with pytest.raises(InputError, match=words):
        parse_case(case)

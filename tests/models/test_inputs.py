"""Inputs that a model accepts, at a realistic size, and the sizes that its pads are swept over."""

import numpy as np
import pytest
import torch
from made_models import exported, graph, pad, program_of, reflect, saved
from onnx import helper
from torch import nn
from torch.export import Dim

from padconform.generate.sweep import within_reach
from padconform.values.errors import InputError


def shapes(sample):
    return [each.array.shape for each in sample.inputs]


@pytest.fixture
def with_state(tmp_path):
    model = graph([pad(["x", "pads"], "y")], ["batch", "n"], pads=[0, 0, 0, 64])
    model.graph.input.insert(0, helper.make_tensor_value_info("state", 1, [2, "batch", 128]))
    return saved(tmp_path / "m.onnx", model)


def test_one_symbol_gets_one_size_and_a_waveform_a_second_of_sound(survey, with_state):
    sample, (site,) = survey(with_state)
    assert (shapes(sample), site.case.shape) == ([(2, 2, 128), (2, 16001)], (2, 16001))
    assert shapes(survey(with_state, x=(5, 100))[0]) == [(2, 5, 128), (5, 100)]


def test_an_archives_other_inputs_follow_the_one_that_is_given(survey, tmp_path):
    class Model(nn.Module):
        def forward(self, x, state):
            return reflect(x, 0, 2) + state.sum((0, 2))[:, None]

    batch, inputs = Dim("batch"), (torch.rand(2, 9), torch.rand(2, 2, 4))
    file = exported(tmp_path / "m.pt2", Model(), *inputs, dynamic_shapes=({0: batch}, {1: batch}))
    assert shapes(survey(file, x=(5, 9))[0]) == [(5, 9), (2, 5, 4)]


def test_a_size_that_the_model_refuses_gives_way_to_a_round_one(survey, tmp_path):
    nodes = [helper.make_node("SpaceToDepth", ["x"], ["z"], blocksize=8), pad(["z", "pads"], "y")]
    model = graph(nodes, [1, 3, "h", "w"], pads=[0, 0, 1, 1] * 2)
    assert survey(saved(tmp_path / "m.onnx", model))[1][0].case.shape == (1, 192, 16, 16)


def test_a_rank_that_only_a_run_shows_is_taken_from_it(sites_of, tmp_path):
    nodes = [helper.make_node("Squeeze", ["x"], ["z"]), pad(["z", "pads", "", "axes"], "y")]
    model = graph(nodes, ["batch", 1, "n"], pads=[2, 3], axes=[-1])
    (site,) = sites_of(saved(tmp_path / "m.onnx", model))
    assert (site.case.shape, site.case.op.argument) == ((2, 16001), (2, 3))


@pytest.mark.parametrize(
    ("values", "is_taken"),
    [([[0.5, 1.5, 2.0]], False), ([[0.0, 1.0, 2.0]], True), ([["a"] * 3], False)],
)
def test_values_that_a_cast_would_change_are_refused(survey, tmp_path, values, is_taken):
    file = exported(tmp_path / "m.pt2", nn.Embedding(3, 2), torch.ones(1, 3, dtype=torch.long))
    np.save(tmp_path / "x.npy", values)
    if is_taken:
        assert survey(file, input=tmp_path / "x.npy")[0].inputs[0].array.tolist() == [[0, 1, 2]]
    else:
        with pytest.raises(InputError, match="cannot hold, as it takes int64"):
            survey(file, input=tmp_path / "x.npy")


def swept(site):
    return [shape[-1] for shape in within_reach(site.case, site.reach)]


def test_a_sweep_keeps_to_a_dimensions_range_and_multiples(survey, tmp_path):
    dynamic = ({1: 4 * Dim("d", min=5, max=20)},)
    file = exported(
        tmp_path / "m.pt2", nn.ReflectionPad1d(2), torch.rand(2, 32), dynamic_shapes=dynamic
    )
    assert swept(survey(file)[1][0]) == [20, 24, 28, 32]
    with pytest.raises(InputError, match="the export holds only where"):
        survey(file, input=(2, 400))


@pytest.mark.parametrize(
    ("forward", "sizes"),
    [
        (lambda x: reflect(x.repeat(1, 3), 1, 1), range(3, 37, 3)),
        (lambda x: reflect(x, 1, 1).sum() + x.view(2, -1, 4).sum(), [8, 12]),
    ],
)
def test_a_sweep_keeps_to_what_the_ops_around_a_pad_allow(sites_of, tmp_path, forward, sizes):
    torch.export.save(program_of(forward, torch.rand(2, 12), dynamic=[1]), tmp_path / "m.pt2")
    assert swept(sites_of(tmp_path / "m.pt2")[0]) == list(sizes)

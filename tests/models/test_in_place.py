"""A pad passes only where a wrong one would have failed. Faults are staged."""

from functools import partial
from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from helpers import write
from made_models import exported, graph, in_function, pad, program_of, reflect, saved
from onnx import helper
from torch import nn
from torch_mlir import fx

from padconform.diagnose.sites import WhyNotAlone
from padconform.models import closing
from padconform.models.fix import Fixer
from padconform.models.placed import PlacementVerdict
from padconform.values.verdict import Outcome, Status

STRIDES = "negative-stride"
WRONG = "unreverse_beside_tanh"


@pytest.fixture
def in_place(examine):
    """Checks a model's pads, and not the whole model."""
    return partial(examine, whole=False)


def standings(examined):
    return [each.verdict for each in examined.placed]


def test_a_wrong_pad_is_seen_though_pooling_hides_it_from_the_output(examine, tmp_path):
    torch.manual_seed(0)
    model = nn.Sequential(
        *(nn.Conv2d(3, 4, 3), nn.Tanh(), nn.ReflectionPad2d((2, 0, 0, 0)), nn.Conv2d(4, 4, 3)),
        *(nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(4, 2)),
    )
    found = examine(exported(tmp_path / "m.pt2", model, torch.rand(1, 3, 224, 224)), STRIDES, WRONG)
    assert (found.alone.failures, found.explained[0].trial.passed) == ([], True)
    assert (standings(found), found.status(strict=False)) == (
        [PlacementVerdict.FAILS],
        Status.WRONG,
    )
    assert closing.whole_verdict(found) == ["The whole model passes, though wrong pads might too."]


@pytest.mark.parametrize("ids", [2, 50])
def test_token_ids_are_varied_within_their_table(in_place, tmp_path, ids):
    model = nn.Sequential(nn.Embedding(ids, 1), nn.Flatten(), nn.ReflectionPad1d((3, 0)), nn.Tanh())
    file = exported(tmp_path / "m.pt2", model, torch.ones(1, 12, dtype=torch.long))
    assert standings(in_place(file, STRIDES, WRONG)) == [PlacementVerdict.FAILS]


@pytest.mark.parametrize(
    ("faults", "standing"), [((), PlacementVerdict.PASSES), ((WRONG,), PlacementVerdict.FAILS)]
)
def test_a_waveform_with_silent_ends_is_shuffled(in_place, tmp_path, faults, standing):
    sound = F.pad(torch.linspace(0.1, 1, 400).view(2, 200), (8, 8)) + torch.rand(2, 216) * 1e-6
    nodes = [
        helper.make_node("Mul", ["x", "sound"], ["a"]),
        helper.make_node("Abs", ["a"], ["b"]),
        pad(["b", "pads"], "c"),
        helper.make_node("Tanh", ["c"], ["y"]),
    ]
    model = graph(nodes, [2, 216], sound=sound.numpy(), pads=[0, 4, 0, 0])
    (placed,) = in_place(saved(tmp_path / "m.onnx", model), STRIDES, *faults).placed
    assert (placed.verdict, placed.shuffled) == (standing, True)


def test_a_pad_of_one_after_an_upsampling_is_judged_though_it_repeats_the_edge(in_place, tmp_path):
    model = nn.Sequential(nn.Upsample(scale_factor=2), nn.ReflectionPad2d(1), nn.Tanh())
    file = exported(tmp_path / "m.pt2", model, torch.rand(1, 2, 4, 5))
    assert standings(in_place(file, "gather")) == [PlacementVerdict.PASSES]


def test_a_pad_whose_borders_nothing_reads_cannot_be_told(examine, tmp_path):
    program = program_of(lambda x: reflect(x, 2, 2)[..., 2:-2].tanh(), torch.rand(2, 9))
    torch.export.save(program, tmp_path / "m.pt2")
    found = examine(tmp_path / "m.pt2", "gather")
    assert standings(found) == [PlacementVerdict.CANNOT_TELL]
    assert (found.status(strict=False), found.status(strict=True)) == (Status.RIGHT, Status.WRONG)
    assert "cannot tell" in closing.pads_verdict(found)


def test_a_decomposed_pad_is_checked_in_its_place_and_is_not_called_fixed(examine, tmp_path):
    program = program_of(lambda x: reflect(x, 2, 1, 1, 0).tanh(), torch.rand(2, 5, 6))
    torch.export.save(program.run_decompositions(), tmp_path / "m.pt2")
    found = examine(tmp_path / "m.pt2", "decomposed")
    assert (found.pads[0].amounts, standings(found)) == ((2, 1, 1, 0), [PlacementVerdict.PASSES])
    (fix,) = Fixer(found, strict=False).write(tmp_path / "fixed.mlir")
    assert fix.obstacle.reason is WhyNotAlone.DECOMPOSED
    assert not (tmp_path / "fixed.mlir").exists()


def test_a_sampler_that_reflects_gets_a_grid_that_leaves_its_image(in_place, tmp_path):
    def sample(x, grid):
        return F.grid_sample(x, grid, padding_mode="reflection", align_corners=True)

    program = program_of(sample, torch.rand(1, 2, 5, 6), torch.rand(1, 4, 4, 2))
    torch.export.save(program, tmp_path / "m.pt2")
    found = in_place(tmp_path / "m.pt2", "generic")
    assert found.whole.detects_wrong_pads((0,))
    assert standings(found)[0] in (PlacementVerdict.PASSES, PlacementVerdict.FAILS)


def test_the_function_with_the_pad_is_the_one_that_runs(examine, tmp_path):
    def function(name, *layers):
        module = fx.export_and_import(
            nn.Sequential(*layers), torch.rand(2, 9), decomposition_table={}, func_name=name
        )
        return str(module.body.operations[0])

    text = function("main", nn.Tanh()) + function("encode", nn.ReflectionPad1d((3, 0)), nn.Tanh())
    found = examine(write(tmp_path / "m.mlir", text), STRIDES, WRONG)
    assert standings(found) == [PlacementVerdict.FAILS]
    assert found.explained[0].trial.verdict.outcome is Outcome.MISMATCH


def test_a_pad_in_a_private_function_is_checked_at_each_call(in_place, tmp_path):
    x, y, z = (f"!torch.vtensor<[2,{size}],f32>" for size in (9, 12, 12))
    text = f"""
    func.func private @inner(%x: {x}) -> {y} {{
      %three = torch.constant.int 3
      %zero = torch.constant.int 0
      %pads = torch.prim.ListConstruct %three, %zero : (!torch.int, !torch.int) -> !torch.list<int>
      %y = torch.aten.reflection_pad1d %x, %pads : {x}, !torch.list<int> -> {y}
      return %y : {y}
    }}
    func.func @main(%x: {x}, %k: !torch.int) -> ({z}, {z}) {{
      %a = call @inner(%x) : ({x}) -> {y}
      %b = call @inner(%x) : ({x}) -> {y}
      %c = torch.aten.tanh %b : {y} -> {z}
      %d = torch.aten.mul.Scalar %a, %k : {y}, !torch.int -> {z}
      return %c, %d : {z}, {z}
    }}"""
    found = in_place(write(tmp_path / "m.mlir", text), STRIDES, WRONG)
    assert standings(found) == [PlacementVerdict.PASSES, PlacementVerdict.FAILS]


@pytest.mark.parametrize("opset", [13, 18])
def test_a_pad_in_a_local_function_is_checked_whatever_its_opset(in_place, tmp_path, opset):
    found = in_place(saved(tmp_path / "m.onnx", in_function(opset)), STRIDES, WRONG)
    assert standings(found) == [PlacementVerdict.FAILS]


def test_a_pad_in_a_branch_is_checked_if_the_inputs_take_it(in_place, tmp_path):
    def branch(name):
        output = helper.make_tensor_value_info("z", 1, [2, 12])
        return helper.make_graph([pad(["x", "pads"], "z", name)], name, [], [output])

    nodes = [
        helper.make_node("ReduceMax", ["x"], ["most"], keepdims=0),
        helper.make_node("Greater", ["most", "zero"], ["yes"]),
        helper.make_node(
            "If", ["yes"], ["y"], then_branch=branch("then"), else_branch=branch("else")
        ),
    ]
    model = graph(nodes, [2, 9], pads=[0, 3, 0, 0], zero=np.float32(0))
    found = in_place(saved(tmp_path / "m.onnx", model), "gather")
    by_layer = {each.site.layer: each.verdict for each in found.placed}
    assert by_layer == {"then": PlacementVerdict.PASSES, "else": PlacementVerdict.NOT_RUN}


def test_a_pad_is_judged_without_a_neighbour_that_fails_by_itself(in_place, tmp_path):
    model = nn.Sequential(nn.Sigmoid(), nn.ReflectionPad1d((3, 0)), nn.Tanh())
    file = exported(tmp_path / "m.pt2", model, torch.rand(2, 9))
    (placed,) = in_place(file, "gather", "refuse_tanh").placed
    assert (placed.verdict, [x.op for x in placed.left_out]) == (
        PlacementVerdict.PASSES,
        ["aten.tanh"],
    )


def test_pads_are_said_to_fail_only_by_the_routes_and_on_the_backends_where_they_do(
    examine, tmp_path
):
    model = nn.Sequential(nn.ReflectionPad1d(2), nn.ReflectionPad1d(3))
    file = exported(tmp_path / "m.pt2", model, torch.rand(1, 2, 9))
    found = examine(file, "decomposed turbine", check=False)
    found.backends = dict.fromkeys("ab", *found.backends.values())
    found.alone = SimpleNamespace(failures=[])
    everywhere = list(product(found.pads, found.recipes, "ab"))
    turbine_on_b = (found.recipes[1], "b")
    for failures, places in (
        (everywhere, "on a and b"),
        (everywhere[1:], "on a or b"),
        ([x for x in everywhere if x[1:] != turbine_on_b], "on a, and by default import on b"),
        (everywhere[:1] + everywhere[-1:], "by default import on a, or by iree-turbine on b"),
    ):
        found.failures = failures.copy
        assert f"Both its reflection pads fail {places}: " in closing.pads_verdict(found)

import re
import sys

import numpy as np
import pytest
from helpers import MISCOMPILED, ROOT, cli
from hypothesis import given, settings
from hypothesis import strategies as st

from padconform.generate.spelling import parse_cell
from padconform.lower.routes import recipe_of
from padconform.ops.pad import Pad
from padconform.values.case import Case
from padconform.values.cell import Cell
from padconform.values.dtypes import DType
from padconform.values.neighbours import AFTER, BEFORE
from padconform.values.op import Entry
from padconform.values.result import Blame
from padconform.values.verdict import Diagnosis, Outcome, Stage

BUILT = ["negative-stride", "borders", "affine-map", "tensor-pad", "gather", "concat"]


@st.composite
def cases(draw):
    """Mostly valid, with every kind of invalid size and pad mixed in."""
    dims = draw(st.integers(1, 3))
    batch = draw(st.lists(st.sampled_from([2, 1, 0]), max_size=1))
    sizes = [draw(st.integers(1, 5)) for _ in range(dims)]
    wild = draw(st.sampled_from([False, False, True]))
    pad = [
        draw(st.integers(-n - 1, n + 1) if wild else st.integers(-(n // 2), n - 1))
        for n in reversed(sizes)
        for _ in range(2)
    ]
    shape = (*batch, draw(st.sampled_from([2, 1, 0] if wild else [2, 1])), *sizes)
    dtype = draw(st.sampled_from(DType))
    entry = draw(st.sampled_from([Entry.ATEN, Entry.FUNCTIONAL]))  # ONNX has no refusals.
    return Case(
        shape, Pad(tuple(pad)), dtype, draw(st.booleans()), entry if any(pad) else Entry.ATEN
    )


@settings(max_examples=25)
@given(cases())
def test_built_strategies_agree_with_eager_on_values_and_on_refusals(check, case):
    for strategy in BUILT:
        result = check(Cell(case, strategy, "none", "mlir-cpu").id)
        assert result.outcome is Outcome.PASS, f"{result.id}: {result.message}"
        assert result.checks or result.refusals


@pytest.mark.parametrize(
    "case",
    [
        "1x3x3_pad3.0.0.0",
        "1x3x3_pad0.0.0.4",
        "1x3x3_pad0.-4.0.0",
        "1x2x2_pad-2.0.0.-2",
        "1x0x3_pad1.0.0.0",
        "2x3x3x9x7_pad0.1.0.0",
    ],
)
@pytest.mark.parametrize("backend", ["mlir-cpu", "iree-cpu"])
def test_a_built_strategy_refuses_at_run_time_what_eager_refuses(check, case, backend):
    result = check(f"{case}_f32_dynamic/gather/none/{backend}")
    assert (result.outcome, result.stage, result.refusals) == (Outcome.PASS, Stage.RUN, 1)


PROBES = dict.fromkeys(("inplace", "log10", "log", "magnitude", "parts", "buffer"), "f32")
PROBES |= {"fmod": "f16", "neg": "i32", "abs": "i32"}


@pytest.mark.parametrize(
    "neighbour", [*(f"before.{n}" for n in BEFORE), *(f"after.{n}" for n in AFTER)]
)
def test_every_neighbour_is_exact_in_the_narrowest_float_that_it_takes(check, runner, neighbour):
    case = {
        "before.view": "2x19x20_pad1.2.2.1_f16",
        "after.frames": "1x2x400_pad1.2_f16",
        "before.norm": "1x3x19x20_pad1.2.2.1_f32",
        "before.barenorm": "1x3x19x20_pad1.2.2.1_f32",
    }.get(neighbour, "1x3x19x20_pad1.2.2.1_f16")
    if (name := neighbour.partition(".")[2]) in PROBES:  # Each meets a fault, so only eager runs.
        case = case.replace("f16", PROBES[name])
        (found,) = runner.source.checks(parse_cell(f"{case}_{neighbour}/a/none/b").case)
        assert np.array_equal(found.expected, np.round(found.expected))
        assert not AFTER[name].in_chain  # Or a fresh seed would turn a run red.
        return
    strategy = "decomposed" if neighbour == "before.barenorm" else "negative-stride"
    result = check(f"{case}_{neighbour}/{strategy}/none/mlir-cpu")
    assert (result.outcome, result.checks) == (Outcome.PASS, 1)


def test_negative_stride_reaches_the_jit_as_a_subview_with_a_negative_stride(runner):
    ir = runner.source.lower(parse_cell("2x4x5_pad2.0.3.0_f32/negative-stride/none/mlir-cpu")).ir
    program = (
        "import sys; from padconform.support import passes\n"
        "with passes.new_context():\n"
        "    module = passes.parse(sys.argv[1]); passes.bufferize(module)\n"
        "    for op in passes.walk(module.operation):\n"
        "        if op.name == 'memref.subview': print(op.result.type.layout.strides)"
    )
    layouts = cli("-c", program, ir, command=[sys.executable]).output.splitlines()
    assert {"[20, -5, -1]", "[20, -5, 1]", "[20, 5, -1]"} <= set(layouts)
    assert "linalg." not in ir


def test_generic_is_torch_mlirs_lowering_and_not_its_decomposition(runner):
    cell = "2x4x5_pad2.0.3.0_f32/{}/none/mlir-cpu"
    generic, decomposed = (
        runner.source.lower(parse_cell(cell.format(s))) for s in ("generic", "decomposed")
    )
    assert (generic.op, decomposed.op) == ("reflection_pad2d", "")
    assert "tensor.insert_slice" in generic.ir
    assert "tensor.insert_slice" not in decomposed.ir


def test_the_op_that_was_reached_is_recorded(check):
    assert check("1x2x4x5_pad2.1.0.0_f32_functional/generic/none/mlir-cpu").op == "reflection_pad1d"


def test_a_pad_that_is_folded_away_does_not_pass(check):
    assert check("1x4x5_pad0.0.0.0_f32_functional/gather/none/mlir-cpu").outcome is Outcome.SKIPPED


def test_ir_that_is_not_the_strategy_named_does_not_pass(check):
    result = check("2x4x5_pad2.0.0.0_f32/impostor/none/mlir-cpu")
    assert (result.outcome, result.stage) == (Outcome.ERROR, Stage.LOWER)
    assert "holds linalg.generic, lacks negative stride" in result.message


@pytest.mark.parametrize(
    ("cell", "blame"),
    [
        ("2x4x5_pad2.0.0.0_f32/unreversed/none/iree-cpu", Blame.LOWERING),
        ("2x4x5_pad2.0.0.0_f32/unreversed/tile/mlir-cpu", Blame.LOWERING),
        (MISCOMPILED, Blame.BACKEND),
    ],
)
def test_a_wrong_answer_is_blamed_by_experiment(check, faulty_runner, cell, blame):
    result = check(cell, faulty_runner)
    assert (result.diagnosis, result.blame) == (Diagnosis.NOT_REVERSED, blame)


def test_tiling_leaves_slices_of_slices_and_folding_removes_them(check):
    tiled, folded = (
        check(f"2x5x7_pad3.0.0.2_f32/negative-stride/{s}/mlir-cpu") for s in ("tile", "tile-fold")
    )
    assert tiled.outcome is folded.outcome is Outcome.PASS
    assert tiled.facts["nested_slices"] > 0 == folded.facts["nested_slices"]
    assert tiled.facts["dynamic_tiles"] > 0, "the tile sizes must not divide the extents"
    assert all(each.facts[key] > 0 for each in (tiled, folded) for key in ("allocations", "copies"))


def test_padded_tiles_are_static_and_reifying_leaves_no_dim_of_one(check):
    padded, reified = (
        check(f"2x5x7_pad3.0.0.2_f32_dynamic/negative-stride/{s}/mlir-cpu")
        for s in ("tile-pad", "tile-pad-reify")
    )
    assert padded.outcome is reified.outcome is Outcome.PASS
    assert padded.facts["padded_tiles"] > 0 == padded.facts["dynamic_tiles"]
    assert padded.facts["rank_reducing_slices"] > 0
    assert padded.facts["tile_dims"] > 0 == reified.facts["tile_dims"]


@pytest.mark.parametrize("how", ["gather/tile-fold", "generic/tile-pad-reify"])
def test_a_schedule_that_matches_nothing_is_skipped(check, how):
    result = check(f"2x5x7_pad3.0.0.2_f32/{how}/mlir-cpu")
    assert result.outcome is Outcome.SKIPPED
    assert "matched nothing" in result.message


def test_a_schedule_that_mlir_refuses_is_an_error_with_its_reason(check):
    result = check("16x5x7_pad3.0.0.2_f32/gather/tile/mlir-cpu")
    assert (result.outcome, result.blame) == (Outcome.ERROR, Blame.SCHEDULE)
    assert result.message == "staged refusal"


def test_one_route_serves_each_strategy_and_names_its_import():
    arguments = [recipe_of(name).route.import_arguments for name in ("decomposed", "gather")]
    assert arguments == ["", ", decomposition_table={}"]


def test_a_pad_that_folds_into_the_crop_after_it_is_no_evidence_and_no_fault(check):
    folded, kept = (
        check(f"2x2x15_pad{pad}_f32_after.crop/negative-stride/none/mlir-cpu")
        for pad in ("1.0", "3.0")
    )
    assert (folded.outcome, kept.outcome) == (Outcome.SKIPPED, Outcome.PASS)


def test_ir_that_leaves_its_tensor_fails_though_its_output_is_right(check):
    result = check("1x3x5_pad2.0.0.0_f32_dynamic/peeking/none/mlir-cpu")
    assert result.signature == "mismatch at compare: out of bounds in tensor.extract"
    assert "9 of 9 shapes failed" in result.message, "the sweep goes on after a stray access"


def test_a_mistake_in_a_users_strategy_is_given_with_its_file_and_line(check):
    result = check("1x3_pad2.0_f32/buggy/none/mlir-cpu")
    source = ROOT / "tests" / "staged" / "staged_strategies.py"
    line = next(n for n, x in enumerate(source.read_text().splitlines(), 1) if "no_such" in x)
    assert f"{source}:{line}: AttributeError" in result.message
    assert (result.blame, result.culprit) == ("lowering", "strategy")
    assert "own fault" not in result.message


@pytest.mark.parametrize("shapes", ["", "_dynamic"])
@pytest.mark.parametrize("strategy", ["gather", "borders"])
def test_an_output_of_negative_size_is_an_invalid_input(check, shapes, strategy):
    result = check(f"0x1x1x1_pad-2.0.0.0_f32{shapes}/{strategy}/none/mlir-cpu")
    assert (result.outcome, result.refusals) == (Outcome.PASS, 1), result.message


@pytest.mark.parametrize("case", ["1x3x427x639_pad3.3.3.3_f32", "1x1x16001_pad200.200_f16_dynamic"])
def test_borders_walks_nothing_backwards_and_passes_on_realistic_pads(check, runner, case):
    result = check(f"{case}/borders/none/iree-cpu")
    assert result.outcome is Outcome.PASS
    assert not re.search(r"-1[,\]]|-d\d", runner.source.lower(result.cell).ir)


@pytest.mark.parametrize("case", ["1x7_pad0.-2_f32", "2x4x7_pad-1.-2.-1.0_f32_dynamic"])
def test_an_output_that_is_a_view_of_the_input_is_no_stray_access(check, case):
    assert check(f"{case}/negative-stride/none/mlir-cpu").outcome is Outcome.PASS


@pytest.mark.parametrize("case", ["2x9_pad2.3", "2x6x7_pad2.1.0.3", "1x3x4x5_pad1.2.0.1.2.2"])
def test_the_small_patch_reads_each_tile_from_its_slice_at_every_rank(check, runner, case):
    made = check(f"{case}_f32/generic-repaired/none/mlir-cpu")
    ir = runner.source.lower(made.cell).ir
    assert (made.outcome, "linalg.fill" in ir) == (Outcome.PASS, True)
    assert ir.count("tensor.extract %extracted_slice") == ir.count("tensor.extract_slice") > 0

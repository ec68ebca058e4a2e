"""What every executor promises, tried on IR that knows nothing of padding."""

import numpy as np
import pytest
from helpers import need, vulkan_device

from padconform.execute.backend import load_backend
from padconform.values.dtypes import DType
from padconform.values.tensors import Batch

ROW = "tensor<4xf32>"
WIDE = "tensor<64xf32>"
SOURCE = np.array([[1, 2, 3, 4]], np.float32)


def run(toolchain, backend, ir, *arguments):
    executor = toolchain.executor(load_backend(backend))
    executor.load(executor.compile(ir, 60).module, 60)
    (outputs,) = executor.run([Batch(("f32",) * len(arguments), arguments)], 60)
    return outputs


@pytest.mark.parametrize("backend", ["mlir-cpu", "iree-cpu"])
def test_an_executor_takes_several_inputs(toolchain, backend):
    ir = f"""func.func @main(%a: {ROW}, %b: {ROW}) -> {ROW} {{
      %empty = tensor.empty() : {ROW}
      %out = linalg.map ins(%a, %b : {ROW}, {ROW}) outs(%empty : {ROW})
        (%x: f32, %y: f32, %unused: f32) {{
          %difference = arith.subf %x, %y : f32
          linalg.yield %difference : f32
        }}
      return %out : {ROW}
    }}"""
    (output,) = run(toolchain, backend, ir, SOURCE * 10, SOURCE)
    assert output.array(DType.F32).tolist() == [9, 18, 27, 36]


@pytest.mark.parametrize(
    ("backend", "blank"), [("mlir-cpu", [{0x5A}]), ("iree-cpu", [{0}, {0x5A}])]
)
def test_an_element_that_is_never_written_holds_no_earlier_value(toolchain, backend, blank):
    def inserting(offset):
        return f"""func.func @main(%x: {ROW}) -> {WIDE} {{
          %empty = tensor.empty() : {WIDE}
          %out = tensor.insert_slice %x into %empty[{offset}] [4] [1] : {ROW} into {WIDE}
          return %out : {WIDE}
        }}"""

    run(toolchain, backend, inserting(32), SOURCE.repeat(3, axis=0))
    for output in run(toolchain, backend, inserting(0), SOURCE.repeat(3, axis=0)):
        assert output.data[:16] == SOURCE.tobytes()
        assert set(output.data[16:]) in blank


@pytest.mark.parametrize(
    ("backend", "attributes"),
    [("mlir-cpu", ""), ("iree-cpu", "{iree.abi.output = 0 : index}")],
)
def test_a_program_that_writes_into_its_input_is_noticed(
    runner_with, monkeypatch, backend, attributes
):
    monkeypatch.setenv("STAGED_WRITABLE_INPUT", "1")
    ir = f"""func.func @main(%x: {ROW} {attributes}) -> {ROW} {{
      %seven = arith.constant 7.0 : f32
      %out = linalg.fill ins(%seven : f32) outs(%x : {ROW}) -> {ROW}
      return %out : {ROW}
    }}"""
    (output,) = run(runner_with().toolchain, backend, ir, SOURCE)
    assert (output.array(DType.F32).tolist(), output.input_changed) == ([7] * 4, True)


def test_a_sweep_goes_on_after_a_crash_and_says_when_it_gives_up(check, runner):
    result = check("1x60_pad1.0_f32_dynamic/run-crash/none/iree-cpu")
    assert (result.outcome, result.untried) == ("crash", 9)
    assert "50 of 59 shapes failed" in result.message


def test_a_module_is_not_affected_by_those_that_ran_on_the_device_before_it(toolchain, check):
    """IREE 3.14 gets this one wrong on lavapipe if it shares a process with one of those cells."""
    need(vulkan_device(toolchain), "a Vulkan device")
    half, whole = "tensor<1x1x2xf32>", "tensor<1x1x4xf32>"
    ir = f"""func.func @main(%x: {half}) -> {whole} {{
      %out = tensor.concat dim(2) %x, %x : ({half}, {half}) -> {whole}
      return %out : {whole}
    }}"""
    source = np.arange(1, 13, dtype=np.float32).reshape(6, 1, 1, 2)
    for case in ("1x6x9_pad1.6.1.3_f32", "1x3x3_pad2.2.2.2_f32", "1x3x2_pad1.0.0.2_f32"):
        check(f"{case}/borders/none/iree-vulkan")
        outputs = run(toolchain, "iree-vulkan", ir, source)
        assert [each.data for each in outputs] == [2 * each.tobytes() for each in source]


def test_the_jit_stops_a_slice_that_is_inserted_out_of_bounds(toolchain):
    ir = f"""func.func @main(%x: tensor<?xf32>) -> {WIDE} {{
      %zero = arith.constant 0 : index
      %size = tensor.dim %x, %zero : tensor<?xf32>
      %empty = tensor.empty() : {WIDE}
      %out = tensor.insert_slice %x into %empty[61] [%size] [1] : tensor<?xf32> into {WIDE}
      return %out : {WIDE}
    }}"""
    assert run(toolchain, "mlir-cpu", ir, SOURCE).op == "tensor.insert_slice"
    assert len(run(toolchain, "mlir-cpu", ir, SOURCE[:, :3])) == 1

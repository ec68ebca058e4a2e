"""What every executor promises, tried on IR that knows nothing of padding."""

import numpy as np
import pytest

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

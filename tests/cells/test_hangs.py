"""A step that hangs is ended, and the next cell runs. Only that step has a short deadline."""

import pytest

from padconform import pipeline
from padconform.cells.frontend import FrontendApi, with_lowering
from padconform.execute.backend import load_backend
from padconform.generate.spelling import parse_cell
from padconform.values.tensors import Batch

SOUND = "1x1x3_pad2.0.0.0_f32/gather/none/"
SHORT = 0.5


def stage_of_timeout(lower, executor, run=None, timeout=300):
    verdict = pipeline.attempt(lower, executor, run, timeout).ending
    assert verdict.outcome == "timeout"
    return verdict.stage


def test_a_hang_in_lowering(toolchain, check):
    cell = parse_cell("1x1x3_pad2.0.0.0_f32/lower-hang/none/mlir-cpu")
    frontend, jit = with_lowering(toolchain.frontend), toolchain.executor(load_backend("mlir-cpu"))
    assert stage_of_timeout(lambda: frontend.call(2, FrontendApi.lower, cell), jit) == "lower"
    assert check(SOUND.replace("gather", "concat") + "mlir-cpu").outcome == "pass"


def test_a_hang_in_the_jits_compiler(toolchain, runner, check):
    lowered = runner.source.lower(parse_cell("14x1x3_pad2.0.0.0_f32/gather/none/mlir-cpu"))
    jit = toolchain.executor(load_backend("mlir-cpu"))
    assert stage_of_timeout(lambda: lowered, jit, timeout=SHORT) == "compile"
    assert check(SOUND + "mlir-cpu").outcome == "pass"


@pytest.mark.parametrize("backend", ["mlir-cpu", "iree-cpu"])
def test_a_hang_in_a_run(toolchain, runner, check, backend):
    cell = parse_cell(SOUND.replace("gather", "run-hang") + backend)
    executor = toolchain.executor(load_backend(backend))
    batch = Batch(("f32",), (runner.source.checks(cell.case)[0].inputs[0][None],))

    def run(module):
        executor.load(module, 300)
        (answer,) = executor.run([batch], SHORT)
        executor.reset()
        raise answer

    assert stage_of_timeout(lambda: runner.source.lower(cell), executor, run) == "run"
    assert check(SOUND + backend).outcome == "pass"

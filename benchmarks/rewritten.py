"""The rewrite's form against `borders` in layers with a convolution, and the rewrite's own time."""

import time
from collections.abc import Callable
from functools import partial
from statistics import geometric_mean, median

import iree.compiler
import iree.runtime
import numpy as np
import onnx
import torch
from torch_mlir import fx

from padconform import rewrite
from padconform.execute.backend import load_backend
from padconform.generate.suite import load_suite
from padconform.ops.program import CaseModule
from padconform.support.files import CASES
from padconform.values.case import Case

ROUNDS = 15


def seconds(call: Callable[[], object], repeats: int = 1) -> float:
    began = time.perf_counter()
    for _ in range(repeats):
        call()
    return (time.perf_counter() - began) / repeats


def ratio(case: Case) -> float:
    """The median over rounds that time both in turn, on one thread.

    Neither is imported with decompositions, so the ops beside the pad are lowered alike.
    """
    model, x = CaseModule(case), torch.rand(case.shape)
    expected, calls = model(x).numpy(), []
    for change in (rewrite.torch_program, lambda program: program):
        module = fx.export_and_import(
            change(torch.export.export(model, (x,))), decomposition_table={}
        )
        rewrite.to_linalg(module, "borders")
        compiled = iree.compiler.compile_str(
            str(module), extra_args=load_backend("iree-cpu-host").file.flags
        )
        loaded = iree.runtime.load_vm_flatbuffer(compiled, driver="local-sync")
        calls.append(partial(loaded.main, x.numpy()))
        np.testing.assert_allclose(calls[-1]().to_host(), expected, rtol=1e-3)
    repeats = max(1, round(0.03 / seconds(calls[0])))
    return median(seconds(calls[0], repeats) / seconds(calls[1], repeats) for _ in range(ROUNDS))


def rewriting_seconds(layers: int) -> tuple[float, float]:
    """For an exported program, and for its ONNX model."""
    convolutions = [torch.nn.Conv1d(2, 2, 3, 1, 1, padding_mode="reflect") for _ in range(layers)]
    dynamic = ({2: torch.export.Dim.DYNAMIC},)
    model = torch.nn.Sequential(*convolutions).eval()
    program = torch.export.export(model, (torch.ones(1, 2, 9),), dynamic_shapes=dynamic)
    exported = torch.onnx.export(program, verbose=False)
    assert exported
    proto: onnx.ModelProto = exported.model_proto
    calls = partial(rewrite.torch_program, program), partial(rewrite.onnx_model, proto)
    first, second = (min(seconds(call) for _ in range(3)) for call in calls)
    return first, second


def main() -> None:
    layers = {
        line.case: line.name
        for line in load_suite(CASES / "models.toml").lines
        if any(each.has_weights for each in line.case.neighbours)
    }
    ratios = []
    for case, name in layers.items():
        ratios.append(ratio(case))
        print(f"{ratios[-1]:.2f} times borders: {name}, {case.id}", flush=True)
    print(f"{geometric_mean(ratios):.2f} times borders, as a geometric mean")
    few, many = rewriting_seconds(20), rewriting_seconds(200)
    for name, short, long in zip(("torch_program", "onnx_model"), few, many, strict=True):
        print(f"{name}: {long:.2f} s for 200 pads, {long / short:.1f} times that for 20")


if __name__ == "__main__":
    main()

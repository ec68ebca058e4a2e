"""The time that the rewrite itself takes. `padconform bench` times what it makes."""

import time
from collections.abc import Callable
from functools import partial

import onnx
import torch

from padconform import rewrite


def seconds(call: Callable[[], object]) -> float:
    began = time.perf_counter()
    call()
    return time.perf_counter() - began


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
    few, many = rewriting_seconds(50), rewriting_seconds(500)
    for name, short, long in zip(("torch_program", "onnx_model"), few, many, strict=True):
        print(f"{name}: {long:.2f} s for 500 pads, {long / short:.1f} times that for 50")


if __name__ == "__main__":
    main()

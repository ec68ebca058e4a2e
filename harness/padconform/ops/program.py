"""A test case as a torch module. The eager reference and the export both run this code."""

from typing import cast

import torch

from padconform.ops.pad import Pad
from padconform.values.case import Case
from padconform.values.dtypes import DType
from padconform.values.neighbours import AFTER, BEFORE, CallContext


def torch_dtype(dtype: DType) -> torch.dtype:
    resolved: torch.dtype = getattr(torch, dtype.spec.torch)
    return resolved


def subject(case: Case, x: torch.Tensor) -> torch.Tensor:
    """Apply the op under test to `x`, without the ops before and after it."""
    # The entry is how the op is written, such as `F.pad` or the ATen op.
    output: torch.Tensor = case.op.eager(torch, x, case.entry)
    return output


def apply(case: Case, names: tuple[str, ...], x: torch.Tensor, buffer: object = 1) -> torch.Tensor:
    """Apply the named ops, which come before or after the op under test, to `x` in order."""
    context = CallContext(
        torch, case.dims, lambda x, pad: Pad(pad).eager(torch, x, case.entry), buffer
    )
    for name in names:
        x = (BEFORE.get(name) or AFTER[name]).eager(context, x)
    return x


class CaseModule(torch.nn.Module):
    def __init__(self, case: Case) -> None:
        super().__init__()
        self.case = case
        # The op named "buffer" multiplies by this module buffer.
        self.register_buffer("one", torch.ones(()) if "buffer" in case.after else None, False)

    def forward(self, x: torch.Tensor, amounts: torch.Tensor | None = None) -> torch.Tensor:
        case = self.case
        if amounts is not None:
            pads = tuple(amounts[index].item() for index in range(len(amounts)))
            for size, low, high in zip(reversed(x.shape), pads[::2], pads[1::2], strict=False):
                # torch.export cannot trace data-dependent amounts without this constraint.
                torch._check(size + low + high >= 1)  # type: ignore[no-untyped-call]
            op = type(case.op)(pads)  # type: ignore[call-arg]
            return cast(torch.Tensor, op.eager(torch, x, case.entry))
        return apply(case, case.after, subject(case, apply(case, case.before, x)), self.one)

# An end-to-end test for projects/pt1/python/torch_mlir_e2e_test/test_suite/padding.py in torch-mlir:
#   python -m e2e_testing.main --config=onnx --filter NegativePadOutOfBoundsModule
# The configuration fx_importer decomposes the op, and does not give these wrong values.
# The wheel does not have that suite. The same export, import and passes were run on this model,
# on torch-mlir 20261001 with MLIR's ExecutionEngine, and gave wrong values.

import torch
from torch_mlir_e2e_test.annotations import annotate_args, export
from torch_mlir_e2e_test.framework import TestUtils
from torch_mlir_e2e_test.registry import register_test_case


class NegativePadOutOfBoundsModule(torch.nn.Module):
    @export
    @annotate_args([None, ([2, 3, 4], torch.float32, True)])
    def forward(self, x):
        return torch.ops.aten.reflection_pad2d(x, [2, -1, 1, 2])


@register_test_case(module_factory=NegativePadOutOfBoundsModule)
def NegativePadOutOfBoundsModule_basic(module, tu: TestUtils):
    module.forward(torch.arange(1, 25, dtype=torch.float32).reshape(2, 3, 4))

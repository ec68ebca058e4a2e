# An end-to-end test for projects/pt1/python/torch_mlir_e2e_test/test_suite/padding.py in torch-mlir:
#   python -m e2e_testing.main --config=fx_importer --filter IntegerNegatedAsF32Module
# The wheel does not have that suite. The same export, import and passes were run on this model,
# on torch-mlir 20261001 with MLIR's ExecutionEngine, and gave wrong values.

import torch
from torch_mlir_e2e_test.annotations import annotate_args, export
from torch_mlir_e2e_test.framework import TestUtils
from torch_mlir_e2e_test.registry import register_test_case


class IntegerNegatedAsF32Module(torch.nn.Module):
    @export
    @annotate_args([None, ([2, 3], torch.int32, True)])
    def forward(self, x):
        reflection_pad1d = torch.ops.aten.reflection_pad1d(x, [2, 1])
        add = torch.ops.aten.add.Tensor(reflection_pad1d, 16777216)
        neg = torch.ops.aten.neg(add)
        add_1 = torch.ops.aten.add.Tensor(neg, 16777216)
        return add_1


@register_test_case(module_factory=IntegerNegatedAsF32Module)
def IntegerNegatedAsF32Module_basic(module, tu: TestUtils):
    module.forward(torch.arange(1, 7, dtype=torch.int32).reshape(2, 3))

# An end-to-end test for projects/pt1/python/torch_mlir_e2e_test/test_suite/padding.py in torch-mlir:
#   python -m e2e_testing.main --config=fx_importer_tosa --filter TosaIgnoresNegativePadModule
# It was not run, because torch-mlir's wheel does not have that suite.

import torch
from torch_mlir_e2e_test.annotations import annotate_args, export
from torch_mlir_e2e_test.framework import TestUtils
from torch_mlir_e2e_test.registry import register_test_case


class TosaIgnoresNegativePadModule(torch.nn.Module):
    @export
    @annotate_args([None, ([1, 2, 2], torch.float32, True)])
    def forward(self, x):
        return torch.ops.aten.reflection_pad2d(x, [1, -1, 0, 0])


@register_test_case(module_factory=TosaIgnoresNegativePadModule)
def TosaIgnoresNegativePadModule_basic(module, tu: TestUtils):
    module.forward(tu.randint(1, 2, 2, low=1, high=100).to(torch.float32))

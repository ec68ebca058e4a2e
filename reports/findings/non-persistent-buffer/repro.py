import torch
from torch_mlir import fx, ir
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.passmanager import PassManager


class Program(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer('b_one', torch.ones(()), persistent=False)

    def forward(self, x):
        b_one = self.b_one
        reflection_pad1d = torch.ops.aten.reflection_pad1d(x, [0, 1])
        mul = torch.ops.aten.mul.Tensor(reflection_pad1d, b_one)
        return mul


x = torch.zeros([1, 3], dtype=torch.float32)
exported = torch.export.export(Program(), (x,))
imported = fx.export_and_import(exported, decomposition_table={})


def run(*passes):
    PassManager.parse(f"builtin.module({','.join(passes)})").run(module.operation)


with ir.Context() as context:
    torch_dialect.register_dialect(context)
    module = ir.Module.parse(str(imported))
    run('func.func(torch-match-quantized-custom-ops),torchdynamo-export-to-torch-backend-pipeline')
    run('torch-backend-to-linalg-on-tensors-backend-pipeline')
    module = ir.Module.parse(str(module))  # Verifies it.
print('The fault is gone.')

import torch
from torch_mlir import fx, ir
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.passmanager import PassManager


class Program(torch.nn.Module):
    def forward(self, x):
        reflection_pad1d = torch.ops.aten.reflection_pad1d(x, [0, 1])
        mul = torch.ops.aten.mul.Tensor(reflection_pad1d, 0)
        stack = torch.ops.aten.stack([reflection_pad1d, mul], -1)
        view_as_complex = torch.ops.aten.view_as_complex(stack)
        abs_1 = torch.ops.aten.abs(view_as_complex)
        return abs_1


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

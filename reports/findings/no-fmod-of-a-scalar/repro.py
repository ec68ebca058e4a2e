import torch
from torch_mlir import fx, ir
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.passmanager import PassManager

c_lifted_tensor_0 = torch.tensor([[[[-3.0, -1.0], [-1.0, -1.0], [1.0, -1.0]], [[-3.0, 1.0], [-1.0, 1.0], [1.0, 1.0]]]], dtype=torch.float32)


class Program(torch.nn.Module):
    def forward(self, x):
        grid_sampler = torch.ops.aten.grid_sampler(x, c_lifted_tensor_0, 0, 2, True)
        return grid_sampler


x = torch.zeros([1, 1, 2, 2], dtype=torch.float32)
exported = torch.export.export(Program(), (x,))
imported = fx.export_and_import(exported)


def run(*passes):
    PassManager.parse(f"builtin.module({','.join(passes)})").run(module.operation)


with ir.Context() as context:
    torch_dialect.register_dialect(context)
    module = ir.Module.parse(str(imported))
    run('func.func(torch-match-quantized-custom-ops),torchdynamo-export-to-torch-backend-pipeline')
    run('torch-backend-to-linalg-on-tensors-backend-pipeline')
    module = ir.Module.parse(str(module))  # Verifies it.
print('The fault is gone.')

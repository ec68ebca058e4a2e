import torch
from torch_mlir import fx, ir
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.passmanager import PassManager


class Program(torch.nn.Module):
    def forward(self, x):
        mean = torch.ops.aten.mean.dim(x, [2, 3], True)
        sub = torch.ops.aten.sub.Tensor(x, mean)
        sub_1 = torch.ops.aten.sub.Tensor(x, mean)
        mul = torch.ops.aten.mul.Tensor(sub, sub_1)
        mean_1 = torch.ops.aten.mean.dim(mul, [2, 3], True)
        add = torch.ops.aten.add.Tensor(mean_1, 1e-05)
        sqrt = torch.ops.aten.sqrt(add)
        instance_norm = torch.ops.aten.instance_norm(x, None, None, None, None, True, 0.1, 1e-05, False)
        mul_1 = torch.ops.aten.mul.Tensor(instance_norm, sqrt)
        add_1 = torch.ops.aten.add.Tensor(mul_1, mean)
        add_2 = torch.ops.aten.add.Tensor(add_1, 0.5)
        floor = torch.ops.aten.floor(add_2)
        reflection_pad2d = torch.ops.aten.reflection_pad2d(floor, [0, 1, 0, 0])
        return reflection_pad2d


x = torch.zeros([1, 1, 2, 2], dtype=torch.float32)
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

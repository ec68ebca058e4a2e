import torch
from torch_mlir import fx, ir
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.passmanager import PassManager


class Program(torch.nn.Module):
    def forward(self, x):
        return torch.nn.functional.pad(torch.nn.functional.pad(x, [torch.sym_min(0, x.shape[-1] - 1), torch.sym_min(2, x.shape[-1] - 1)], mode="reflect"), [0 - torch.sym_min(0, x.shape[-1] - 1), 2 - torch.sym_min(2, x.shape[-1] - 1)], mode="replicate")


x = torch.zeros([1, 53], dtype=torch.float32)
dynamic = dict.fromkeys([1], torch.export.Dim.DYNAMIC)
exported = torch.export.export(Program(), (x,), dynamic_shapes=(dynamic,))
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

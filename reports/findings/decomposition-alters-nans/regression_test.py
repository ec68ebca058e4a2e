# Owner(s): ["oncall: export"]
# For PyTorch's test/export. It fails on torch 2.13.0+cpu.

import unittest

import torch
from torch._decomp import get_decompositions


class Program(torch.nn.Module):
    def forward(self, x):
        return torch.ops.aten.reflection_pad1d(x, [2, 1])


class TestReflectionPad(unittest.TestCase):
    def test_decomposition_alters_nans(self):
        every_pattern = torch.arange(-(2**15), 2**15).to(torch.int16).reshape(1, -1)
        for dtype in (torch.float16, torch.bfloat16):
            with self.subTest(dtype=dtype):
                self.check(every_pattern.view(dtype))

    def check(self, x):
        table = get_decompositions([torch.ops.aten.reflection_pad1d])
        decomposed = torch.export.export(Program(), (x,)).run_decompositions(table).module()
        self.assertNotIn('reflection_pad', str(decomposed.graph))
        eager, ours = (each(x).view(torch.uint8) for each in (Program(), decomposed))
        self.assertEqual(eager.shape, ours.shape)
        self.assertEqual(int((eager != ours).sum()), 0, msg='the values are wrong in so many bytes')


if __name__ == '__main__':
    unittest.main()

# For PyTorch's test/export. It fails on torch 2.13.0+cpu.

import unittest

import numpy as np
import torch
from torch._decomp import get_decompositions


class Program(torch.nn.Module):
    def forward(self, x):
        return torch.ops.aten.reflection_pad1d(x, [2, 1])


class TestReflectionPad(unittest.TestCase):
    def test_decomposition_alters_nans(self):
        x = torch.from_numpy(np.frombuffer(bytearray.fromhex('0080017cb8e8'), np.float16).reshape([1, 3])).view(torch.float16)
        table = get_decompositions([torch.ops.aten.reflection_pad1d])
        decomposed = torch.export.export(Program(), (x,)).run_decompositions(table).module()
        bits = [each(x).view(torch.uint8).tolist() for each in (Program(), decomposed)]
        self.assertEqual(*bits, msg='the values are wrong')


if __name__ == '__main__':
    unittest.main()

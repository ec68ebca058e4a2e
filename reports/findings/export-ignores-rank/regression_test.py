# Owner(s): ["oncall: export"]
# For PyTorch's test/export. It fails on torch 2.13.0+cpu.

import re
import unittest

import numpy as np
import torch


class Program(torch.nn.Module):
    def forward(self, x):
        return torch.ops.aten.reflection_pad1d(x, [0, 1])


class TestReflectionPad(unittest.TestCase):
    def test_export_ignores_rank(self):
        x = torch.from_numpy(np.array([[[[1, 2]]]], np.float32)).view(torch.float32)
        reason = re.escape('Expected 2D or 3D (batch mode) tensor with possibly 0 batch size and other non-zero dimensions for input')
        for run in (Program(), lambda x: torch.export.export(Program(), (x,))):
            with self.assertRaisesRegex(RuntimeError, reason):
                run(x)


if __name__ == '__main__':
    unittest.main()

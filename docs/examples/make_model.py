"""Saves model.pt2: a block of a style-transfer net, for images of any size."""

import torch
from torch import nn

torch.manual_seed(0)
model = nn.Sequential(nn.ReflectionPad2d(1), nn.Conv2d(3, 8, 3)).eval()
height, width = (torch.export.Dim(name, min=4, max=1024) for name in ("height", "width"))
image = torch.rand(1, 3, 37, 41)
program = torch.export.export(model, (image,), dynamic_shapes=({2: height, 3: width},))
torch.export.save(program, "model.pt2")

"""Writes three small models with dynamic sizes and seeded weights, for `model_overhead.py`.

python benchmarks/small_models.py FOLDER
"""

import math
import sys
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.export import Dim
from torch.nn import functional


def normalised(channels: int) -> list[nn.Module]:
    return [nn.InstanceNorm2d(channels), nn.ReLU(inplace=True)]


class Residual(nn.Sequential):
    def __init__(self, channels: int) -> None:
        first, second = ([nn.ReflectionPad2d(1), nn.Conv2d(channels, channels, 3)] for _ in "ab")
        super().__init__(*first, *normalised(channels), *second, nn.InstanceNorm2d(channels))

    def forward(self, x: Tensor) -> Tensor:
        change: Tensor = super().forward(x)  # type: ignore[no-untyped-call]
        return x + change


def cycle_gan() -> nn.Module:
    return nn.Sequential(
        *(nn.ReflectionPad2d(3), nn.Conv2d(3, 8, 7), *normalised(8)),
        *(nn.Conv2d(8, 16, 3, 2, 1), *normalised(16), nn.Conv2d(16, 32, 3, 2, 1), *normalised(32)),
        *(Residual(32), Residual(32)),
        *(nn.ConvTranspose2d(32, 16, 3, 2, 1, 1), *normalised(16)),
        *(nn.ConvTranspose2d(16, 8, 3, 2, 1, 1), *normalised(8)),
        *(nn.ReflectionPad2d(3), nn.Conv2d(8, 3, 7), nn.Tanh()),
    )


def on_a_globe(inputs: int, outputs: int) -> nn.Module:
    pads = nn.CircularPad2d((1, 1, 0, 0)), nn.ReflectionPad2d((0, 0, 1, 1))
    return nn.Sequential(*pads, nn.Conv2d(inputs, outputs, 3), nn.ReLU())


class UNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.down, self.middle = on_a_globe(3, 8), on_a_globe(8, 16)
        self.up = nn.Sequential(on_a_globe(24, 8), nn.Conv2d(8, 3, 1))

    def forward(self, x: Tensor) -> Tensor:
        fine = self.down(x)
        coarse = functional.interpolate(self.middle(functional.avg_pool2d(fine, 2)), scale_factor=2)
        output: Tensor = self.up(torch.cat([fine, coarse], 1))
        return output


class LogMel(nn.Module):
    """Whisper's log-mel spectrogram, with the two changes that `padconform model` advises."""

    def __init__(self) -> None:
        super().__init__()
        self.window = nn.Buffer(torch.hann_window(400))
        self.filters = nn.Buffer(torch.rand(80, 201) / 20)

    def forward(self, audio: Tensor) -> Tensor:
        spectrum = torch.stft(audio, 400, 160, window=self.window, return_complex=True)
        power = torch.view_as_real(spectrum[..., :-1]).pow(2).sum(-1).sqrt() ** 2
        mel = (self.filters @ power).clamp(min=1e-10).log() / math.log(10)
        return (torch.maximum(mel, mel.max() - 8) + 4) / 4


def main(folder: Path) -> None:
    torch.manual_seed(0)
    height, width = Dim("h", min=2, max=256), Dim("w", min=2, max=256)
    for name, model, shape, dynamic in (
        ("cycle_gan", cycle_gan(), (1, 3, 32, 40), {2: 4 * height, 3: 4 * width}),
        ("unet", UNet(), (1, 3, 16, 16), {2: 2 * height, 3: 2 * width}),
        ("log_mel", LogMel(), (1, 4000), {1: Dim.DYNAMIC}),
    ):
        program = torch.export.export(model.eval(), (torch.rand(shape),), dynamic_shapes=(dynamic,))
        torch.export.save(program, folder / f"{name}.pt2")
        if len(shape) == 4:
            torch.onnx.export(program, f=folder / f"{name}.onnx", opset_version=20)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

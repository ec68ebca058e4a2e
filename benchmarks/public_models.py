"""Model files that others wrote, fetched or exported as their users would.

    pip install transformers kornia huggingface_hub
    pip install --no-deps pystiche controlnet_aux silero-vad

Kokoro, Piper and Silero have their own weights. The others get seeded ones.
"""

import ast
import shutil
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path
from typing import Any, cast

import onnx
import torch
from torch import nn

_KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
_IMAGE = {0: "batch", 2: "height", 3: "width"}


def _from_hub(repository: str, name: str, out: Path) -> None:
    shutil.copyfile(import_module("huggingface_hub").hf_hub_download(repository, name), out)


def _in_package(package: str, name: str) -> Path:
    return Path(str(distribution(package).locate_file(name)))


def _layers(package: str, name: str) -> dict[str, Any]:
    """The classes of a source file, without its imports of image libraries."""
    tree = ast.parse(_in_package(package, name).read_text("utf-8"))
    tree.body = [each for each in tree.body if isinstance(each, ast.ClassDef | ast.Assign)]
    names = {"torch": torch, "nn": nn, "cast": cast, "interpolate": nn.functional.interpolate}
    exec(compile(tree, name, "exec"), names)
    return names


def _legacy(model: nn.Module, x: torch.Tensor, axes: dict[int, str], out: Path) -> None:
    options: Any = {"input_names": ["x"], "dynamic_axes": {"x": axes}, "opset_version": 17}
    torch.onnx.export(model.eval(), (x,), out, dynamo=False, **options)


def _archive(model: nn.Module, x: torch.Tensor, axes: list[int], out: Path) -> None:
    dynamic = (dict.fromkeys(axes, torch.export.Dim.DYNAMIC),)
    torch.export.save(torch.export.export(model.eval(), (x,), dynamic_shapes=dynamic), out)


def _style(axes: dict[int, str], out: Path) -> None:
    model = _layers("pystiche", "pystiche/demo.py")["Transformer"]()
    _legacy(model, torch.rand(1, 3, 64, 64), axes, out)


def _line_art() -> Any:
    return _layers("controlnet_aux", "controlnet_aux/lineart/__init__.py")["Generator"](3, 1, 3)


def _speaker_encoder() -> Any:
    models = import_module("transformers.models.qwen2_5_omni.modeling_qwen2_5_omni")
    return models.SqueezeExcitationRes2NetBlock(64, 64, 4, 16, 3, 2)


def _quantised(out: Path) -> None:
    tools, plain = import_module("onnxruntime.quantization"), out.with_suffix(".float")
    _legacy(_speaker_encoder(), torch.rand(1, 64, 100), {}, plain)
    batches = iter([{"x": torch.rand(1, 64, 100).numpy()} for _ in range(4)])
    reader = type("Calibration", (), {"get_next": lambda _: next(batches, None)})()
    tools.quantize_static(str(plain), str(out), reader)
    plain.unlink()


def _encodec(out: Path) -> None:
    transformers = import_module("transformers")
    model = transformers.EncodecModel(transformers.EncodecConfig()).encoder
    _legacy(model, torch.rand(1, 1, 24_000), {2: "samples"}, out)


def _univnet(out: Path) -> None:
    transformers = import_module("transformers")
    model = transformers.UnivNetModel(transformers.UnivNetConfig()).eval()
    inputs = (torch.rand(1, 20, 100), torch.randn(1, 20, 64))
    # Its second output is None, which torch-mlir cannot return.
    model.register_forward_hook(lambda _, __, outputs: outputs[0])
    torch.export.save(torch.export.export(model, inputs, {"return_dict": False}), out)


def _filter(name: str, axes: list[int], out: Path) -> None:
    model = getattr(import_module("kornia.filters"), name)((5, 5), (1.5, 1.5))
    _archive(model, torch.rand(2, 3, 96, 128), axes, out)


def _onnx_test(name: str, out: Path) -> None:
    cases = import_module("onnx.backend.test.case.node").collect_testcases(None)
    onnx.save(next(each.model for each in cases if each.name == name), out)


#: By the name of its file: what it is, and what writes it.
MODELS: dict[str, tuple[str, Callable[[Path], object]]] = {
    "kokoro.onnx": ("Kokoro-82M", partial(_from_hub, _KOKORO, "onnx/model.onnx")),
    "kokoro-quantised.onnx": (
        "Kokoro-82M, quantised",
        partial(_from_hub, _KOKORO, "onnx/model_quantized.onnx"),
    ),
    "piper.onnx": (
        "Piper's voice ljspeech",
        partial(
            _from_hub, "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
        ),
    ),
    "silero.onnx": (
        "Silero VAD for 16 kHz",
        lambda out: shutil.copyfile(
            _in_package("silero-vad", "silero_vad/data/silero_vad_16k_op15.onnx"), out
        ),
    ),
    "encodec.onnx": ("EnCodec's encoder (transformers), dynamic, legacy exporter", _encodec),
    "style.onnx": (
        "Fast neural style (pystiche), dynamic, legacy exporter",
        partial(_style, _IMAGE),
    ),
    "line-art.pt2": (
        "RequestedCell-art generator (controlnet_aux)",
        lambda out: _archive(_line_art(), torch.rand(1, 3, 64, 64), [], out),
    ),
    "ecapa-quantised.onnx": ("A block of ECAPA (transformers), statically quantised", _quantised),
    "univnet.pt2": ("UnivNet (transformers)", _univnet),
    "blur.pt2": ("GaussianBlur2d (kornia), dynamic", partial(_filter, "GaussianBlur2d", [2, 3])),
    "unsharp.pt2": ("UnsharpMask (kornia)", partial(_filter, "UnsharpMask", [])),
    "reflect-pad.onnx": ("ONNX's test_reflect_pad", partial(_onnx_test, "test_reflect_pad")),
    "grid-sample.onnx": (
        "ONNX's test_gridsample_reflection_padding",
        partial(_onnx_test, "test_gridsample_reflection_padding"),
    ),
}


def made(name: str, folder: Path) -> Path:
    if not (path := folder / name).exists():
        torch.manual_seed(0)
        MODELS[name][1](path)
    return path

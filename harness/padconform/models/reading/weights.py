"""Imports a model's large weights without the detour through Python lists."""

from typing import Any, Final

import torch
from torch_mlir import ir
from torch_mlir.extras.fx_importer import FxImporterHooks, create_mlir_tensor_type

_MIN_ELEMENTS: Final = 1 << 16


class LargeWeights(FxImporterHooks):  # type: ignore[misc]
    """Builds weight literals from buffers, as torch-mlir's `tolist` needs up to 35x the memory."""

    def resolve_literal(self, gni: Any, literal: Any, info: Any) -> Any:
        if not isinstance(literal, torch.Tensor) or not literal.is_floating_point():
            return None
        if literal.numel() < _MIN_ELEMENTS:
            return None
        tensor_type = create_mlir_tensor_type(literal)
        data = literal.detach().contiguous().view(torch.uint8).numpy()
        value = ir.DenseResourceElementsAttr.get_from_buffer(
            data, "weight", tensor_type, alignment=literal.element_size()
        )
        result = ir.Type.parse(f"!torch.vtensor<{list(literal.shape)},{tensor_type.element_type}>")
        return ir.Operation.create(
            "torch.vtensor.literal", [result], attributes={"value": value}
        ).result

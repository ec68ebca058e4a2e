"""What the rewrite may rely on about the input of an op, without running the model."""

from dataclasses import dataclass
from typing import Final

import onnx_ir as ir

from padconform.rewrite.onnx.inference import Inference, Trust
from padconform.rewrite.onnx.nodes import Sizes, kind_of, layer_of, sizes_of, values_in

#: Trial values for dynamic sizes, to see which recorded sizes follow. Strides divide them evenly.
_PROBE_SIZES: Final = (2**6 * 3 * 5 * 7, 2**7 * 3 * 5 * 7)


@dataclass(frozen=True)
class PadFacts:
    """What is known of one `Pad`. None stands for what is known only at run time."""

    sizes: Sizes | None
    dtype: ir.DataType | None
    #: The axes that the amounts are for, in their order. One below 0 counts from the end.
    axes: list[int] | None
    #: The low amount of each of those axes, and then the high amount of each.
    amounts: list[int | None]


def pad_facts(inference: Inference, pad: ir.Node) -> PadFacts:
    (axes, amounts), source = inference.padding(pad), pad.inputs[0]
    if axes is not None and amounts and len(amounts) != 2 * len(axes):
        why = f"it has {len(amounts)} amounts for {len(axes)} axes"
        raise kind_of(pad).refusal(layer_of(pad), why)
    rank = len(inference.sizes(source) or ())
    if axes and len({axis % rank if rank else axis for axis in axes}) < len(axes):
        raise kind_of(pad).refusal(layer_of(pad), "it names an axis twice")
    unknown: list[int | None] = [None] * (2 * len(axes or ()))
    return PadFacts(inference.sizes(source), inference.dtype(source), axes, amounts or unknown)


@dataclass(frozen=True)
class Extent:
    """The size of one axis: certain, dynamic, or doubtful (inferred, but possibly wrong)."""

    #: The size that every runtime gives it, if there is one.
    certain: int | None
    #: Whether tools may take it for a constant that is wrong. onnxruntime then folds `Shape` to
    #: that constant, so the replacement must not use `Shape`.
    doubtful: bool
    #: The constant that ONNX infers or the file records, if there is one.
    claimed: int | None


class Facts:
    """The sizes of a model's values, and how far each can be trusted."""

    def __init__(self, model: ir.Model) -> None:
        self.certain = Inference(model, Trust.CERTAIN)
        _erase_stale_sizes(model, self.certain)
        self._claimed = Inference(model, Trust.CLAIMED)

    def alias(self, old: ir.Value, new: ir.Value) -> None:
        """Give `new` everything that is known of `old`, whose place it takes."""
        self.certain.copy(old, new)
        self._claimed.copy(old, new)

    def extent(self, value: ir.Value, axis: int) -> Extent:
        certain, claimed = (
            sizes[axis] if (sizes := inference.sizes(value)) else None
            for inference in (self.certain, self._claimed)
        )
        # A runtime may carry a size that ONNX infers wrongly ("disputed") through an op that is
        # not understood here ("incomplete").
        may_be_wrong = self._claimed.is_incomplete and self._claimed.is_disputed
        return Extent(certain, certain is None and (claimed is not None or may_be_wrong), claimed)


def _erase_stale_sizes(model: ir.Model, certain: Inference) -> None:
    """Erase each recorded size that is wrong, or that should follow a dynamic input.

    Sizes go stale when an input is changed by editing its dims, and tools believe them.
    """
    declared = {str(value.name): sizes_of(value) or [] for value in model.graph.inputs}
    dynamic = {name: sizes for name, sizes in declared.items() if None in sizes}
    probes = [
        Inference(
            model,
            Trust.INFERRED,
            {
                name: [probe if size is None else size for size in sizes]
                for name, sizes in dynamic.items()
            },
        )
        for probe in (_PROBE_SIZES if dynamic else ())
    ]
    for value in values_in(model):
        if value.shape is None or value.producer() is None or value in model.graph.outputs:
            continue
        seen = (inference.sizes(value) or () for inference in (certain, *probes))
        ranked = [
            sizes if len(sizes) == len(value.shape) else [None] * len(value.shape) for sizes in seen
        ]
        value.shape = ir.Shape(
            None
            if isinstance(size, int) and (actual not in (None, size) or len({*probed}) > 1)
            else size
            for size, actual, *probed in zip(value.shape, *ranked, strict=True)
        )

"""Loads, checks and copies the weights that an ONNX model keeps in another file."""

from collections.abc import Iterator
from math import prod
from pathlib import Path
from typing import Any, Final

import onnx
import onnx_ir as ir
from onnx import external_data_helper, helper

from padconform.models.file import FIX_MARK, weights_of
from padconform.models.reader import Unreadable
from padconform.rewrite.onnx.protos import bodies
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome

#: The alignment of each weight in its file, so that it can be mapped into memory.
_ALIGNMENT: Final = 4096
#: Protobuf holds 2 GiB, and the import takes some twenty times the weights in memory.
_MAX_WEIGHT_BYTES: Final = 2**30


def _tensors_in(model: onnx.ModelProto) -> Iterator[onnx.TensorProto]:
    """Yield every tensor that is stored, in whatever graph or function, and sparse ones too.

    onnx-ir's own saving reaches neither a sparse tensor nor one inside a function.
    """
    for body in bodies(model):
        attributes = [attribute for node in body.node for attribute in node.attribute]
        sparse = [
            attribute.sparse_tensor
            for attribute in attributes
            if attribute.HasField("sparse_tensor")
        ]
        if isinstance(body, onnx.GraphProto):
            yield from body.initializer
            sparse += body.sparse_initializer
        else:
            attributes += body.attribute_proto
        yield from (
            tensor
            for attribute in attributes
            for tensor in ([attribute.t] if attribute.HasField("t") else attribute.tensors)
        )
        yield from (part for tensor in sparse for part in (tensor.values, tensor.indices))


def load_weights(model: onnx.ModelProto, path: Path, up_to: float) -> None:
    """Load the external weights of at most `up_to` elements, and check that the rest exist."""
    folder = path.absolute().parent
    for tensor in filter(external_data_helper.uses_external_data, _tensors_in(model)):
        try:
            stored = external_data_helper.ExternalDataInfo(tensor)
            if (folder / stored.location).stat().st_size < (stored.offset or 0) + (
                stored.length or 0
            ):
                raise ValueError(f"{stored.location} is cut short")
            if prod(tensor.dims) <= up_to:
                external_data_helper.load_external_data_for_tensor(tensor, str(folder))
                tensor.data_location = onnx.TensorProto.DEFAULT
                del tensor.external_data[:]
        except (OSError, ValueError, onnx.checker.ValidationError) as error:
            raise Unreadable(
                f"{path} keeps its weights in another file, which must be whole "
                f"and lie beside it: {error}"
            ) from None


def with_weights(model: onnx.ModelProto, path: Path) -> onnx.ModelProto:
    """Load all external weights into the model, or raise `Stopped` if they are too large."""
    sizes = (
        prod(tensor.dims) * helper.tensor_dtype_to_np_dtype(tensor.data_type).itemsize
        for tensor in _tensors_in(model)
    )
    if (size := sum(sizes)) > _MAX_WEIGHT_BYTES:
        raise Stopped(
            Outcome.SKIPPED,
            f"its weights take {size:,} bytes, and the limit is {_MAX_WEIGHT_BYTES:,}",
        )
    load_weights(model, path, float("inf"))
    return model


def save_with_weights(model: onnx.ModelProto, source: Path, out: Path) -> None:
    """Save the model to `out`, and copy the weights beside `source` to one file beside it."""
    with weights_of(out).open("wb") as weights_file:
        for tensor in filter(external_data_helper.uses_external_data, _tensors_in(model)):
            stored: Any = ir.serde.deserialize_tensor(tensor, source.absolute().parent)
            offset = weights_file.seek(-weights_file.tell() % _ALIGNMENT, 1)
            where = {"location": weights_of(out).name, "offset": offset, "length": stored.nbytes}
            stored.tofile(weights_file)
            del tensor.external_data[:]
            for key, value in where.items():
                tensor.external_data.add(key=key, value=str(value))
        is_empty = not weights_file.tell()
        weights_file.write(FIX_MARK.encode())  # The mark lets padconform overwrite it later.
    if is_empty:
        weights_of(out).unlink()
    out.write_bytes(model.SerializeToString())

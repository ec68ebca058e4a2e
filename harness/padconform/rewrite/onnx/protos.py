"""Converts a model to onnx-ir and back, preserving what onnx-ir cannot represent.

A sparse tensor travels as a dense one that is never read, and a map type travels as metadata. Each
carries the original message, in base64.
"""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from typing import Final

import onnx
import onnx_ir as ir

_PACKED: Final = "padconform.packed"
Body = onnx.GraphProto | onnx.FunctionProto


def bodies(model: onnx.ModelProto) -> Iterator[Body]:
    """Yield the main graph, each local function, and every graph that is nested in them."""
    pending: list[Body] = [model.graph, *model.functions]
    while pending:
        yield (body := pending.pop())
        for attribute in _attributes(body):
            pending += [attribute.g] if attribute.HasField("g") else attribute.graphs


def from_proto(proto: onnx.ModelProto) -> ir.Model:
    """Read a model without changing it. The result shares its weights, unless it is sparse."""
    if any(map(_needs_packing, bodies(proto))):
        original, proto = proto, onnx.ModelProto()
        proto.CopyFrom(original)
        for body in bodies(proto):
            _pack(body)
    model = ir.from_proto(proto)
    for imports in (
        model.opset_imports,
        *(function.opset_imports for function in model.functions.values()),
    ):
        if "ai.onnx" in imports:  # The long name of the default domain.
            imports.setdefault("", imports.pop("ai.onnx"))
    return model


def to_proto(model: ir.Model, original: onnx.ModelProto) -> onnx.ModelProto:
    """Write a model that `from_proto` read from `original`."""
    proto = ir.to_proto(model)
    for body in bodies(proto):
        _unpack(body)
    del proto.graph.quantization_annotation[:]
    proto.graph.quantization_annotation.extend(original.graph.quantization_annotation)
    proto.training_info.extend(original.training_info)
    return proto


def _attributes(body: Body) -> Iterator[onnx.AttributeProto]:
    return (attribute for node in body.node for attribute in node.attribute)


def _typed_values(body: Body) -> list[onnx.ValueInfoProto]:
    interface = [*body.input, *body.output] if isinstance(body, onnx.GraphProto) else []
    return [*interface, *body.value_info]


def _holds_map(type_: onnx.TypeProto) -> bool:
    variant = type_.WhichOneof("value")
    if variant in ("sequence_type", "optional_type"):
        return _holds_map(getattr(type_, variant).elem_type)
    return variant in ("map_type", "opaque_type")


def _needs_packing(body: Body) -> bool:
    return (
        (isinstance(body, onnx.GraphProto) and bool(body.sparse_initializer))
        or any(attribute.HasField("sparse_tensor") for attribute in _attributes(body))
        or any(_holds_map(value.type) for value in _typed_values(body))
    )


def _as_dense(sparse: onnx.SparseTensorProto) -> onnx.TensorProto:
    return onnx.TensorProto(
        name=sparse.values.name,
        dims=sparse.dims,
        data_type=sparse.values.data_type,
        data_location=onnx.TensorProto.EXTERNAL,
        external_data=[onnx.StringStringEntryProto(key="location", value=_PACKED)],
        doc_string=b64encode(sparse.SerializeToString()).decode(),
    )


def _as_sparse(dense: onnx.TensorProto) -> onnx.SparseTensorProto | None:
    if all(entry.value != _PACKED for entry in dense.external_data):
        return None
    sparse: onnx.SparseTensorProto = onnx.SparseTensorProto.FromString(b64decode(dense.doc_string))
    sparse.values.name = dense.name  # Inlining may have renamed it.
    return sparse


def _pack(body: Body) -> None:
    if isinstance(body, onnx.GraphProto):
        body.initializer.extend(map(_as_dense, body.sparse_initializer))
        del body.sparse_initializer[:]
    for attribute in _attributes(body):
        if attribute.HasField("sparse_tensor"):
            attribute.t.CopyFrom(_as_dense(attribute.sparse_tensor))
            attribute.type = onnx.AttributeProto.TENSOR
            attribute.ClearField("sparse_tensor")
    for value in _typed_values(body):
        if _holds_map(value.type):
            value.metadata_props.add(key=_PACKED, value=b64encode(value.type.SerializeToString()))
            value.ClearField("type")


def _unpack(body: Body) -> None:
    if isinstance(body, onnx.GraphProto):
        for index, tensor in reversed(list(enumerate(body.initializer))):
            if sparse := _as_sparse(tensor):
                body.sparse_initializer.insert(0, sparse)
                del body.initializer[index]
        names = {sparse.values.name for sparse in body.sparse_initializer}
        for index, value in reversed(list(enumerate(body.value_info))):
            if value.name in names and value.type.HasField("tensor_type"):
                del body.value_info[index]
    for attribute in _attributes(body):
        if sparse := _as_sparse(attribute.t):
            attribute.sparse_tensor.CopyFrom(sparse)
            attribute.type = onnx.AttributeProto.SPARSE_TENSOR
            attribute.ClearField("t")
    for value in _typed_values(body):
        for index, entry in reversed(list(enumerate(value.metadata_props))):
            if entry.key == _PACKED:
                value.type.ParseFromString(b64decode(entry.value))
                del value.metadata_props[index]

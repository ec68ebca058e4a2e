"""Small models, saved as users save theirs."""

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper


def exported(path, model, *inputs, **options):
    torch.export.save(torch.export.export(model.eval(), inputs, **options), path)
    return path


def graph(nodes, shape, opset=18, **constants):
    """From `x` to `y`."""
    x = helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, shape)
    y = helper.make_tensor_value_info("y", onnx.TensorProto.FLOAT, [None] * len(shape))
    weights = [
        numpy_helper.from_array(np.asarray(value), name) for name, value in constants.items()
    ]
    made = helper.make_graph(nodes, "model", [x], [y], weights)
    return helper.make_model(made, opset_imports=[helper.make_opsetid("", opset)], ir_version=10)


def pad(inputs, output, name="pad", mode="reflect", **attributes):
    return helper.make_node("Pad", inputs, [output], name, mode=mode, **attributes)


def saved(path, model, **options):
    onnx.save(model, path, **options)
    return path


def reflect(x, *amounts):
    return torch.nn.functional.pad(x, amounts, mode="reflect")


def program_of(forward, x, *others, dynamic=()):
    """`dynamic` are axes of `x`."""
    module = type("Model", (torch.nn.Module,), {"forward": lambda _, *inputs: forward(*inputs)})()
    shapes = (dict.fromkeys(dynamic, torch.export.Dim.DYNAMIC), *[None] * len(others))
    return torch.export.export(module, (x, *others), dynamic_shapes=(shapes,))


def in_function(opset):
    """A pad in a local function of this opset, and a Tanh after its call."""
    opsets = [helper.make_opsetid("", opset)]
    function = helper.make_function(
        "local", "Block", ["a", "p"], ["b"], [pad(["a", "p"], "b")], opsets
    )
    call = helper.make_node("Block", ["x", "pads"], ["z"], "call", domain="local")
    model = graph(
        [call, helper.make_node("Tanh", ["z"], ["y"])], [1, 2, 9], pads=[0, 0, 3, 0, 0, 0]
    )
    model.functions.append(function)
    model.opset_import.append(helper.make_opsetid("local", 1))
    return model

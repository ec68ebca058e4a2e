"""Imports a program to the Torch dialect, as torch-mlir's and IREE's import tools do."""

import re
import traceback
from typing import Any, Final

import onnx
from torch_mlir import fx
from torch_mlir.extras import onnx_importer
from torch_mlir.extras.fx_decomp_util import get_decomposition_table
from torch_mlir.extras.fx_importer import FxImporter

from padconform.lower.repaired_table import repaired_table
from padconform.lower.route import Route
from padconform.support import passes
from padconform.support.text import first_line
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome

PAD_FUNCTION: Final = re.compile(r"\.(pad|reflection_pad\dd)(\.default)?$")


def import_program(
    program: Any, context: Any, route: Route, keep_pads: bool = False, hooks: Any = None
) -> Any:
    """Import an exported program, which this mutates, with the decompositions that `route` picks.

    A route is a choice of importer, decompositions and passes. The repaired table is torch-mlir's,
    with padconform's corrected decomposition of the pad. `keep_pads` drops the pads from the table.
    """
    if route.by_turbine:
        # Given a module, `aot.export` decomposes it in this way. Given a program, it does not.
        aot = turbine_aot()
        return aot.export(program.run_decompositions(aot.current_aot_decompositions())).mlir_module
    table = get_decomposition_table() if route.decomposes else {}
    if route.repairs_table:
        table = repaired_table()
    if keep_pads:
        table = {op: rule for op, rule in table.items() if not PAD_FUNCTION.search(str(op))}
    importer = FxImporter(context=context, hooks=hooks)
    return fx.export_and_import(program, fx_importer=importer, decomposition_table=table)


def turbine_aot() -> Any:
    """Import iree-turbine, which is optional, and return its module `aot`."""
    try:
        from iree.turbine import aot
    except ImportError as error:
        why = f"iree-turbine cannot be imported, and `pip install iree-turbine` may help: {error}"
        raise Stopped(Outcome.SKIPPED, why) from None
    return aot


def import_onnx(model: onnx.ModelProto) -> Any:
    """Import an ONNX model into a new context, as a module whose function is `main`."""
    try:
        inferred = onnx.shape_inference.infer_shapes(model, data_prop=True)
        inferred.graph.name = "main"
        info = onnx_importer.ModelInfo(inferred)
        module = info.create_module(context=passes.new_context())
        onnx_importer.NodeImporter.define_function(info.main_graph, module.operation).import_all()
    except MemoryError:
        raise
    except Exception as error:
        message = f"import: {type(error).__name__}: {first_line(error)}"
        raise Stopped(Outcome.ERROR, message, traceback.format_exc()) from None
    return module

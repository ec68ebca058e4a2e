"""An ONNX graph, through torch-mlir's importer. Its `Pad` becomes PyTorch's reflection pad."""

from typing import Any

from padconform.lower.onnx_import import import_case
from padconform.lower.origin import whole_ops
from padconform.lower.route import Route
from padconform.lower.strategy import Strategy
from padconform.support import passes
from padconform.support.pipelines import ONNX_TO_TORCH_BACKEND
from padconform.values.case import Case
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped


class FromOnnx:
    import_arguments = ""
    pipeline = ONNX_TO_TORCH_BACKEND

    def serves(self, case: Case, strategy: Strategy) -> bool:
        return case.entry.is_onnx and not strategy.left_to_iree

    def torch_ir(self, case: Case) -> str:
        return import_case(case)

    def subjects(self, module: Any, case: Case, name: str, strategy: Strategy) -> list[Any]:
        if strategy.decompose:
            raise Stopped(Outcome.SKIPPED, "an ONNX import has no table of decompositions")
        if found := whole_ops(module, case):
            return found
        if strategy.build or case.op.is_identity:
            message = f"the import makes no op of it that {name} could lower"
            raise Stopped(Outcome.SKIPPED, message)
        return list(passes.walk(module.operation))


ROUTE: Route = FromOnnx()

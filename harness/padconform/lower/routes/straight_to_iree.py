"""Torch or ONNX IR, given to `iree-compile`, whose own copy of torch-mlir lowers it."""

from typing import Any

from padconform.lower.export import import_program
from padconform.lower.onnx_import import import_case
from padconform.lower.route import Route
from padconform.lower.strategy import Strategy
from padconform.values.case import Case


class StraightToIree:
    import_arguments = "decomposition_table={}"
    pipeline = ""

    def serves(self, case: Case, strategy: Strategy) -> bool:
        return strategy.left_to_iree

    def torch_ir(self, case: Case) -> str:
        return import_case(case) if case.entry.is_onnx else import_program(case, decompose=False)

    def subjects(self, module: Any, case: Case, name: str, strategy: Strategy) -> list[Any]:
        return []


ROUTE: Route = StraightToIree()

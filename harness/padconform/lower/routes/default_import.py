"""torch.export, imported as `fx.export_and_import` comes: its table turns a pad into gathers."""

from typing import Any

from padconform.lower.export import import_program
from padconform.lower.origin import whole_ops
from padconform.lower.route import Route
from padconform.lower.strategy import Strategy
from padconform.support import passes
from padconform.support.pipelines import TO_TORCH_BACKEND
from padconform.values.case import Case
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped


class DefaultImport:
    import_arguments = ""
    pipeline = TO_TORCH_BACKEND

    def serves(self, case: Case, strategy: Strategy) -> bool:
        return strategy.decompose and not case.entry.is_onnx

    def torch_ir(self, case: Case) -> str:
        return import_program(case, decompose=True)

    def subjects(self, module: Any, case: Case, name: str, strategy: Strategy) -> list[Any]:
        if not case.op.decomposes:
            raise Stopped(Outcome.SKIPPED, f"{name} has no form of {case.op.title}")
        if left := whole_ops(module, case):
            message = f"the default table leaves {left[0].name} to the generic strategy"
            raise Stopped(Outcome.SKIPPED, message)
        return list(passes.walk(module.operation))


ROUTE: Route = DefaultImport()

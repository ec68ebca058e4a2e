"""torch.export, imported with no decompositions, so that the op reaches a lowering whole."""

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


class Undecomposed:
    import_arguments = "decomposition_table={}"
    pipeline = TO_TORCH_BACKEND

    def serves(self, case: Case, strategy: Strategy) -> bool:
        return not (strategy.decompose or strategy.left_to_iree or case.entry.is_onnx)

    def torch_ir(self, case: Case) -> str:
        return import_program(case, decompose=False)

    def subjects(self, module: Any, case: Case, name: str, strategy: Strategy) -> list[Any]:
        if found := whole_ops(module, case):
            return found
        if case.op.is_identity:
            raise Stopped(Outcome.SKIPPED, f"torch-mlir folded the op away before {name} saw it")
        if not case.op.built_by:  # Then torch-mlir may lower it however it likes.
            return list(passes.walk(module.operation))
        message = f"the op was decomposed before it reached {name}"
        raise Stopped(Outcome.ERROR, message, str(module))


ROUTE: Route = Undecomposed()

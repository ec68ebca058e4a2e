"""torch.export, imported with no decompositions, so that the op reaches a lowering whole."""

from typing import Any

from padconform.lower.export import import_program
from padconform.lower.origin import whole_ops
from padconform.lower.route import Route
from padconform.lower.strategy import Strategy
from padconform.values.case import Case
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped


class Undecomposed:
    name = "decomposition_table={}"
    import_arguments = "decomposition_table={}"

    def serves(self, case: Case, strategy: Strategy) -> bool:
        return not strategy.decompose

    def torch_ir(self, case: Case) -> str:
        return import_program(case, decompose=False)

    def subjects(self, module: Any, case: Case, strategy: str) -> list[Any]:
        if found := whole_ops(module, case):
            return found
        if case.op.is_identity:
            raise Stopped(
                Outcome.SKIPPED, f"torch-mlir folded the op away before {strategy} saw it"
            )
        message = f"the op was decomposed before it reached {strategy}"
        raise Stopped(Outcome.ERROR, message, str(module))


ROUTE: Route = Undecomposed()

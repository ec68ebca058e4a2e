"""Proposes smaller versions of a linalg program. It runs in a child process, as MLIR may crash."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Final

from torch_mlir import ir

from padconform.support import passes
from padconform.triage.reduce_ir import Candidate, EditsApi
from padconform.values.stopped import Stopped

#: Changes `main` in place, given one of its ops. Returns whether it could.
Edit = Callable[[Any, Any], bool]
_RESOURCES: Final = "{-#"
_TERMINATORS: Final = ("yield", "return")


def _main(module: Any) -> Any:
    return ir.SymbolTable(module.operation)["main"]


def _update_signature(main: Any) -> None:
    body = main.entry_block
    types = (
        [value.type for value in group] for group in (body.arguments, body.operations[-1].operands)
    )
    main.attributes["function_type"] = ir.TypeAttr.get(ir.FunctionType.get(*types))


def _is_top_level_tensor(op: Any) -> bool:
    if op.parent.name != "func.func" or len(op.results) != 1:
        return False
    return isinstance(op.result.type, ir.RankedTensorType) and op.result.type.rank > 0


def _return_result(main: Any, op: Any) -> bool:
    """Make the op's result the function's result, which drops all that comes after it."""
    if not _is_top_level_tensor(op):
        return False
    main.entry_block.operations[-1].operands[0] = op.result
    _update_signature(main)
    return True


def _take_as_input(main: Any, op: Any) -> bool:
    """Make the op's result the function's input, which drops all that comes before it."""
    if not _is_top_level_tensor(op):
        return False
    body = main.entry_block
    op.result.replace_all_uses_with(body.add_argument(op.result.type, ir.Location.unknown()))
    _update_signature(main)
    passes.run(main.operation.parent, "cse")
    if list(body.arguments[0].uses):
        return False
    body.erase_argument(0)
    _update_signature(main)
    return True


def _bypass(main: Any, op: Any, operand: int) -> bool:
    """Replace the op's result with one of its operands, if their types match."""
    if len(op.results) != 1 or op.operands[operand].type != op.result.type:
        return False
    op.result.replace_all_uses_with(op.operands[operand])
    return True


def _erase(main: Any, op: Any) -> bool:
    """Erase an op that has no result, such as an assertion."""
    if len(op.results) or op.name.endswith(_TERMINATORS):
        return False
    op.erase()
    return True


def _keep_first_iteration(main: Any, op: Any) -> bool:
    if op.name != "scf.for":
        return False
    body, (start, _, _, *initial) = op.regions[0].blocks[0], op.operands
    for argument, value in zip(body.arguments, [start, *initial], strict=True):
        argument.replace_all_uses_with(value)
    *inner, terminator = body.operations
    for inner_op in inner:
        inner_op.move_before(op)
    for result, value in zip(op.results, terminator.operands, strict=True):
        result.replace_all_uses_with(value)
    op.erase()
    return True


def _printed(module: Any) -> str:
    """Print the function with no module round it, and any weights that it refers to."""
    function = _main(module).operation.get_asm(use_local_scope=True).strip()
    _, mark, resources = str(module).partition(_RESOURCES)
    return f"{function}\n\n{mark}{resources}" if mark else f"{function}\n"


def _edited(
    ir_text: str, op_index: int, edit: Edit, cleanup: str = "cse"
) -> tuple[int, str] | None:
    """Apply `edit` to one op, and return the new op count and IR; None if that fails."""
    # A context remembers the names of weights, and would rename them at each parse.
    context = passes.new_context() if _RESOURCES in ir_text else passes.shared_context()
    with context, ir.Location.unknown(), suppress(Stopped):
        module = passes.parse(ir_text)
        main = _main(module)
        if edit(main, list(passes.walk(main.operation))[op_index]):
            with passes.diagnosed():
                module.operation.verify()
            passes.run(module, cleanup)
            return sum(1 for _ in passes.walk(module.operation)), _printed(module)
    return None


class Service(EditsApi):
    """The edits. If a candidate takes a new input, its `head` computes that from the old one."""

    def tidy(self, text: str) -> str:
        with passes.new_context():
            return _printed(passes.parse(text))

    def unshared(self, text: str) -> str:
        with passes.new_context():
            module = passes.parse(text)
            for op in [op for op in passes.walk(module.operation) if op.name == "tensor.empty"]:
                for user, index in [(use.owner, use.operand_number) for use in op.result.uses]:
                    user.operands[index] = op.clone(ir.InsertionPoint(user)).result
            return str(module)

    def types(self, text: str) -> tuple[str, str]:
        with passes.new_context():
            signature = _main(passes.parse(text)).type
            return str(signature.inputs[0]), str(signature.results[0])

    def smaller(self, text: str) -> list[Candidate]:
        with passes.new_context():
            module = passes.parse(text)
            operand_counts = [len(op.operands) for op in passes.walk(_main(module).operation)]
        candidates: dict[tuple[int, str], Candidate] = {}
        if simplified := _edited(text, 0, lambda *_: True, "canonicalize,cse"):
            candidates[simplified] = Candidate(simplified[1])
        for op_index, count in enumerate(operand_counts):
            edits: list[Edit] = [_return_result, _take_as_input, _erase, _keep_first_iteration]
            edits += (partial(_bypass, operand=index) for index in range(count))
            for edit in edits:
                if not (edited := _edited(text, op_index, edit)):
                    continue
                head = _edited(text, op_index, _return_result) if edit is _take_as_input else None
                candidates.setdefault(edited, Candidate(edited[1], head[1] if head else ""))
        return [candidates[key] for key in sorted(candidates) if key[0] <= len(operand_counts)]

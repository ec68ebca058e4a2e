"""The public functions of a Torch-dialect module as a `Graph`, and parts of them as modules."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Final

from torch_mlir import ir
from torch_mlir.dialects import func

from padconform.lower.origin import name_of
from padconform.models.graph import Cut, Graph, Node, OpKind
from padconform.models.reading.torch_pads import constant_of, mode_of
from padconform.models.sites import REFLECT
from padconform.support import passes

PART: Final = "part"
_CALL: Final = "func.call"
_COARSE: Final = re.compile(r",(b?f16|!torch\.qu?int\d+)>")


def public_functions(module: Any) -> list[Any]:
    functions = (each for each in module.body.operations if each.operation.name == "func.func")
    return [
        each for each in functions if "sym_visibility" not in each.attributes and each.body.blocks
    ]


def body_of(function: Any) -> list[Any]:
    """Without its return."""
    return [each.operation for each in function.body.blocks[0].operations][:-1]


def _callee(operation: Any, module: Any) -> Any:
    if operation.name != _CALL:
        return None
    function = ir.SymbolTable(module.operation)[operation.attributes["callee"].value]
    return function if function.body.blocks else None


def expanded(operations: Iterable[Any], module: Any, within: Sequence[Any] = ()) -> Iterator[Any]:
    """In the order that inlining would give."""
    for each in (x for operation in operations for x in (operation, *passes.walk(operation))):
        yield each
        if (callee := _callee(each, module)) is not None and callee not in within:
            yield from expanded(body_of(callee), module, [*within, callee])


def reflections_of(operations: Iterable[Any], module: Any) -> list[Any]:
    return [each for each in expanded(operations, module) if mode_of(each) == REFLECT]


def _copy(operations: Iterable[Any], copies: dict[Any, Any]) -> None:
    """At the insertion point. `copies` has the value that stands for each, and grows."""
    for operation in operations:
        clone = operation.clone().operation
        for each in (clone, *passes.walk(clone)):
            for at, value in enumerate(each.operands):
                if value in copies:
                    each.operands[at] = copies[value]
        copies.update(zip(operation.results, clone.results, strict=True))


def inline_pads(module: Any) -> None:
    """Each call that leads to a reflection, unless it is recursive."""

    def can_go(operation: Any) -> bool:
        if (callee := _callee(operation, module)) is None or not reflections_of(
            [operation], module
        ):
            return False
        inside = (_callee(each, module) for each in expanded(body_of(callee), module))
        return len(callee.body.blocks) == 1 and not any(each == callee for each in inside if each)

    for function in public_functions(module):
        while call := next(filter(can_go, body_of(function)), None):
            callee = _callee(call, module)
            copies = dict(zip(callee.arguments, call.operands, strict=True))
            with ir.InsertionPoint(call):
                _copy(body_of(callee), copies)
            returned = list(callee.body.blocks[0].operations)[-1].operands
            for result, value in zip(call.results, returned, strict=True):
                result.replace_all_uses_with(copies[value])
            call.erase()


class TorchGraph:
    def __init__(self, module: Any, place: Callable[[Any], str]) -> None:
        self._module, self._functions = module, public_functions(module)
        self.operations = [each for function in self._functions for each in body_of(function)]
        arguments = [each for function in self._functions for each in function.arguments]
        values = [*arguments, *(value for each in self.operations for value in each.results)]
        self.values = {str(number): value for number, value in enumerate(values)}
        self._names = {value: name for name, value in self.values.items()}
        nodes, pads = [], 0
        for operation in self.operations:
            held = len(reflections_of([operation], module))
            nodes.append(self._node(operation, place(operation.location), range(pads, pads + held)))
            pads += held
        returns = (list(each.body.blocks[0].operations)[-1] for each in self._functions)
        outputs = self._named(value for each in returns for value in each.operands)
        self.graph = Graph(nodes, self._named(arguments), outputs)

    def _named(self, values: Iterable[Any]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._names[each] for each in values if each in self._names))

    def _node(self, operation: Any, layer: str, pads: range) -> Node:
        name, mode = name_of(operation), mode_of(operation)
        types = [str(each.type) for each in operation.results]
        holds = len(operation.regions) or name == _CALL
        draws = any(map(_draws, expanded([operation], self._module)))
        return Node(
            layer=layer,
            op=name,
            takes=self._named(
                x for each in (operation, *passes.walk(operation)) for x in each.operands
            ),
            gives=self._named(operation.results),
            kind=OpKind.RANDOM if draws else OpKind.HOLDS if holds else OpKind.of(name),
            tensors=bool(types) and all(each.startswith("!torch.vtensor") for each in types),
            pads=tuple(pads),
            mode=mode,
            amounts=self._named(list(operation.operands)[1:]) if "pad" in name.lower() else (),
            coarse=any(map(_COARSE.search, types)),
        )

    def part(self, cut: Cut) -> Any:
        """A module in the same context, with the function `PART`."""
        inputs, outputs = (
            [self.values[name] for name in names] for names in (cut.inputs, cut.outputs)
        )
        with self._module.context, ir.Location.unknown():
            part = ir.Module.create()
            with ir.InsertionPoint(part.body):
                made = func.FuncOp(PART, ([x.type for x in inputs], [x.type for x in outputs]))
                held = [self.operations[at] for at in cut.nodes]
                callees = (_callee(each, self._module) for each in expanded(held, self._module))
                for callee in {x.sym_name.value: x for x in callees if x is not None}.values():
                    callee.operation.clone().attributes["sym_visibility"] = ir.StringAttr.get(
                        "private"
                    )
            for name in self._functions[0].attributes:
                if name.startswith("torch."):
                    made.attributes[name] = self._functions[0].attributes[name]
            with ir.InsertionPoint(made.add_entry_block()):
                copies = dict(zip(inputs, made.arguments, strict=True))
                _copy(held, copies)
                func.ReturnOp([copies[each] for each in outputs])
        return part


def _draws(operation: Any) -> bool:
    trains = "dropout" in operation.name and constant_of(operation.operands[2]) is True
    return trains or OpKind.of(name_of(operation)) is OpKind.RANDOM

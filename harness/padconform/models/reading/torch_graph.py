"""Views a Torch-dialect module's public functions as a `Graph`, and cuts out its subgraphs.

A `Cut` selects a subgraph. A copying pad is a reflect, replicate or circular one.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from typing import Any, Final

from torch_mlir import ir
from torch_mlir.dialects import func

from padconform.diagnose.graph import Cut, Graph, Node, OpKind
from padconform.lower.origin import name_of
from padconform.lower.whole_module import public_functions
from padconform.models.reading.torch_pads import constant_of, mode_of
from padconform.rewrite.modes import COPYING
from padconform.support import passes

#: The name of the function that holds a subgraph that was cut out.
PART: Final = "part"
_CALL: Final = "func.call"
_LOW_PRECISION: Final = re.compile(r",(b?f16|!torch\.qu?int\d+)>")


def body_of(function: Any) -> list[Any]:
    """Return the ops of a function's entry block, without its return."""
    return [op.operation for op in function.body.blocks[0].operations][:-1]


def _callee(operation: Any, module: Any) -> Any:
    if operation.name != _CALL:
        return None
    function = ir.SymbolTable(module.operation)[operation.attributes["callee"].value]
    return function if function.body.blocks else None


def expanded(operations: Iterable[Any], module: Any, within: Sequence[Any] = ()) -> Iterator[Any]:
    """Yield these ops, their nested ops and their callees' ops, in inlining order."""
    for op in (inner for operation in operations for inner in (operation, *passes.walk(operation))):
        yield op
        if (callee := _callee(op, module)) is not None and callee not in within:
            yield from expanded(body_of(callee), module, [*within, callee])


def copying_pads_of(operations: Iterable[Any], module: Any) -> list[Any]:
    return [op for op in expanded(operations, module) if mode_of(op) in COPYING]


def _copy(operations: Iterable[Any], copies: dict[Any, Any]) -> None:
    """Clone ops at the insertion point, remapping values by `copies`, which gains the results."""
    for operation in operations:
        clone = operation.clone().operation
        for op in (clone, *passes.walk(clone)):
            for index, value in enumerate(op.operands):
                if value in copies:
                    op.operands[index] = copies[value]
        copies.update(zip(operation.results, clone.results, strict=True))


def inline_pads(module: Any) -> None:
    """Inline each call that leads to a copying pad, unless it is recursive."""

    def can_inline(operation: Any) -> bool:
        if (callee := _callee(operation, module)) is None or not copying_pads_of(
            [operation], module
        ):
            return False
        inside = (_callee(op, module) for op in expanded(body_of(callee), module))
        return len(callee.body.blocks) == 1 and not any(
            inner == callee for inner in inside if inner
        )

    for function in public_functions(module):
        while call := next(filter(can_inline, body_of(function)), None):
            callee = _callee(call, module)
            copies = dict(zip(callee.arguments, call.operands, strict=True))
            with ir.InsertionPoint(call):
                _copy(body_of(callee), copies)
            returned = list(callee.body.blocks[0].operations)[-1].operands
            for result, value in zip(call.results, returned, strict=True):
                result.replace_all_uses_with(copies[value])
            call.erase()


class TorchGraph:
    """A module's `Graph`. `place` turns an op's location into the name of its layer."""

    def __init__(self, module: Any, place: Callable[[Any], str]) -> None:
        self._module, self._functions = module, public_functions(module)
        self.operations = [op for function in self._functions for op in body_of(function)]
        arguments = [argument for function in self._functions for argument in function.arguments]
        values = [*arguments, *(value for op in self.operations for value in op.results)]
        self.values = {str(index): value for index, value in enumerate(values)}
        self._names = {value: name for name, value in self.values.items()}
        pad_indices = count()
        nodes = [self._node(op, place(op.location), pad_indices) for op in self.operations]
        returns = (list(function.body.blocks[0].operations)[-1] for function in self._functions)
        outputs = self._named(value for op in returns for value in op.operands)
        self.graph = Graph(nodes, self._named(arguments), outputs)

    def _named(self, values: Iterable[Any]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._names[value] for value in values if value in self._names))

    def _node(self, operation: Any, layer: str, pad_indices: Iterator[int]) -> Node:
        name, mode = name_of(operation), mode_of(operation)
        types = [str(result.type) for result in operation.results]
        has_body = len(operation.regions) or name == _CALL
        is_random = any(map(_is_random, expanded([operation], self._module)))
        return Node(
            layer=layer,
            op=name,
            operands=self._named(
                value for op in (operation, *passes.walk(operation)) for value in op.operands
            ),
            results=self._named(operation.results),
            kind=OpKind.RANDOM if is_random else OpKind.COMPOUND if has_body else OpKind.of(name),
            tensors=bool(types) and all(type_.startswith("!torch.vtensor") for type_ in types),
            pads=tuple(next(pad_indices) for _ in copying_pads_of([operation], self._module)),
            mode=mode,
            amounts=self._named(list(operation.operands)[1:]) if "pad" in name.lower() else (),
            low_precision=any(map(_LOW_PRECISION.search, types)),
        )

    def part(self, cut: Cut) -> Any:
        """Copy a subgraph into a new module in the same context, as the function `PART`."""
        inputs, outputs = (
            [self.values[name] for name in names] for names in (cut.inputs, cut.outputs)
        )
        with self._module.context, ir.Location.unknown():
            subgraph = ir.Module.create()
            with ir.InsertionPoint(subgraph.body):
                function = func.FuncOp(
                    PART, ([value.type for value in inputs], [value.type for value in outputs])
                )
                operations = [self.operations[index] for index in cut.nodes]
                callees = (_callee(op, self._module) for op in expanded(operations, self._module))
                for callee in {
                    callee.sym_name.value: callee for callee in callees if callee is not None
                }.values():
                    callee.operation.clone().attributes["sym_visibility"] = ir.StringAttr.get(
                        "private"
                    )
            for name in self._functions[0].attributes:
                if name.startswith("torch."):
                    function.attributes[name] = self._functions[0].attributes[name]
            with ir.InsertionPoint(function.add_entry_block()):
                copies = dict(zip(inputs, function.arguments, strict=True))
                _copy(operations, copies)
                func.ReturnOp([copies[value] for value in outputs])
        return subgraph


def _is_random(operation: Any) -> bool:
    trains = "dropout" in operation.name and constant_of(operation.operands[2]) is True
    return trains or OpKind.of(name_of(operation)) is OpKind.RANDOM

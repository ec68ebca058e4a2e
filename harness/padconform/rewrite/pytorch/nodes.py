"""Reading the nodes of an exported program, and adding new ones."""

import re
from pathlib import Path
from typing import Any, Final

import torch
from torch import fx

aten: Final = torch.ops.aten
#: An integer: itself where it is a constant, and otherwise an `fx.Proxy` of a node.
Size = Any

_FRAME: Final = re.compile(r'File "(.+?)", line (\d+)')
_META_KEYS: Final = ("stack_trace", "nn_module_stack", "custom")


def place_of(node: fx.Node) -> tuple[str, str]:
    """Return the innermost module's name (or the node's), and the user's line that made it."""
    modules = [path for path, _ in node.meta.get("nn_module_stack", {}).values()]
    frames = _FRAME.findall(node.meta.get("stack_trace") or "")
    lines = [f"{Path(file).name}:{line}" for file, line in frames if "/torch/" not in file]
    return (modules[-1] if modules else "") or node.name, lines[-1] if lines else ""


def layer_of(node: fx.Node) -> str:
    layer, line = place_of(node)
    return f"{layer} ({line})" if line else layer


def argument(node: Any, name: str) -> Any:
    declared = node.target._schema.arguments
    index = [parameter.name for parameter in declared].index(name)
    return (
        node.args[index]
        if index < len(node.args)
        else node.kwargs.get(name, declared[index].default_value)
    )


def value_of(operand: Any) -> Any:
    """Return the fake value of a node or a proxy. Anything else is returned as it is."""
    node = operand.node if isinstance(operand, fx.Proxy) else operand
    return node.meta.get("val") if isinstance(node, fx.Node) else node


def is_dynamic(size: Any) -> bool:
    return isinstance(size, torch.SymInt) and not size.node.expr.is_number


class Inserter(fx.proxy.GraphAppendingTracer):
    """Inserts nodes before a given one, in its layer. Arithmetic on a `Size` adds nodes too."""

    def __init__(self, before: fx.Node) -> None:
        super().__init__(before.graph)
        self._before = before

    def create_node(self, kind: str, target: Any, args: Any, kwargs: Any, *_: Any) -> fx.Node:
        with self.graph.inserting_before(self._before):
            node = self.graph.create_node(kind, target, args, kwargs)
        node.meta = {key: value for key, value in self._before.meta.items() if key in _META_KEYS}
        node.meta["torch_fn"] = (node.name, f"{type(target).__name__}.{target.__name__}")
        if not isinstance(target, torch._ops.OpOverload):
            node.meta["val"] = target(*map(value_of, args))
        return node

    def create_arg(self, a: Any) -> Any:
        return a if isinstance(a, fx.Node) else super().create_arg(a)

    def create_proxy(self, kind: str, target: Any, *args: Any, **kwargs: Any) -> Any:
        """Add a node, but return a constant as a Python value: a saved one would not import."""
        proxy = super().create_proxy(kind, target, *args, **kwargs)
        value = value_of(proxy)
        if isinstance(value, torch.SymBool) and not value.node.expr.free_symbols:
            return bool(value.node.expr)
        return int(value) if isinstance(value, torch.SymInt) and not is_dynamic(value) else proxy

    def call(self, value: Any, target: Any, *args: Any, **kwargs: Any) -> fx.Proxy:
        """Add a node whose result is like the fake `value`."""
        proxy: fx.Proxy = self.create_proxy("call_function", target, args, kwargs)
        proxy.node.meta["val"] = value
        return proxy

    def run(self, target: Any, *args: Any, **kwargs: Any) -> fx.Proxy:
        """Add a node, and run it on fake tensors to learn its result."""
        fakes = fx.node.map_aggregate(args, value_of)
        return self.call(target(*fakes, **kwargs), target, *args, **kwargs)

    def converted(self, x: fx.Proxy, dtype: torch.dtype) -> fx.Proxy:
        return x if value_of(x).dtype == dtype else self.run(aten._to_copy.default, x, dtype=dtype)

    def size(self, operand: Any) -> Size:
        """Convert a node or a number to a `Size`."""
        return self.proxy(operand) if is_dynamic(value_of(operand)) else int(value_of(operand))

    def sizes(self, x: fx.Proxy) -> list[Size]:
        return [self.size_of(x, axis) for axis in range(value_of(x).dim())]

    def size_of(self, x: fx.Proxy, axis: int) -> Size:
        size = value_of(x).shape[axis]
        return self.call(size, aten.sym_size.int, x, axis) if is_dynamic(size) else int(size)

    def require(self, condition: Any, message: str) -> None:
        if condition is not True:
            self.call(None, aten._assert_scalar.default, condition, message)


def erase_unused_scalars(graph: fx.Graph, among: set[fx.Node]) -> None:
    """Erase unused scalar nodes, since the importers stop at an unknown op even if it is dead."""
    for node in reversed(graph.nodes):
        is_number = isinstance(value_of(node), torch.SymInt | torch.SymFloat | torch.SymBool)
        binds_symbol = node.op == "placeholder" or "unbacked_bindings" in node.meta
        if node in among and is_number and not (node.users or binds_symbol):
            graph.erase_node(node)

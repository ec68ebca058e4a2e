"""Finds what in a torch.export program would run as Python code when it is loaded or called.

torch gives formulas to `sympify`, executes guards, looks up functions by name, and writes names
into the source of a module. Each kind of string may hold only what an export writes there.
"""

import ast
import json
import re
from collections.abc import Iterator
from typing import Any, Final

import sympy
import torch
from torch.utils._sympy import functions as torch_functions

_NUMBER_FUNCTIONS: Final = re.compile(
    r"_operator\.(getitem|eq|ne|l[et]|g[et]|neg|pos|abs|add|sub|mul|(floor|true)div|mod|pow"
    r"|and_|or_|xor|[lr]shift)|math\.(trunc|ceil|floor)|torch\._?sym_[a-z0-9]+"
    r"|torch\._functorch\.predispatch\.(_vmap_\w+|_\w+_batch_dim|lazy_load_decompositions)"
)
_CONTROL_FLOW: Final = re.compile(
    r"torch\.ops\.higher_order\.(cond|while_loop|map_impl|(associative_)?scan|out_dtype"
    r"|wrap_with_(autocast|set_grad_enabled)|invoke_subgraph|flex_attention|hints_wrapper"
    r"|with_effects|auto_functionalized(_v2)?)"
)
#: All tensor ops but those that read or write a file.
_TENSOR_OPS: Final = re.compile(
    r"torch\.ops\.(aten|prims|quantized|quantized_decomposed)\.(?!from_file|save|__dict__)\w+\.\w+"
)
_SYMPY_CALLS: Final = {
    *("Symbol", "Integer", "Rational", "Float", "Add", "Mul", "Pow", "Mod", "Max", "Min", "Abs"),
    *("floor", "ceiling", "And", "Or", "Not", "Piecewise", "ExprCondPair", "Eq", "Ne"),
    *("Equality", "Unequality", "LessThan", "GreaterThan", "StrictLessThan", "StrictGreaterThan"),
    *(
        name
        for name, kind in vars(torch_functions).items()
        if isinstance(kind, type) and issubclass(kind, sympy.Expr)
    ),
}
_SYMPY_NAMES: Final = re.compile(r"[a-z]{1,3}\d+|true|false|nan|zoo|(int_)?oo")
_SYMPY_TEXTS: Final = re.compile(r"[a-z]{1,3}\d+|[-+.e\d]+")
_GUARD_CALLS: Final = re.compile(
    r"max|min|abs|round|int|float|len|math\.[a-z]\w*|torch\._?sym_\w+"
    r"|L\[.*\.(size|stride|storage_offset|dim|ndimension|numel|is_integer)"
)
_ARITHMETIC: Final = (
    *(ast.Expression, ast.BinOp, ast.BoolOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.Tuple),
    *(ast.operator, ast.boolop, ast.unaryop, ast.cmpop, ast.keyword, ast.Load),
)
#: Text that cannot end the quotes that torch writes round it, nor reach Python's internals.
_SAFE_TEXT: Final = re.compile(r"""(?!(.*\.)?__\w+__(\.|$))[^'"\\\n\r\0]*""")
_IDENTIFIER: Final = re.compile(r"\w*")
_IDENTIFIER_KEYS: Final = ("name", "as_name", "forward_arg_names", "user_input_name")


def code_in(stored: Any, key: str = "", in_node: bool = False) -> Iterator[str]:
    """Describe each piece of a program's JSON that could run as code. `key` is its JSON key."""
    if isinstance(stored, list):
        for item in stored:
            yield from code_in(item, key, in_node)
    elif isinstance(stored, dict):
        for name, item in stored.items():
            yield from [] if _SAFE_TEXT.fullmatch(name) else [f"the name {name!r}"]
            if name != "metadata":  # Stack traces and the like, which are only shown.
                yield from code_in(item, name, name == "nodes" or (in_node and name != "graph"))
    elif isinstance(stored, str) and not _is_harmless(stored, key, in_node):
        yield f"the {key} {stored[:80]!r}"


def code_in_examples(examples: Any) -> Iterator[str]:
    """Describe each key or text of the example inputs that could break out of a guard."""
    if isinstance(examples, dict | list | tuple):
        for item in examples.items() if isinstance(examples, dict) else examples:
            yield from code_in_examples(item)
    elif isinstance(examples, str) and not _SAFE_TEXT.fullmatch(examples):
        yield f"the text {examples[:80]!r}"


def _is_harmless(text: str, key: str, in_node: bool) -> bool:
    try:
        if key in ("target", "as_operator"):
            return _is_safe_op(text)
        if key == "expr_str":
            return _is_safe_formula(text)
        if key == "guards_code":
            return _is_safe_guard(text)
        if key in ("in_spec", "out_spec"):
            return _is_safe_treespec(text, key)
    except (SyntaxError, ValueError, LookupError, TypeError):
        return False
    if in_node and key in ("as_string", "as_strings"):  # An op's argument, which torch quotes.
        return True
    return bool((_IDENTIFIER if key in _IDENTIFIER_KEYS else _SAFE_TEXT).fullmatch(text))


def _is_safe_op(name: str) -> bool:
    if _NUMBER_FUNCTIONS.fullmatch(name) or _CONTROL_FLOW.fullmatch(name):
        return True
    if not re.fullmatch(r"torch\.ops(\.\w+){3}", name):
        return False
    resolved: object = torch
    for part in name.split(".")[1:]:
        resolved = getattr(resolved, part, None)
    # An unknown op is accepted: it cannot run, and torch's own error on loading says more.
    return resolved is None or (
        isinstance(resolved, torch._ops.OpOverload) and bool(_TENSOR_OPS.fullmatch(name))
    )


def _is_safe_formula(text: str) -> bool:
    nodes = list(ast.walk(ast.parse(text, mode="eval")))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}

    def allowed(node: ast.AST) -> bool:
        if isinstance(node, ast.Name):
            return node.id in _SYMPY_CALLS or bool(_SYMPY_NAMES.fullmatch(node.id))
        if isinstance(node, ast.Constant) and isinstance(node.value, str | bytes):
            return isinstance(node.value, str) and bool(_SYMPY_TEXTS.fullmatch(node.value))
        return node not in called and isinstance(node, (ast.Call, ast.Constant, *_ARITHMETIC))

    return all(map(allowed, nodes))


def _is_safe_guard(text: str) -> bool:
    nodes = list(ast.walk(ast.parse(text, mode="eval")))
    keys = {node.slice for node in nodes if isinstance(node, ast.Subscript)}

    def allowed(node: ast.AST) -> bool:
        if isinstance(node, ast.Call):
            return bool(_GUARD_CALLS.fullmatch(ast.unparse(node.func)))
        if isinstance(node, ast.Attribute):
            return bool(re.fullmatch(r"(_sym_)?[a-zA-Z]\w*", node.attr))
        if isinstance(node, ast.Constant) and isinstance(node.value, str | bytes):
            return node in keys and bool(_SAFE_TEXT.fullmatch(str(node.value)))
        return isinstance(node, (ast.Name, ast.Subscript, ast.Constant, *_ARITHMETIC))

    return all(map(allowed, nodes)) and not re.search(r'["#\n\r\\]', text)


def _is_safe_treespec(text: str, key: str) -> bool:
    """Return whether a serialised pytree `TreeSpec` names no code, and has safe keys."""

    def is_safe(spec: Any) -> bool:
        context = spec["context"]
        if spec["type"] == "collections.defaultdict":
            if context["default_factory_module"] != "builtins":
                return False
            context = context["dict_context"]
        elif isinstance(context, str) and spec["type"] != "collections.namedtuple":
            context = json.loads(context)
        # torch imports the module of an enum. The keys of outputs are not written into code.
        if "__enum__" in json.dumps(context) or (
            key == "in_spec" and any(code_in_examples(context))
        ):
            return False
        return all(map(is_safe, spec["children_spec"]))

    if not text:
        return True
    root = json.loads(text)[1]
    keywords = root["children_spec"][1:2] if key == "in_spec" else []
    names = (name for spec in keywords for name in json.loads(spec["context"]) or ())
    return is_safe(root) and all(map(_IDENTIFIER.fullmatch, names))

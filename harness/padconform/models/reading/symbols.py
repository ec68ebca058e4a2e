"""Other sizes for the inputs of an exported program, whose dynamic sizes are formulas."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

import sympy

from padconform.values.op import Shape

#: What is added to each dynamic size of the example, for other sizes. Some keep a multiple.
_STEPS: Final = (1, 3, 5, 8, 16, 32, 64, 128, 256, -1, -2, -8, -16, -32, -64)


def shapes_near(
    example: Mapping[str, Shape], formulas: Mapping[str, Sequence[Any]], ranges: Mapping[Any, Any]
) -> list[dict[str, Shape]]:
    """Within each symbol's range. The program's own guards refuse any that break another rule."""
    equations = [
        formula - size
        for name, shape in example.items()
        for formula, size in zip(formulas[name], shape, strict=True)
        if not isinstance(formula, int)
    ]
    solved: dict[Any, Any] = next(iter(sympy.solve(equations, dict=True)), {}) if equations else {}
    batches = {sizes[0] for sizes in formulas.values() if len(sizes) > 1}

    def moved(symbol: Any, number: int, step: int) -> int:
        size = solved[symbol] + (step % 3 if symbol in batches else step * (1 + number % 2))
        if symbol in ranges:
            size = min(max(size, ranges[symbol].lower), ranges[symbol].upper)
        return max(int(size), 1)

    choices = ({x: moved(x, n, step) for n, x in enumerate(solved)} for step in _STEPS if solved)
    return [
        {
            name: tuple(int(sympy.sympify(size).subs(chosen)) for size in sizes)
            for name, sizes in formulas.items()
        }
        for chosen in choices
    ]

"""The input sizes that an exported program allows. Dynamic sizes are sympy formulas of symbols."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any, Final

import sympy
from torch.fx.experimental.symbolic_shapes import SYMPY_INTERP, SymExprPrinter

from padconform.generate.sweep import MAX_SWEEP_SHAPES, Reach
from padconform.values.op import Shape

#: Offsets from the example's dynamic sizes. Multiples of 8 keep divisibility constraints.
_SIZE_OFFSETS: Final = (1, 3, 5, 8, 16, 32, 64, 128, 256, -1, -2, -8, -16, -32, -64)
#: The most values of each symbol that are tried when listing the shapes to test a pad on.
_MAX_CANDIDATES: Final = 2**15
#: torch.export assumes that every size is at least this, but still runs on smaller ones.
_ASSUMED_MIN: Final = 2

Values = Mapping[Any, int]


@cache
def _compiled(formula: Any) -> Any:
    return compile(SymExprPrinter().doprint(sympy.sympify(formula)), "formula", "eval")


def value_at(formula: Any, values: Values) -> int:
    """Evaluate a formula as Python, since sympy's substitution is a thousand times slower."""
    return int(
        eval(
            _compiled(formula),
            dict(SYMPY_INTERP),
            {str(symbol): value for symbol, value in values.items()},
        )
    )


class Symbols:
    """Converts between input shapes and symbol values, within the program's constraints."""

    def __init__(
        self,
        formulas: Mapping[str, Sequence[Any]],
        ranges: Mapping[Any, Any],
        conditions: Sequence[Any],
        guards_hold: Callable[[Mapping[str, Shape]], bool],
    ) -> None:
        """Take each input's size `formulas`, and the `conditions` asserted at run time."""
        self._formulas, self._ranges = formulas, ranges
        self._conditions, self._guards_hold = conditions, guards_hold
        self._allowed: dict[Any, list[int]] = {}

    def solved(self, shapes: Mapping[str, Shape]) -> dict[Any, int]:
        """Return the value of each symbol that these shapes determine."""
        pairs = (
            pair for name in shapes for pair in zip(self._formulas[name], shapes[name], strict=True)
        )
        equations = [formula - size for formula, size in pairs if not isinstance(formula, int)]
        solution: dict[Any, Any] = next(iter(sympy.solve(equations, dict=True)), {})
        return {
            symbol: int(size)
            for symbol, size in solution.items()
            if size.is_integer and size.is_number
        }

    def shapes(self, values: Values) -> dict[str, Shape]:
        return {
            name: tuple(value_at(size, values) for size in sizes)
            for name, sizes in self._formulas.items()
        }

    def near(self, example: Values) -> list[dict[str, Shape]]:
        """Return shapes near the example's, with each symbol within its range.

        The program's guards refuse any that break another rule.
        """
        batches = {sizes[0] for sizes in self._formulas.values() if len(sizes) > 1}

        def moved(symbol: Any, index: int, offset: int) -> int:
            # A batch grows by at most 2. Alternate symbols move twice as far, so sizes differ.
            size = example[symbol] + (offset % 3 if symbol in batches else offset * (1 + index % 2))
            if symbol in self._ranges:
                size = min(max(size, self._ranges[symbol].lower), self._ranges[symbol].upper)
            return max(int(size), 1)

        choices = (
            {symbol: moved(symbol, index, offset) for index, symbol in enumerate(example)}
            for offset in _SIZE_OFFSETS
        )
        return list(map(self.shapes, choices)) if example else []

    def _values_of(self, symbol: Any, sample_values: Values) -> list[int]:
        """Return a symbol's smallest allowed values, with the others as in `sample_values`."""
        conditions = [
            condition
            for condition in self._conditions
            if symbol in condition.free_symbols <= sample_values.keys()
        ]

        def holds(value: int) -> bool:
            values = {**sample_values, symbol: value}
            asserted = all(value_at(condition, values) for condition in conditions)
            return asserted and self._guards_hold(self.shapes(values))

        if symbol not in self._allowed:
            lower = int(self._ranges[symbol].lower) if symbol in self._ranges else 1
            candidates = range(1 if lower <= _ASSUMED_MIN else lower, sample_values[symbol] + 1)[
                :_MAX_CANDIDATES
            ]
            self._allowed[symbol] = list(islice(filter(holds, candidates), MAX_SWEEP_SHAPES))
        return self._allowed[symbol]

    def reach(
        self, sizes: Sequence[Any], min_sizes: Sequence[int], sample_values: Values
    ) -> Reach | None:
        """Return the sizes that a pad's input can have, given the formula of each of its axes.

        Axes that share a symbol are grouped. Return None if any size from `min_sizes` up can occur.
        """
        groups: dict[tuple[int, ...], set[Any]] = {}
        for axis, size in enumerate(sizes):
            if isinstance(size, int):
                continue
            if not size.free_symbols <= sample_values.keys():  # It is data-dependent.
                return None
            joined = [axes for axes, symbols in groups.items() if symbols & size.free_symbols]
            symbols = size.free_symbols.union(*map(groups.pop, joined))
            groups[(*(other for axes in joined for other in axes), axis)] = symbols
        reachable = {}
        for axes, symbols in groups.items():
            varied = (
                {**sample_values, symbol: value}
                for symbol in symbols
                for value in self._values_of(symbol, sample_values)
            )
            reached = {tuple(value_at(sizes[axis], values) for axis in axes) for values in varied}
            reachable[axes] = sorted(shape for shape in reached if min(shape) > 0)

        def is_unconstrained(axes: tuple[int, ...], reached: list[Shape]) -> bool:
            every = range(max(min_sizes[axes[0]], _ASSUMED_MIN), max(reached, default=(0,))[0] + 1)
            return len(axes) == 1 and {(size,) for size in every} <= set(reached)

        return None if all(is_unconstrained(*group) for group in reachable.items()) else reachable

"""Parses the options that name one case, and expands them into cells.

A case is an op with its input. A cell is one test: a case under one strategy (lowering) and one
schedule (an MLIR transformation, such as tiling), on one backend.
"""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, make_dataclass
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Final, TypeVar, cast

import typer

from padconform.cells.tools import Tools
from padconform.execute.backend import Backend, load_backend
from padconform.generate import spelling
from padconform.ops import given_op, op_types
from padconform.runs.selection import Selection, split_commas
from padconform.session.flags import Flag
from padconform.session.options import Names, SelectOptions
from padconform.values.case import Case
from padconform.values.cell import BASELINE_STRATEGY, Cell
from padconform.values.errors import InputError
from padconform.values.op import Entry
from padconform.values.schedules import NO_SCHEDULE

T = TypeVar("T")

CellId = Annotated[
    str | None, typer.Argument(metavar="[ID]", help="A cell's or a case's id, in place of --shape.")
]
_MODEL_SUFFIXES: Final = (".pt2", ".pt", ".pth", ".onnx", ".mlir", ".mlirbc")
_ONE_CELL: Final = Selection(strategies=(BASELINE_STRATEGY,), backends=("iree-cpu",))


def _with_an_option_per_op(group: type[T]) -> type[T]:
    """Extend a dataclass of options with one for each registered op, such as --pad."""
    added = [
        (key, cast(Any, Annotated)[op.option_type | None, Flag(op.option_help)], None)
        for key, op in op_types().items()
    ]
    return make_dataclass(group.__name__, added, bases=(group,), frozen=True, kw_only=True)


@_with_an_option_per_op
@dataclass(frozen=True, kw_only=True)
class CaseOptions:
    shape: Annotated[str | None, Flag("The input: 2x4x5, '(2, 4, 5)' or [2,4,5].")] = None
    dtype: Annotated[str | None, Flag("f32 (the default), float16, torch.int8, ...")] = None
    dynamic: Annotated[bool, Flag("Compile once, and sweep up to --shape.")] = False
    entry: Annotated[
        str | None, Flag(f"How it is written: {', '.join(Entry)}. The first is the default.")
    ] = None
    before: Annotated[Names, Flag("An op before the pad; may repeat.")] = None
    after: Annotated[Names, Flag("An op after the pad; may repeat.")] = None

    def case(self) -> Case:
        op = given_op(self)
        if self.shape is None or op is None:
            raise InputError("give a cell's id, or a case such as --shape 2x4x5 --pad 1,2,3,1")
        return Case(
            spelling.parse_shape(self.shape),
            op,
            spelling.parse_dtype("f32" if self.dtype is None else self.dtype),
            self.dynamic,
            spelling.parse_entry(op.default_entry if self.entry is None else self.entry),
            split_commas(self.before, unique=False),
            split_commas(self.after, unique=False),
        )


def named_cells(
    id_text: str | None, options: CaseOptions, select: SelectOptions, defaults: Selection
) -> list[tuple[Cell, Backend]]:
    """Return the cells, with their backends, that the options or a cell's or case's id name."""
    if id_text and Path(id_text.strip()).suffix.lower() in _MODEL_SUFFIXES:
        raise InputError(
            f"that is a file, and no id. To check a model: padconform model {shlex.quote(id_text)}"
        )
    release = ""
    if id_text and "/" in id_text:
        cell = spelling.parse_cell(id_text)
        case, release = cell.case, cell.release
        defaults = Selection(
            strategies=(cell.strategy,), schedules=(cell.schedule,), backends=(cell.backend,)
        )
    else:
        case = spelling.parse_case(id_text.strip()) if id_text else options.case()
    if id_text and any(vars(options).values()):
        raise InputError("an id holds the whole case; give either it, or --shape and --pad")
    selection = Selection.from_options(
        select.strategy or defaults.strategies,
        select.schedule or defaults.schedules or [NO_SCHEDULE],
        select.backend or defaults.backends,
    )
    backends = list(map(load_backend, selection.backends))
    return [
        (Cell(case, strategy, schedule, backend.name, release), backend)
        for strategy, schedule, backend in product(
            selection.strategies, selection.schedules, backends
        )
    ]


def on_releases(cells: list[tuple[Cell, Backend]], tools: Tools) -> list[tuple[Cell, Backend]]:
    """Repeat each IREE cell for each --iree release, which overrides one in the cell's id."""

    def releases(cell: Cell, backend: Backend) -> Sequence[str]:
        if not backend.executor_type.uses_iree or tools.iree_compile:
            return [""]
        return tools.releases or [cell.release and (tools.iree or cell.release)]

    return [
        (cell.on(release), backend)
        for cell, backend in cells
        for release in releases(cell, backend)
    ]


def one_cell(text: str | None, options: CaseOptions, select: SelectOptions) -> tuple[Cell, Backend]:
    first, *others = named_cells(text, options, select, _ONE_CELL)
    if others:
        raise InputError("this command takes one strategy, one schedule and one backend")
    return first

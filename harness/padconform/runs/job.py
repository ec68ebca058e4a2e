"""A cell as a run asks for it."""

import msgspec

from padconform.values.cell import Cell
from padconform.values.result import Role


class Job(msgspec.Struct, frozen=True, array_like=True):
    cell: Cell
    #: The file that asked for the cell, without its suffix, and the name that it gave.
    suite: str
    name: str
    role: Role
    family: str = ""

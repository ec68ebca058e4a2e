"""One entry of a run's plan: a cell (a single test), with the suite that asked for it and why."""

import msgspec

from padconform.values.cell import Cell
from padconform.values.result import Role


class Job(msgspec.Struct, frozen=True, array_like=True):
    cell: Cell
    #: The stem of the suite file that asked for the test, and the label that it gave the test.
    suite: str
    name: str
    role: Role
    #: For a pad drawn as real models use it, the kind of model, such as "audio".
    family: str = ""

"""Imports with iree-turbine's `aot.export`, which is IREE's own frontend for PyTorch."""

from typing import Final

from padconform.lower.route import Route

MODULE: Final = "iree.turbine"
ROUTE = Route(
    id="turbine",
    name="iree-turbine",
    by_turbine=True,
    dialect="Torch",
    conversion="",  # No passes run on this route (a way to hand a program to IREE).
    has_faults_of="iree-importer",  # It shares that route's known faults: both give IREE Torch IR.
)
REWRITTEN = ROUTE.rewritten()  # The same, after `padconform.rewrite` has replaced the pads.

"""Imports with iree-turbine's `aot.export`, which is IREE's own frontend for PyTorch."""

from typing import Final

from padconform.lower.route import Route

MODULE: Final = "iree.turbine"
ROUTE = Route(
    id="turbine",
    name="iree-turbine",
    by_turbine=True,
    dialect="Torch",
    conversion="",
    has_faults_of="iree-importer",  # Both hand Torch IR straight to iree-compile.
)
REWRITTEN = ROUTE.rewritten()

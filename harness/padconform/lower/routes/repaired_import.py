"""torch-mlir's default import pipeline (route), with two pad fixes in its decomposition table."""

from dataclasses import replace

from padconform.lower.routes import default_import

ROUTE = replace(
    default_import.ROUTE,
    id="decomposed-repaired",
    name="default import with the decomposition repaired",
    repairs_table=True,
)

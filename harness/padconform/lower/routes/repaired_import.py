"""The default import, with two small changes to PyTorch's decomposition of the pad."""

from dataclasses import replace

from padconform.lower.routes import default_import

ROUTE = replace(
    default_import.ROUTE,
    id="decomposed-repaired",
    name="default import with the decomposition repaired",
    repairs_table=True,
)

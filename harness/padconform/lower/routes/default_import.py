"""What `fx.export_and_import` does by default: index tensors, and a gather per axis."""

from padconform.lower.route import Route

ROUTE = Route(
    id="decomposed",
    name="default import",
    decomposes=True,
    requires=frozenset({"linalg.generic", "tensor.extract"}),
)

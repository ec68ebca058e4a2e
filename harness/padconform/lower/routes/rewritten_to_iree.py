"""`padconform.rewrite`, and then `iree-compile` with its own copy of torch-mlir."""

from padconform.lower.routes import straight_to_iree

ROUTE = straight_to_iree.ROUTE.rewritten()

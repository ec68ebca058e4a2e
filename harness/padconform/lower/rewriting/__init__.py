"""A user's model with its reflection pads written otherwise: what `padconform.rewrite` does."""

import warnings


class RewriteError(ValueError):
    """A reflection pad would be left as it was. The message names its layer, and says why."""


def refusal(layer: str, why: str) -> RewriteError:
    return RewriteError(f"the reflection pad in {layer} cannot be rewritten: {why}")


def warn_of_grid_sample(layer: str) -> None:
    warnings.warn(
        f"{layer} samples a grid with reflection at its edges. That is no pad, so it stays as "
        "it is, and torch-mlir may take zeros for the reflected values.",
        stacklevel=2,
    )

"""No lowering of ours or of the installed torch-mlir: `iree-compile` gets the Torch dialect."""

from padconform.lower.strategy import Strategy

STRATEGY = Strategy(build=None, left_to_iree=True)

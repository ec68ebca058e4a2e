"""Bit-exact conformance of reflection padding, from PyTorch through torch-mlir to IREE.

The public Python API is `padconform.rewrite` and `padconform.extend`.
Every other module is internal.
"""

__version__ = "0.1.0"

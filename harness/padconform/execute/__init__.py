"""Compiles and runs linalg IR on IREE or MLIR's JIT. It knows nothing of padding or torch."""

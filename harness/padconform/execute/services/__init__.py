"""The code that imports IREE's runtime, MLIR or LLVM, and so runs in child processes."""

"""Files, processes, versions, text, and running MLIR's passes."""

"""Support code for the model formats. It imports the toolchain, so only the helper may use it."""

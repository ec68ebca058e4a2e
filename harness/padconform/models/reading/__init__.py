"""Support for the model formats. It imports the toolchain, so it is for the helper process."""

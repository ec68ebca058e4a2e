"""Support for `formats`. It imports the toolchain, so only the loading subprocess uses it."""

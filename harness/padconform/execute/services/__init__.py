"""The halves of the executors that import a toolchain, and so run in helper processes."""

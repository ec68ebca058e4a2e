"""Runs cells (single tests) on a toolchain, with shared lowering, retries and blame."""

"""Runs cells (single tests) on a toolchain, retries doubtful ones, and finds the step at fault."""

"""Suites and ids to cases, input tensors, and the eager oracle."""

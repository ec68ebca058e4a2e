"""Turns suite files and ids into cases (test programs), and computes their expected outputs."""

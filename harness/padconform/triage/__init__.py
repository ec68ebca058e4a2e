"""Turns a failing test into a bug report: reduces it, writes a reproducer, and bisects IREE."""

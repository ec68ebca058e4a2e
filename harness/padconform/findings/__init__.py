"""Findings, the entries for known faults: their file, and which failures each one explains."""

"""Whole runs: which cells they have, how they are stored and compared, and when they are red."""

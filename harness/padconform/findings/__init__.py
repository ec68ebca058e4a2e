"""Known faults: their file, and which failures each one covers."""

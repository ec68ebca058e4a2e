"""Injects faults on purpose, to measure whether padconform would catch them."""

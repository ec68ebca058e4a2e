"""Planted faults, to measure whether padconform would catch them."""

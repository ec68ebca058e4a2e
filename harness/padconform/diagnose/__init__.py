"""Finds why a program fails, by running it again with one thing changed or with ops cut away."""

"""Finds why a program fails, by trying it again with one thing changed: blame, controls, cuts."""

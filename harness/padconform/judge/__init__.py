"""Comparison, diagnosis and signatures."""

"""Compares outputs with eager PyTorch's, and classifies the failures."""

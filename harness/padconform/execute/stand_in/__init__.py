"""A stand-in for an NVIDIA or AMD GPU: its driver, and its kernels compiled for this processor."""

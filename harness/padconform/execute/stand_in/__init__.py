"""The stand-in: an NVIDIA or AMD GPU emulated by a C driver and kernels compiled for the CPU."""

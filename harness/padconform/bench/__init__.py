"""Measures what each way of lowering the pad costs, on the layers of real models."""

"""Proofs that a lowering is right for every shape, by z3."""

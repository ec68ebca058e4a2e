"""Lowers a case (an op with its input) to the IR that a backend compiles.

A route is a way to hand a program to IREE: an importer, its decompositions and its passes.
A strategy emits its own IR for the pad. A schedule then transforms that IR, for example by tiling.
"""

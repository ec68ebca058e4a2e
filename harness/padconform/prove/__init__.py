"""Proves with z3 that a lowering is right for every shape.

A proof has three claims: the values match eager's, no op accesses out of bounds, and the guards
(the IR's assertions) refuse exactly the inputs that eager refuses.
"""

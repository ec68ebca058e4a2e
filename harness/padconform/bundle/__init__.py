"""Bundles: folders of compiled tests, to be run on a machine that has no compilers."""

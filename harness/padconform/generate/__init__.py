"""Turns suites and ids into cases, and gets their expected outputs from eager."""

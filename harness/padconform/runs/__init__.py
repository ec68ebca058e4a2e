"""Plans, stores and compares runs of test suites, and decides when one is red (has failed)."""

"""The rewrite of an exported PyTorch program. It needs only torch."""

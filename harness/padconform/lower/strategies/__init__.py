"""One module per built-in strategy (a pad lowering), named after it and defining `STRATEGY`."""

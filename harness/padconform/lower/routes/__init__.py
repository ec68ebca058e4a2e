"""One module per route to the compiler, each with a `ROUTE`."""

"""One module per executor, each with an `EXECUTOR`; a backend file names the module."""

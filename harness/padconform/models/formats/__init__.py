"""One module for each kind of model file. They import the toolchain, so only the helper may."""

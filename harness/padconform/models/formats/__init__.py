"""One module for each kind of model file, with a `MODEL`. Only the helper may import them."""

"""One module per model format, each with a `MODEL`. Only the helper process may import them."""

"""One module per model format, each with a `MODEL`. Only the loading subprocess may import them."""

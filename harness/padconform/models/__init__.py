"""`padconform model`: the pads of a user's model, the model as a whole, and a fixed copy."""

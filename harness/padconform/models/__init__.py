"""`padconform model`: checks a user's model and its pads, and writes a fixed copy.

It checks the "copying" pads: reflection, replicate and circular. A pad's number is its index among
those, in the model's order.
"""

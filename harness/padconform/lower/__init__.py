"""A case to linalg IR: routes, strategies, and applying a schedule."""

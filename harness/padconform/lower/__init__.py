"""Lowers a case to linalg IR: the routes, the strategies, and applying a schedule."""

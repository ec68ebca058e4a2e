"""The two sides of a pytest run: workers run the tests, and the controller records results."""

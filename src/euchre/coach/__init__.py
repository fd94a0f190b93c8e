"""Hints and game review, as one stateless function from JSON to JSON."""

"""Trains the value networks, from which the coach gets its first figures."""

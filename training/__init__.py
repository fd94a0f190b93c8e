"""Trains the hard bot by self-play. See docs/training.md."""

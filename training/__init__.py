"""Trains the hard bot by self-play. See docs/contributors/training.md."""

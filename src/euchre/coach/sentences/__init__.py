"""Sentences on a hand."""

"""The version of the coach's figures."""

VERSION = 2
"""Raise it whenever the same move would get another grade, and run `python -m scripts.bot_marks`.

Devices then grade their games again, and leave the earlier grades out of the trend.
"""

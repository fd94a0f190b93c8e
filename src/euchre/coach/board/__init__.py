"""The analysis board: a position that somebody puts to the coach, by tapping, typing or a link."""

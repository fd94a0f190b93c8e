"""What stops a match."""


class BotError(Exception):
    """A bot could not start, crashed, hung or broke the rules. The text names it."""

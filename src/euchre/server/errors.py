class StartupError(Exception):
    """The server cannot start. The message says why, and what to do."""

"""A game against three bots as one pure function, so that a server or a browser can run it.

The device keeps the saved game. It sends it with each message to `answer`, and keeps the reply.
"""

from euchre.solo.dispatch import MAX_REQUEST_BYTES, answer
from euchre.solo.save import SAVE_VERSION

__all__ = ["MAX_REQUEST_BYTES", "SAVE_VERSION", "answer"]

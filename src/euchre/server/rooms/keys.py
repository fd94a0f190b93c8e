"""Turns a browser's secret token into hashes, which are all that the rest of the server sees."""

from base64 import urlsafe_b64encode
from hashlib import sha256

from euchre.refusals import RefusalError
from euchre.table import Role
from euchre.viewer import Key, Viewer

MIN_TOKEN_LENGTH, MAX_TOKEN_LENGTH = 22, 128


def key_for(token: str, role: Role) -> Key:
    """The key of a browser in one role.

    The role is hashed too, so a screen is never taken for the player who shares its token.
    """
    if not MIN_TOKEN_LENGTH <= len(token) <= MAX_TOKEN_LENGTH:
        raise RefusalError(
            "malformed", f"A token has from {MIN_TOKEN_LENGTH} to {MAX_TOKEN_LENGTH} characters."
        )
    return _digest(f"{role}:{token}")


def viewer_for(token: str, role: Role) -> Viewer:
    twin = key_for(token, "screen" if role == "phone" else "phone")
    return Viewer(key_for(token, role), twin, role == "screen")


def idempotency_key_for(key: Key, request_id: str) -> str:
    """The key by which a log recognises a command that is sent again.

    It includes the sender's key, so one browser's ids cannot void another's.
    """
    return _digest(f"{key}:{request_id}")


def _digest(text: str) -> str:
    # Both kinds of key are stored, so this can never change.
    return urlsafe_b64encode(sha256(text.encode()).digest()[:18]).decode()

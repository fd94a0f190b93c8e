"""The key that makes whoever types it a host. A device draws it, and a log has only its hash."""

from hashlib import sha256

KEY_LETTERS = 16
"""So many that the hash in a backup cannot be searched for its key."""


def letters_of(typed: str) -> str:
    """A key is the same in either case, and with any spaces or dashes."""
    return "".join(filter(str.isalpha, typed.upper()))


def key_hash(typed: str) -> str:
    # It is stored, so this can never change.
    return sha256(f"host key:{letters_of(typed)}".encode()).hexdigest()

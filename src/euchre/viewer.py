"""Who is looking at a room or a tournament, or sending it a command."""

from typing import NamedTuple, TypeAlias

Key: TypeAlias = str
"""A person's identity as a phone or as a screen: a hash of a token. It is never shown."""


class Viewer(NamedTuple):
    """One person, on a phone or on a big screen."""

    key: Key
    twin: Key | None = None
    """The same person's key in the other role, so that a phone cannot vouch for its screen."""
    is_screen: bool = False
    aliases: frozenset[Key] = frozenset()
    """The keys, in both roles, that their devices had before they were linked."""

    @property
    def keys(self) -> set[Key]:
        """Every key that is this person's."""
        return {self.key, self.twin or self.key, *self.aliases}

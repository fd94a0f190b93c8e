"""Who is looking at a room or a tournament, or sending it a command."""

from typing import NamedTuple, TypeAlias

Key: TypeAlias = str
"""A browser's identity as a phone or as a screen: a hash of its token. It is never shown."""


class Viewer(NamedTuple):
    """One browser, as a phone or as a big screen."""

    key: Key
    twin: Key | None = None
    """The same token's key in the other role, so that a phone cannot vouch for its own screen."""
    is_screen: bool = False

    @property
    def keys(self) -> set[Key]:
        """This browser's keys in both roles."""
        return {self.key, self.twin or self.key}

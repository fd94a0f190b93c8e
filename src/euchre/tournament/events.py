"""What happened in a tournament. This is a stored format: add to it, and never change a meaning.

Events are plain JSON. They hold secrets: never send one to a viewer. A table is known by its
number from 1, in the latest round unless the event names another.
"""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from euchre.tournament.setup import TournamentSetup, key_hash

EVENTS_VERSION = 2


class Keyed(TypedDict):
    """The host key is now the one with this hash, and no earlier one works."""

    type: Literal["keyed"]
    key_hash: str


class Configured(TypedDict):
    type: Literal["configured"]
    setup: TournamentSetup


class Hosted(TypedDict):
    type: Literal["hosted"]
    key: str


class Named(TypedDict):
    """Somebody `entered`, with no phone so far, or was `renamed`."""

    type: Literal["entered", "renamed"]
    entrant: int
    name: str


class Linked(TypedDict):
    """An entrant now has this phone, or none."""

    type: Literal["linked"]
    entrant: int
    key: str | None


class CameOrWent(TypedDict):
    """Only somebody who has been in no round is `struck` off the list."""

    type: Literal["left", "returned", "struck"]
    entrant: int


class Partnered(TypedDict):
    type: Literal["partnered"]
    entrant: int
    partner: int


class Claimed(TypedDict):
    type: Literal["claimed"]
    claim: int
    key: str
    entrant: int


class Answered(TypedDict):
    type: Literal["answered"]
    claim: int


class RoundStarted(TypedDict):
    type: Literal["round_started"]
    round: int
    tables: list[list[int]]
    on_phones: list[bool]
    byes: list[int]
    seed: str | None


class Staged(TypedDict):
    """The latest round's start was `undone`, or the tournament `finished` or `resumed`."""

    type: Literal["undone", "finished", "resumed"]


class Switched(TypedDict):
    """A table goes `to_cards` or `to_phones`, or its game is `left_to_bots` or found `damaged`."""

    type: Literal["to_cards", "to_phones", "left_to_bots", "damaged"]
    table: int


class Reported(TypedDict):
    type: Literal["reported"]
    table: int
    side: int
    points: list[int]
    loners: list[int]


class PlayedDeal(TypedDict):
    """A scored hand of a duplicate round."""

    deal: str
    """The same at every table that had these cards."""
    net: int
    """For seats 0 and 2."""


class Scored(TypedDict):
    """A second one for the same table is a correction."""

    type: Literal["scored"]
    round: int
    table: int
    points: list[int]
    loners: list[int]
    egn: NotRequired[str]
    deals: NotRequired[list[PlayedDeal]]


PeopleEvent: TypeAlias = Named | Linked | CameOrWent | Partnered | Claimed | Answered
RoundEvent: TypeAlias = RoundStarted | Staged | Switched | Reported | Scored
Event: TypeAlias = Keyed | Configured | Hosted | PeopleEvent | RoundEvent


def upgrade(events: list[Any], version: int) -> list[Event]:
    """The events of an earlier version, as this one would have written them."""
    return [_with_hashed_key(event) for event in events] if version < 2 else events


def _with_hashed_key(event: Any) -> Any:
    """Version 1 began with the key itself. What a save has in its place is for its reader."""
    match event:
        case {"type": "created", "host_key": str(key)}:
            return {"type": "keyed", "key_hash": key_hash(key)}
    return event

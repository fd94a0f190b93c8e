"""Every way in which a table or its server says no. A refusal changes nothing."""

from typing import Literal, TypeAlias

from euchre.rules import EuchreError

RefusalCode: TypeAlias = Literal[
    # From the table.
    "malformed",
    "illegal",
    "stale",
    "out_of_turn",
    "not_allowed",
    "not_now",
    "seat_taken",
    "bad_name",
    "name_taken",
    "room_full",
    # From the server.
    "no_such_room",
    "room_damaged",
    "too_fast",
    "server_busy",
    "not_saved",
    "outdated",
]


class RefusalError(EuchreError):
    def __init__(self, code: RefusalCode, message: str) -> None:
        super().__init__(message)
        self.code: RefusalCode = code

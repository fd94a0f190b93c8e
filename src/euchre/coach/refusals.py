"""Why a request that has the right shape can still be refused."""

from typing import Literal

from euchre.rules import EuchreError, ParseError, quoted


class RefusedError(EuchreError):
    def __init__(self, reason: Literal["bad_position", "not_gradable"], message: str) -> None:
        super().__init__(message)
        self.reason = reason


def check_range(value: float | None, name: str, low: int, high: int) -> None:
    if value is not None and not low <= value <= high:
        raise ParseError(f"{name} must be from {low} to {high}, not {quoted(value)}")

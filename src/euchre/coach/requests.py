"""Checked values out of a request that anyone may have written."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias, TypeVar

from euchre.rules import SEATS, EuchreError, Seat, quoted

Request: TypeAlias = Mapping[str, Any]
T = TypeVar("T")

_KINDS = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a whole number",
    bool: "true or false",
}


class RefusedError(EuchreError):
    def __init__(
        self, reason: Literal["malformed", "bad_position", "not_gradable"], message: str
    ) -> None:
        super().__init__(message)
        self.reason = reason


def malformed(name: str, should_be: str, value: object) -> RefusedError:
    return RefusedError("malformed", f"{name} must be {should_be}, not {quoted(value)}")


def checked(value: object, name: str, kind: type[T]) -> T:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise malformed(name, _KINDS[kind], value)
    return value


def field(request: Request, name: str, kind: type[T]) -> T:
    return checked(request.get(name), name, kind)


def short_list(value: object, name: str, limit: int) -> list[Any]:
    if not isinstance(value, list) or len(value) > limit:
        raise malformed(name, f"a list of at most {limit}", value)
    return value


def seat_field(request: Request, name: str) -> Seat:
    seat = field(request, name, int)
    if seat not in SEATS:
        raise malformed(name, "a seat from 0 to 3", seat)
    return seat


def number(value: object, name: str, low: float, high: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise malformed(name, f"a number from {low} to {high}", value)
    return value

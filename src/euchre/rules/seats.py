"""Seats and sides. Seats 0 to 3 run clockwise. Side 0 is seats 0 and 2, and side 1 is 1 and 3."""

from typing import TypeAlias

Seat: TypeAlias = int
Side: TypeAlias = int
BySide: TypeAlias = tuple[int, int]
"""A number for each side, such as a score."""

SEATS = (0, 1, 2, 3)


def left_of(seat: Seat) -> Seat:
    return (seat + 1) % 4


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % 4


def side_of(seat: Seat) -> Side:
    return seat % 2

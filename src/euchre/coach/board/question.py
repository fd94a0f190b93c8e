"""A question for the coach: one hand as somebody remembers it, from seat 0."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Literal, TypeAlias

from euchre.analysis.forgotten import Forgotten
from euchre.analysis.stakes import LONGEST_RACE
from euchre.coach.board.messages import BoardPosition
from euchre.notation.bot_protocol import read_hands_left, read_score
from euchre.rules import (
    HAND_SIZE,
    SEATS,
    SUITS,
    USUAL,
    BySide,
    Card,
    Options,
    ParseError,
    Seat,
)

Place: TypeAlias = Literal[1, 2, 3, 4]
"""A place in the bidding: 1 is on the dealer's left, and 4 deals."""

YOU = 0
NAMES = ("You", "Left", "Partner", "Right")
PLACES: tuple[Place, ...] = (1, 2, 3, 4)
MOST_MOVES = 60
"""The longest hand has about 40."""

FORGOTTEN = Forgotten()
_FORGOTTEN = {str(card): card for card in (FORGOTTEN, *map(Forgotten, SUITS))}


def recalled_card(text: str) -> Card | Forgotten:
    """The card that `text` names, which may be a forgotten one."""
    return _FORGOTTEN.get(text) or Card(text)


@dataclass(frozen=True)
class Question:
    """A hand, with its moves so far. Everything but the moves is checked as it is made."""

    hand: tuple[Card | Forgotten, ...]
    """As it was dealt."""
    upcard: Card
    place: Place = 1
    moves: tuple[str, ...] | None = None
    """None stands for a pass from everyone before the first turn."""
    score: BySide | None = (0, 0)
    """None if the hand is played for its points alone."""
    hands_left: int | None = None
    options: Options = USUAL
    timid: bool = False
    """Whether the other three need better cards to call than the hard bot does."""

    def __post_init__(self) -> None:
        if len(self.hand) != HAND_SIZE:
            raise ParseError(f"a hand is dealt {HAND_SIZE} cards, not {len(self.hand)}")
        if any(isinstance(card, Forgotten) and card.suit for card in self.hand):
            raise ParseError("a forgotten card of your own is a plain X, with no suit")
        named = [card for card in self.hand if isinstance(card, Card)]
        for card, times in Counter([*named, self.upcard]).items():
            if card not in self.options.deck:
                raise ParseError(not_in_the_deck(card, self.options))
            if times > 1:
                where = "in your hand twice" if named.count(card) > 1 else "the upcard too"
                raise ParseError(f"{card.label} is {where}")
        if len(self.moves or ()) > MOST_MOVES:
            raise ParseError(f"a hand can have up to {MOST_MOVES} moves")
        if self.score is not None:
            checked_score([*self.score], self.options)
        object.__setattr__(self, "hands_left", read_hands_left(self.hands_left, self.options))

    @property
    def dealer(self) -> Seat:
        return (YOU - self.place) % len(SEATS)

    @classmethod
    def of(cls, position: BoardPosition) -> Question:
        """The question on a board. Raises `ParseError` if it is unfinished or impossible."""
        if position["upcard"] is None:
            raise ParseError("the upcard is missing")
        options = Options.from_dict(position["rules"])
        score, moves = position["score"], position["moves"]
        return cls(
            tuple(map(recalled_card, position["hand"])),
            Card(position["upcard"]),
            position["seat"],
            None if moves is None else tuple(moves),
            None if score is None else checked_score(score, options),
            position["hands_left"],
            options,
            position["timid"],
        )

    def to_position(self) -> BoardPosition:
        return {
            "hand": [str(card) for card in self.hand],
            "upcard": str(self.upcard),
            "seat": self.place,
            "score": None if self.score is None else [*self.score],
            "hands_left": self.hands_left,
            "rules": self.options.changes(),
            "moves": None if self.moves is None else [*self.moves],
            "timid": self.timid,
        }


def not_in_the_deck(card: Card, options: Options) -> str:
    return f"{card.label} is not among this game’s {len(options.deck)} cards"


def checked_score(score: list[int], options: Options) -> BySide:
    """A score from which play can go on. A review shifts that of a very long race below nought."""
    is_a_race = not (options.hands or options.win_by_two)
    needs = [options.target - points for points in score]
    if is_a_race and len(needs) == 2 and 1 <= min(needs) <= max(needs) <= LONGEST_RACE:
        return score[0], score[1]
    return read_score(score, options)

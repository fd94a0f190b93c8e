"""The JSON of the analysis board. Whoever asks sits in seat 0, and lists by side have theirs first.

A move is an action of the bot protocol, or one of the board's own: `X` is a forgotten card and `XS`
a forgotten spade, `take JH` names a card that a swap took, and `won left` says who took a trick.
"""

from typing import Literal, NotRequired, TypedDict

from euchre.coach.messages import Depth, HandRecord
from euchre.play.views import BidView, HandView, HeldCard, SeatingView, SeatNumber
from euchre.rules import GameOptions, OptionChanges, Suit


class BoardPosition(TypedDict):
    """What has been put on the board so far."""

    hand: list[str]
    """As it was dealt: up to five cards."""
    upcard: str | None
    seat: Literal[1, 2, 3, 4]
    """The place in the bidding. The dealer is 4."""
    score: list[int] | None
    """Null if the hand is played for its points alone."""
    hands_left: int | None
    rules: OptionChanges
    moves: list[str] | None
    """Null stands for a pass from everyone before the first turn."""
    timid: bool


class RecordedStep(TypedDict):
    """A moment in a review, and the seat from which to see it."""

    record: HandRecord
    step: int
    seat: SeatNumber


class BoardRequest(TypedDict):
    """Asks to lay out a `position`, a `link` or a `recorded` step. With none, it is empty."""

    type: Literal["board"]
    position: NotRequired[BoardPosition]
    link: NotRequired[str]
    recorded: NotRequired[RecordedStep]


class AskRequest(Depth):
    """Asks for a hint at a position of the board."""

    type: Literal["ask"]
    position: BoardPosition


class BoardCard(TypedDict):
    """A card of the deck that may be tapped next."""

    card: str
    move: str


class BoardButton(TypedDict):
    """Something else that may be tapped next, and the moves that it adds."""

    label: str
    moves: list[str]
    suit: NotRequired[Suit]
    """That of a forgotten card, to be drawn after the label."""


class BoardEntry(TypedDict):
    """One move of the hand so far."""

    seat: int
    words: str
    before: int
    """How many moves to keep, to make this one again."""
    won: bool


class BoardLine(TypedDict):
    """The bidding, or one trick."""

    title: str
    entries: list[BoardEntry]


class BoardTable(TypedDict):
    """The table after the last move, and what may be tapped next."""

    view: HandView
    """A forgotten card in its trick is an empty string."""
    phase: Literal["bidding", "discard", "play", "hand-over"]
    names: list[str]
    seats: list[SeatingView]
    moves: list[str]
    caption: str
    """The seat, the score, and whatever else is unusual, in words."""
    lines: list[BoardLine]
    held: list[HeldCard]
    prompt: str
    bids: list[BidView]
    cards: list[BoardCard]
    buttons: list[BoardButton]
    unanswered: str | None
    """Why the coach has nothing to say yet, or null if it has."""
    quick: bool
    """Whether asking without `full` names the best action at once."""
    playable: bool
    """Whether the hand can be played out from here."""
    in_seat: dict[str, list[str] | None]
    """The moves that put the same question from each place in the bidding."""
    second_round: list[str] | None
    """The moves by which everyone passes until the turn comes round again, if they can."""


class BoardReply(TypedDict):
    """A position laid out. Whatever in it was impossible has been taken off."""

    type: Literal["board"]
    position: BoardPosition
    problem: str | None
    """What was taken off, and why."""
    options: GameOptions
    deck: list[list[str]]
    """By suit, the highest first. The joker has a row to itself."""
    hand_size: int
    scores: list[int]
    """Those to offer for each side."""
    table: BoardTable | None
    """Null until the hand and the upcard are there."""
    links: list[str]
    """The query of its link: with the answer shown, and hidden. Empty without a table."""
    hidden: bool
    """Whether the link that was opened hides the answer."""

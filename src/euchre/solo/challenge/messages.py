"""The JSON of a challenge. Once begun it is a solo game, and moves by solo's own requests."""

from typing import Literal, NotRequired, TypedDict

from euchre.bots import Level
from euchre.play.views import SeatNumber
from euchre.rules import GameOptions, OptionChanges
from euchre.solo.messages import SoloTempo


class ChallengeRequest(TypedDict):
    """It names a `day` or a `link`. `take_up` begins it, and `describe` only says what it is."""

    type: Literal["describe", "take_up"]
    day: NotRequired[str]
    link: NotRequired[str]
    tempo: NotRequired[SoloTempo]


class ChallengeCover(TypedDict):
    type: Literal["cover"]
    key: str
    """The same however the link was dressed, and whoever sent these cards."""
    options: GameOptions
    opponents: Level
    partner: Level
    their_score: list[int] | None
    deals: int
    """How many it holds. A game to a score may outlast them."""


class SentHand(TypedDict):
    dealer: SeatNumber
    hands: list[list[str]]
    upcard: str
    buried: list[str]


class LinkRequest(TypedDict):
    """One hand, or a whole game's, as they were played from `seat`."""

    type: Literal["make_link"]
    hands: list[SentHand]
    whole_game: bool
    rules: OptionChanges
    seat: SeatNumber
    score: list[int]
    """By side."""
    opponents: Level
    partner: Level


class LinkReply(TypedDict):
    type: Literal["link"]
    link: str

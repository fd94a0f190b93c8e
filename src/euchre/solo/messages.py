"""The JSON that `euchre.solo.answer` takes and gives. The player is always in seat 0."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from euchre.bots import Level
from euchre.play import Pace
from euchre.play.summary import SeatSummary
from euchre.play.views import ResultView, SeatNumber
from euchre.refusals import Refused
from euchre.rules import OptionChanges
from euchre.table import View


class SoloSetup(TypedDict):
    """What the player chose before the game."""

    options: OptionChanges
    opponents: Level
    partner: Level


class SoloSave(TypedDict):
    """A game in play, as the device keeps it. It records outcomes, not seeds.

    It is a stored format: add to it, and never change a meaning.
    """

    version: int
    setup: SoloSetup
    first_dealer: SeatNumber
    deals: list[str]
    """Each is `Deal.cards`, with spaces between. An undone deal stays, to be dealt again."""
    actions: list[list[str]]
    """The actions of each hand that has begun."""
    moment: Literal["playing", "trick-showing", "game-over"]
    assisted: bool
    """Whether the player has had a hint or an undo."""
    played_for_you: NotRequired[list[list[int]]]
    """Each of the player's actions that they did not choose, as its two indices in `actions`."""
    challenge: NotRequired[bool]
    """Its deals were set beforehand. It has no hints and no undo."""
    mended_medium: NotRequired[bool]
    """In a challenge: a medium bot plays as it does today, and not as in release 2.0.0."""
    counts_thrown_in: NotRequired[bool]
    """A hand that nobody bids is not dealt again, since the sender had no such deal."""


class SoloTempo(TypedDict, total=False):
    """The player's preferences, which may change at any move."""

    pace: Pace
    auto_finish: bool
    """Whether to play the player's cards once they are sure to win every trick that is left."""


class SoloStartRequest(TypedDict):
    type: Literal["start"]
    setup: SoloSetup
    tempo: NotRequired[SoloTempo]


class SoloActRequest(TypedDict):
    type: Literal["act"]
    save: Any
    action: str
    tempo: NotRequired[SoloTempo]


class SoloStepRequest(TypedDict):
    """A request that needs only the save.

    `look` changes nothing, `advance` does what is due, `undo` takes back the player's last move,
    `skip` goes to the hand's result, and `assist` notes that a hint was taken.
    """

    type: Literal["look", "advance", "undo", "skip", "assist"]
    save: Any
    """A `SoloSave`, of this release or an earlier one."""
    tempo: NotRequired[SoloTempo]


class Exchange(TypedDict):
    """The cards that a seat came by in going under or as a gift, and those that it put away."""

    kind: Literal["swap", "gift"]
    seat: int
    gained: list[str]
    lost: list[str]


class OpenHand(TypedDict):
    """A finished hand as it was dealt, face up."""

    number: int
    dealer: int
    hands: list[list[str]]
    upcard: str
    buried: list[str]
    discard: str | None
    left_bower: str | None
    result: ResultView
    exchanges: list[Exchange]


class GameSummary(SeatSummary):
    """A finished solo game, as the device's history keeps it. A stored format."""

    egn: str
    opponents: Level
    partner: Level
    assisted: bool


class ChallengeResult(TypedDict):
    """How the player did in a challenge, beside the hard bot. A stored format.

    Scores have the player's side first. Nets are that side's points less the other's, hand by hand.
    """

    score: list[int]
    nets: list[int]
    hard_score: list[int]
    hard_nets: list[int]
    bots: str
    """Which version of the hard bot played."""


class SoloState(TypedDict):
    """The game after a request, and what the player may do next."""

    type: Literal["state"]
    save: SoloSave
    view: View
    due_ms: int | None
    """How long to show this view before sending `advance`. Null if it waits for the player."""
    is_last_hand: bool
    """The hand on the table has won the game."""
    can_undo: bool
    can_skip: bool
    """The player is sitting out, or the tricks that are left cannot change the points."""
    finishing: bool
    """The player's cards are being played for them, as they cannot lose a trick."""
    last_hand: OpenHand | None
    """The latest hand whose result has been shown."""
    decided: GameSummary | None
    """The summary, from the card that decides the game, which is when the device counts it."""
    summary: GameSummary | None
    """The same, but only once the game's ending is showing."""
    challenge: NotRequired[ChallengeResult]
    """With `decided`, if the game is a challenge."""


SoloRequest: TypeAlias = SoloStartRequest | SoloActRequest | SoloStepRequest
SoloReply: TypeAlias = SoloState | Refused

"""The shape of what a screen is shown. Lists by side have seats 0 and 2 first."""

from typing import Literal, TypeAlias, TypedDict

from euchre.bots import Level
from euchre.coach.messages import HintPosition
from euchre.rules import Outcome, Reason, Suit
from euchre.table.settings import Clock, GameOptions, Pace

TablePhase: TypeAlias = Literal["lobby", "bidding", "discard", "play", "hand-over", "game-over"]


class BidView(TypedDict):
    action: str
    kind: Literal["pass", "order", "pick_up", "call"]
    """`pick_up` is the dealer's own order."""
    suit: Suit | None
    alone: bool
    round: Literal[1, 2]


class PlayerView(TypedDict):
    """One seat. An `empty` one has the name of the bot that Start would put there."""

    name: str
    kind: Literal["empty", "person", "bot"]
    member: int | None
    level: Level
    away: bool
    stand_in: bool
    """A bot is playing for this person."""
    replaceable: bool
    """The others may let a bot stand in."""


class WatcherView(TypedDict):
    member: int
    name: str


class RequestView(TypedDict):
    """Somebody called `name` says that `seat` is theirs. With neither, a screen wants control."""

    id: int
    name: str | None
    seat: int | None


class PlayView(TypedDict):
    seat: int
    card: str
    counts_as: Suit | None
    """Trump, for the left bower alone."""


class TrickView(TypedDict):
    plays: list[PlayView]
    led: Suit
    winner: int | None
    """Set once the trick is full."""


class ResultView(TypedDict):
    """How a hand ended. One that was thrown in has no maker and no trump."""

    outcome: Outcome
    maker: int | None
    trump: Suit | None
    alone: bool
    tricks: list[int]
    points: list[int]
    score: list[int]
    """After this hand."""


class HandView(TypedDict):
    number: int
    """From 1."""
    dealer: int
    turn: int | None
    """Nobody, while a full trick or a result is showing."""
    upcard: str
    upcard_state: Literal["up", "picked_up", "turned_down", "left"]
    """`left` in the kitty: it was ordered by a loner whose partner dealt."""
    stuck: bool
    bids: list[BidView | None]
    """Each seat's latest, until the first lead. The seat that is bidding has none."""
    trump: Suit | None
    maker: int | None
    alone: bool
    sitting_out: int | None
    cards: list[int]
    """How many each seat holds."""
    trick: TrickView | None
    last_trick: TrickView | None
    """The one swept last."""
    tricks: list[int]
    """By side, counting a full trick that is still showing."""
    result: ResultView | None


class Cue(TypedDict):
    """What brought the table to this `step`. It only drives animation, sound and narration.

    `seat` is the dealer, the mover, or for `swept` and `scored` the last trick's winner.
    `scored` stands in for the fifth trick's `swept`, and `thrown_in` for the eighth pass.
    """

    kind: Literal["dealt", "bid", "discarded", "played", "swept", "scored", "thrown_in", "ended"]
    seat: int


class PlayedGameView(TypedDict):
    names: list[str]
    score: list[int]
    winner: int


class TallyLine(TypedDict):
    name: str
    won: int
    played: int


class EndingView(TypedDict):
    winner: int
    names: list[str]
    """By seat, as the game ended: people may have changed seats since."""
    hands: list[ResultView]


class EveningView(TypedDict):
    games: list[PlayedGameView]
    """The latest few, oldest first."""
    tally: list[TallyLine]
    """Most wins first."""


class TableView(TypedDict):
    """What everyone sees."""

    phase: TablePhase
    step: int
    cue: Cue | None
    options: GameOptions
    hints: bool
    pace: Pace
    clock: Clock
    seats: list[PlayerView]
    watchers: list[WatcherView]
    """Those who are connected."""
    leader: int | None
    """The member whose phone has control."""
    requests: list[RequestView]
    games_played: int
    score: list[int]
    hand: HandView | None
    """None in the lobby."""
    ending: EndingView | None
    """Only in `game-over`."""
    evening: EveningView | None
    """Only between games."""


class HeldCard(TypedDict):
    """In the first round of bidding, `trump` and `bower` take the upcard's suit as trump."""

    card: str
    trump: bool
    bower: Literal["right", "left"] | None
    action: str | None
    """The play or discard, if it is legal now."""
    refusal: Reason | None
    """Why it cannot be played, when it is your turn to play."""


class OwnView(TypedDict):
    """What only this viewer sees."""

    member: int | None
    """None for a screen, and for a phone that has not joined."""
    name: str | None
    seat: int | None
    control: bool
    has_a_say: bool
    """May answer requests, seat a stand-in and call a rematch."""
    request: int | None
    """This viewer's own open request."""
    cards: list[HeldCard]
    """In the order to show them."""
    bids: list[BidView]
    """Those that are legal now."""
    discard: str | None
    position: HintPosition | None
    """What to send the coach for a hint: on your turn, when hints are on."""


class View(TypedDict):
    table: TableView
    you: OwnView

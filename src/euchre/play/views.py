"""The shape of what a screen is shown of a game. Lists by side have seats 0 and 2 first."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from euchre.rules import Outcome, Reason, Seat, Suit, Trump, partner_of, side_of

SeatNumber: TypeAlias = Literal[0, 1, 2, 3]
"""A seat as a message gives it, so that `conform` refuses any other number."""
Pace: TypeAlias = Literal["relaxed", "normal", "quick"]
TablePhase: TypeAlias = Literal["lobby", "bidding", "discard", "play", "hand-over", "game-over"]
Sentence: TypeAlias = str
"""A sentence with gaps for players, which each screen fills with their names or with "you".

`{1}` is the player in seat 1, and `{1,3}` those in seats 1 and 3. `{1|take|takes}` is that player
and a verb, whose first form follows "you".
"""


class SeatingView(TypedDict):
    """Whom one seat plays with, so that no screen has to work it out."""

    side: int
    partner: int


def seating_view(seat: Seat) -> SeatingView:
    return {"side": side_of(seat), "partner": partner_of(seat)}


class BidView(TypedDict):
    """A bid that was made, or that is on offer."""

    action: str
    kind: Literal["pass", "order", "pick_up", "call", "swap", "defend"]
    """`pick_up` is the dealer's own order."""
    suit: Trump | None
    alone: bool
    round: Literal[1, 2]
    cards: NotRequired[list[str]]
    """Those that a swap on offer would put under."""


class PlayView(TypedDict):
    """One card in a trick."""

    seat: int
    card: str
    counts_as: Suit | None
    """Trump, for the left bower and the joker. None for any other card."""


class TrickView(TypedDict):
    plays: list[PlayView]
    led: Suit
    winner: int | None
    """Set once the trick is full."""


class ResultView(TypedDict):
    """How a hand ended. One that was thrown in or misdealt has no maker and no trump."""

    outcome: Outcome
    maker: int | None
    trump: Trump | None
    alone: bool
    tricks: list[int]
    points: list[int]
    score: list[int]
    """The score after this hand."""
    sentence: Sentence
    lone_defender: NotRequired[int]


class ShownHand(TypedDict):
    """A hand that caused a misdeal."""

    seat: int
    cards: list[str]
    reason: Literal["no_high_card", "only_an_ace"]


class ShownCard(TypedDict):
    """A card in a review's open hands."""

    card: str | None
    """None for a card that stays face down."""
    counts_as: Suit | None
    action: str | None
    """The legal action that would spend it now."""


class RevealedView(TypedDict):
    """Cards that are face up, though a table usually hides them."""

    hands: list[list[ShownCard]]
    """Every card that each seat holds, in the order to show them."""
    buried: list[str | None]
    discard: str | None


class HandView(TypedDict):
    """What everyone sees of a hand."""

    number: int
    """From 1."""
    dealer: int
    turn: int | None
    """The seat to act. None while a full trick or a result is showing."""
    upcard: str
    upcard_state: Literal["up", "picked_up", "turned_down", "left"]
    """It is `left` in the kitty when a loner whose partner dealt orders it up."""
    stuck: bool
    """Whether the dealer is on turn and may not pass."""
    bids: list[BidView | None]
    """Each seat's latest, until the first lead. The seat that is bidding has none."""
    trump: Trump | None
    maker: int | None
    alone: bool
    sitting_out: int | None
    cards: list[int]
    """How many each seat holds."""
    trick: TrickView | None
    last_trick: TrickView | None
    """The trick that was swept last."""
    tricks: list[int]
    """Those won by each side, counting a full trick that is still showing."""
    result: ResultView | None
    asked: NotRequired[Literal["give", "lone_discard", "defend", "take_joker"]]
    """What a house rule asks of the seat on turn, in the phase `discard` or `bidding`."""
    upcard_suit: NotRequired[Suit]
    """What the upcard stands for, if it is the joker."""
    swapper: NotRequired[int]
    lone_defender: NotRequired[int]
    defender_sitting_out: NotRequired[int]
    misdealt: NotRequired[list[ShownHand]]
    revealed: NotRequired[RevealedView]
    """Only in a review."""


CueKind: TypeAlias = Literal[
    "dealt",
    "bid",
    "discarded",
    "played",
    "swept",
    "scored",
    "thrown_in",
    "ended",
    "misdealt",
    "swapped",
    "gave",
    "defended",
]


class Cue(TypedDict):
    """What brought the table to this `step`. It only drives animation, sound and narration.

    `seat` is the dealer, the mover, or for `swept` and `scored` the last trick's winner.
    `scored` stands in for the fifth trick's `swept`, and `thrown_in` for the eighth pass.
    """

    kind: CueKind
    seat: int
    timed_out: NotRequired[bool]
    """The mover's time ran out, and a bot made the move."""


class EndingView(TypedDict):
    """How a game ended, hand by hand."""

    winner: int | None
    """None after a draw, which only a game of so many hands can be."""
    sentence: Sentence
    """Who won."""
    names: list[str]
    """By seat, as the game ended: people may have changed seats since."""
    hands: list[ResultView]


class GameView(TypedDict):
    """What everyone sees of a game."""

    phase: TablePhase
    step: int
    cue: Cue | None
    score: list[int]
    hand: HandView | None
    """None in the lobby."""
    ending: EndingView | None
    """Only in `game-over`."""
    hands_left: NotRequired[int]
    """Only in a game of so many hands. It counts the one on the table."""


class HeldCard(TypedDict):
    """A card in the viewer's own hand.

    In the first round of bidding, `trump` and `bower` take the upcard's suit as trump.
    """

    card: str
    trump: bool
    bower: Literal["right", "left"] | None
    action: str | None
    """The play, discard or gift, if it is legal now."""
    gained: NotRequired[Literal["gift", "swap"]]
    """How it has just come into this hand."""
    refusal: Reason | None
    """Why it cannot be played, when it is your turn to play."""


class CardsView(TypedDict):
    """What only one seat sees of a game."""

    cards: list[HeldCard]
    """In the order to show them."""
    bids: list[BidView]
    """Those that are legal now."""
    discard: str | None

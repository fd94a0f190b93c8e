"""A game summed up for one seat: its result, and what it adds to that player's statistics."""

from collections.abc import Callable, Sequence
from typing import NotRequired, TypedDict

from euchre.notation.movers import Mover
from euchre.notation.record import GameRecord, RecordedHand
from euchre.rules import DECK, HAND_SIZE, Card, Outcome, Rank, Seat, ranking_under, side_of

_Kind = Callable[[Card, Card], bool]
"""Says whether a card is of some kind, given the upcard."""


class DealtCount(TypedDict):
    """How many cards of a kind the player was dealt. All three figures add up over games."""

    count: int
    fair_mean: float
    fair_variance: float


class DealtCounts(TypedDict):
    """The player's luck with each kind of card."""

    jacks: DealtCount
    aces: DealtCount
    nines_and_tens: DealtCount
    upcard_trumps: DealtCount


class GameFacts(TypedDict):
    """What one game adds to the player's statistics. A stored format."""

    hands: int
    calls: int
    """Hands in which the player named trump."""
    calls_euchred: int
    marches: int
    """Calls that took all five tricks."""
    loners: int
    loners_made: int
    """Loners that took all five tricks."""
    defences: int
    """Hands in which an opponent named trump."""
    euchres: int
    dealt: DealtCounts


class SeatSummary(TypedDict):
    """How a game went for one seat. A stored format."""

    seat: int
    score: list[int]
    """The player's side first."""
    won: bool
    drawn: NotRequired[bool]
    """A drawn game is neither a win nor a loss."""
    facts: GameFacts


def summary(record: GameRecord, seat: Seat) -> SeatSummary:
    """How a game went for the player named for one seat, whose dealt cards must be known."""
    side, score = side_of(seat), record.scores[-1]
    summed: SeatSummary = {
        "seat": seat,
        "score": [score[side], score[1 - side]],
        "won": record.winner == side,
        "facts": facts(record.hands, seat, record.player(seat)),
    }
    return {**summed, "drawn": True} if record.drawn else summed


def facts(hands: Sequence[RecordedHand], seat: Seat, player: Mover | None = None) -> GameFacts:
    """Counts a seat's calls, defences and cards. The cards that it was dealt must be known.

    With a `player`, it leaves out the hands and the calls that somebody else made for them.
    """
    hands = [hand for hand in hands if _took_part(hand, seat, player)]
    played = [
        (contract, hand.board.result.outcome)
        for hand in hands
        if (contract := hand.board.contract) and hand.board.result
        if contract.maker != seat or hand.is_made_by(hand.call_step or 0, player)
    ]
    calls = [outcome for contract, outcome in played if contract.maker == seat]
    defences = [outcome for contract, outcome in played if side_of(contract.maker) != side_of(seat)]

    def dealt(is_of_kind: _Kind) -> DealtCount:
        return _dealt(hands, seat, is_of_kind)

    return {
        "hands": sum(not hand.board.shown for hand in hands),
        "calls": len(calls),
        "calls_euchred": calls.count(Outcome.EUCHRED),
        "marches": calls.count(Outcome.MARCH) + calls.count(Outcome.LONE_MARCH),
        "loners": sum(contract.alone for contract, _ in played if contract.maker == seat),
        "loners_made": calls.count(Outcome.LONE_MARCH),
        "defences": len(defences),
        "euchres": defences.count(Outcome.EUCHRED),
        "dealt": {
            "jacks": dealt(lambda card, _: card.rank is Rank.JACK),
            "aces": dealt(lambda card, _: card.rank is Rank.ACE),
            "nines_and_tens": dealt(lambda card, _: card.rank in (Rank.NINE, Rank.TEN)),
            "upcard_trumps": dealt(lambda card, up: ranking_under(up.suit).is_trump(card)),
        },
    }


def _took_part(hand: RecordedHand, seat: Seat, player: Mover | None) -> bool:
    steps = [step for step, move in enumerate(hand.board.moves) if move.seat == seat]
    return not steps or any(hand.is_made_by(step, player) for step in steps)


def _dealt(hands: Sequence[RecordedHand], seat: Seat, is_of_kind: _Kind) -> DealtCount:
    """Counts one kind of card in a seat's hands, beside what fair deals would give.

    A fair hand is five of the cards other than the upcard: a hypergeometric draw.
    """
    deck = hands[0].options.deck if hands else DECK
    pool = len(deck) - 1
    held = in_pool = spread = 0
    for hand in hands:
        held += sum(is_of_kind(card, hand.upcard) for card in hand.dealt[seat])
        kind = sum(is_of_kind(card, hand.upcard) for card in deck if card != hand.upcard)
        in_pool += kind
        spread += kind * (pool - kind)
    return {
        "count": held,
        "fair_mean": HAND_SIZE * in_pool / pool,
        "fair_variance": HAND_SIZE * (pool - HAND_SIZE) * spread / (pool * pool * (pool - 1)),
    }

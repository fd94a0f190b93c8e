"""The bids that the bidding network may choose among. Those left out would baffle a partner."""

from functools import cache
from itertools import takewhile

from euchre.bots.hard.layout import BIT_UNDER, SUIT_ORDER
from euchre.bots.medium.bidding import gives_away_a_trick, may_go_alone, must_go_alone
from euchre.rules import (
    PASS,
    TRUMPLESS,
    Action,
    Call,
    Card,
    OrderUp,
    SeatView,
    Suit,
    Swap,
    Trump,
    ranking_under,
)

PASS_OUTPUT = 0
CALL_OUTPUT = 1  # suit, or none x alone
SWAP_OUTPUT = CALL_OUTPUT + 5 * 2
OUTPUTS = SWAP_OUTPUT + 1


def candidates(view: SeatView, place: tuple[int, ...]) -> dict[int, Action]:
    """The bids worth weighing, by output. `place` is the network's order of the suits."""
    board, legal = view.board, view.legal_actions
    suits = SUIT_ORDER[board.upcard.suit]
    nameable = suits[1:] if board.turned_down else suits[:1]
    sure_tricks: dict[Trump, int] = {suit: _sure_tricks(view, suit) for suit in nameable}
    most = max(sure_tricks.values())
    # Lying in wait with three sure tricks gains little.
    found: dict[int, Action] = {PASS_OUTPUT: PASS} if most < 3 and PASS in legal else {}
    keeps_partner = not may_go_alone(view) or gives_away_a_trick(view)
    desperate = must_go_alone(view) and not keeps_partner
    for bid in legal:
        if isinstance(bid, OrderUp | Call):
            trump = bid.suit if isinstance(bid, Call) else suits[0]
            if most == 4 and sure_tricks.get(trump, 0) < most:
                continue
            output = CALL_OUTPUT + 2 * (4 if trump is TRUMPLESS else place[suits.index(trump)])
            # A call is listed before its loner; a table's rules may leave only one of them.
            if bid.alone and desperate:
                found.pop(output, None)
            if not (bid.alone and keeps_partner and output in found):
                found[output + bid.alone] = bid
    if swaps := [action for action in legal if isinstance(action, Swap)]:
        found[SWAP_OUTPUT] = cheapest(swaps, suits[0])
    return found


def cheapest(swaps: list[Swap], trump: Suit) -> Swap:
    """The one swap that the network weighs: that which gives up the least."""
    return min(swaps, key=lambda swap: _cost(swap, trump))


def _sure_tricks(view: SeatView, trump: Suit) -> int:
    """How many of the four highest trumps are held in an unbroken run from the top."""
    highest = _highest_trumps(trump, view.board.options.deck)
    return len([*takewhile(view.cards.__contains__, highest)])


@cache
def _highest_trumps(trump: Suit, deck: tuple[Card, ...]) -> list[Card]:
    return sorted(deck, key=ranking_under(trump).strength.__getitem__, reverse=True)[:4]


def _cost(swap: Swap, trump: Suit) -> int:
    """What a swap gives up. The lowest side cards go under first, and trumps last."""
    bits = [BIT_UNDER[trump][card] for card in swap.cards]
    return sum(64 * (bit < 16) - 4 * (bit & 15) - (bit >> 4) for bit in bits)

"""The medium bot as it was first released. Its moves never change: improve it in `mends`.

Challenge links of version 1 seat it, and the hard bot plays by it once the points are certain.
"""

from random import Random

from euchre.bots.medium.bidding import choose_bid
from euchre.bots.medium.counting import CountedHand
from euchre.bots.medium.extra_moves import choose_defence, choose_gift, choose_no_trump, choose_swap
from euchre.bots.medium.following import choose_follow
from euchre.bots.medium.leading import choose_lead
from euchre.bots.medium.point_count import choose_discard
from euchre.rules import DISCARD_OF, GIVE_OF, PLAY_OF, Action, Phase, SeatView


def first_medium(view: SeatView, rng: Random) -> Action:
    """Its move. It never draws from `rng`, so one view always gets one move."""
    board = view.board
    if board.contract is None:
        return choose_swap(view) or choose_no_trump(view) or choose_bid(view)
    if board.phase is Phase.DISCARD:
        return DISCARD_OF[choose_discard(view.cards, board.contract.trump)]
    if board.phase is Phase.GIVE:
        return GIVE_OF[choose_gift(view.cards, board.contract)]
    if board.phase is Phase.DEFEND:
        return choose_defence(view, board.contract)
    reading = CountedHand(view, board.contract)
    return PLAY_OF[choose_follow(reading, board.trick) if board.trick else choose_lead(reading)]

"""Builds what only one viewer sees. Its cards come from that seat's `SeatView` alone."""

import json

from euchre.notation.bot_protocol import write_request
from euchre.rules import (
    DISCARD_OF,
    PLAY_OF,
    SUIT_UNDER,
    Bid,
    Card,
    Phase,
    SeatView,
    Suit,
    arranged,
    left_bower,
    objection,
    right_bower,
)
from euchre.table.hand_view import bid_view
from euchre.table.presence import Presence, has_control
from euchre.table.state import Key, Table
from euchre.table.views import HeldCard, OwnView


def own_view(table: Table, key: Key, presence: Presence) -> OwnView:
    member = table.member_with(key)
    seat = table.seat_of(member)
    control = has_control(table, key, presence)
    view: OwnView = {
        "member": member.id if member else None,
        "name": member.name if member else None,
        "seat": seat,
        "control": control,
        "has_a_say": control or seat is not None,
        "request": next((request.id for request in table.requests if request.key == key), None),
        "cards": [],
        "bids": [],
        "discard": None,
        "position": None,
    }
    if seat is None or table.game is None or table.stage != "playing":
        return view

    seen, my_turn = table.game.view(seat), table.turn == seat
    board = seen.board
    trump = board.trump or (None if board.turned_down else board.upcard.suit)
    view["cards"] = [_held(seen, card, trump, my_turn) for card in arranged(seen.cards, trump)]
    view["discard"] = seen.discard
    if my_turn and board.phase is Phase.BIDDING:
        bids = [action for action in seen.legal_actions if isinstance(action, Bid)]
        view["bids"] = [bid_view(board, seat, bid, board.passes) for bid in bids]
    if my_turn and table.hints:
        view["position"] = json.loads(write_request(seen))
    return view


def _held(seen: SeatView, card: Card, trump: Suit | None, my_turn: bool) -> HeldCard:
    held: HeldCard = {"card": card, "trump": False, "bower": None, "action": None, "refusal": None}
    if trump and SUIT_UNDER[trump][card] is trump:
        held["trump"] = True
        if card == right_bower(trump):
            held["bower"] = "right"
        elif card == left_bower(trump):
            held["bower"] = "left"
    if my_turn and seen.board.phase is not Phase.BIDDING:
        action = DISCARD_OF[card] if seen.board.phase is Phase.DISCARD else PLAY_OF[card]
        if found := objection(seen.board, seen.cards, action):
            held["refusal"] = found[0]
        else:
            held["action"] = str(action)
    return held

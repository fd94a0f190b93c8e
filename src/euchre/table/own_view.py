"""Builds what only one viewer sees. Its cards come from that seat's `SeatView` alone."""

import json
from functools import cache, lru_cache
from typing import cast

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
    view["cards"] = [held.copy() for held in _as_held(seen.cards, trump)]
    view["discard"] = seen.discard
    if my_turn and board.phase is Phase.BIDDING:
        bids = [action for action in seen.legal_actions if isinstance(action, Bid)]
        view["bids"] = [bid_view(board, seat, bid, board.passes) for bid in bids]
    elif my_turn:
        for held in view["cards"]:
            _offer(held, seen)
    if my_turn and table.hints:
        view["position"] = json.loads(write_request(seen))
    return view


@lru_cache(maxsize=8192)
def _as_held(cards: tuple[Card, ...], trump: Suit | None) -> tuple[HeldCard, ...]:
    """Remembered, since most moves leave three of the four hands as they were."""
    return tuple([_marked(card, trump) for card in arranged(cards, trump)])


@cache
def _marked(card: Card, trump: Suit | None) -> HeldCard:
    held: HeldCard = {"card": card, "trump": False, "bower": None, "action": None, "refusal": None}
    if trump and SUIT_UNDER[trump][card] is trump:
        held["trump"] = True
        if card == right_bower(trump):
            held["bower"] = "right"
        elif card == left_bower(trump):
            held["bower"] = "left"
    return held


def _offer(held: HeldCard, seen: SeatView) -> None:
    actions = DISCARD_OF if seen.board.phase is Phase.DISCARD else PLAY_OF
    action = actions[cast(Card, held["card"])]
    if found := objection(seen.board, seen.cards, action):
        held["refusal"] = found[0]
    else:
        held["action"] = str(action)

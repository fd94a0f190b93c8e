"""The rules of Euchre: immutable, with no clock, input, output or global randomness."""

from euchre.rules.actions import (
    BIDS,
    DISCARD_OF,
    PASS,
    PLAY_OF,
    Action,
    Bid,
    Call,
    Discard,
    OrderUp,
    Pass,
    Play,
    parse_action,
)
from euchre.rules.board import Board, Phase
from euchre.rules.cards import DECK, RANKS, SUITS, Card, Rank, Suit, parse_cards
from euchre.rules.deal import HAND_SIZE, Deal
from euchre.rules.errors import EuchreError, IllegalActionError, ParseError, Reason, quoted
from euchre.rules.game import Game
from euchre.rules.hand import Hand
from euchre.rules.legality import check, legal_actions, objection
from euchre.rules.options import TARGETS, LonerLead, Options
from euchre.rules.scoring import TRICKS, Contract, Outcome, Result, score_hand
from euchre.rules.seats import SEATS, BySide, Seat, Side, left_of, partner_of, side_of
from euchre.rules.trick import Trick
from euchre.rules.trump import (
    STRENGTH_UNDER,
    SUIT_UNDER,
    arranged,
    beats,
    left_bower,
    playable,
    right_bower,
)
from euchre.rules.view import SeatView

__all__ = [
    "BIDS",
    "DECK",
    "DISCARD_OF",
    "HAND_SIZE",
    "PASS",
    "PLAY_OF",
    "RANKS",
    "SEATS",
    "STRENGTH_UNDER",
    "SUITS",
    "SUIT_UNDER",
    "TARGETS",
    "TRICKS",
    "Action",
    "Bid",
    "Board",
    "BySide",
    "Call",
    "Card",
    "Contract",
    "Deal",
    "Discard",
    "EuchreError",
    "Game",
    "Hand",
    "IllegalActionError",
    "LonerLead",
    "Options",
    "OrderUp",
    "Outcome",
    "ParseError",
    "Pass",
    "Phase",
    "Play",
    "Rank",
    "Reason",
    "Result",
    "Seat",
    "SeatView",
    "Side",
    "Suit",
    "Trick",
    "arranged",
    "beats",
    "check",
    "left_bower",
    "left_of",
    "legal_actions",
    "objection",
    "parse_action",
    "parse_cards",
    "partner_of",
    "playable",
    "quoted",
    "right_bower",
    "score_hand",
    "side_of",
]

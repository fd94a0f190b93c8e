"""Writes a game as EGN 1.4."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, assert_never

from euchre.notation.egn.cards import write_card
from euchre.notation.egn.exchanges import write_exchanges
from euchre.notation.egn.ruleset import write_notes, write_ruleset
from euchre.notation.egn.terms import (
    BIDDING,
    FILE_TYPE,
    MAX_DEALS,
    MAX_NAME,
    SAVED_BY,
    TRICK_PLAY,
)
from euchre.rules import (
    PASS,
    Bid,
    BySide,
    Call,
    Game,
    Hand,
    Options,
    OrderUp,
    ParseError,
    Pass,
    Seat,
)


def write_game(game: Game, names: Sequence[str], saved_by: Seat | None = None) -> str:
    """A game's finished hands as EGN, so that a game in progress gives no card away.

    The format holds 100 deals: a longer game keeps its last 100, and starts at their score.
    """
    if len(names) != 4:
        raise ParseError(f"a game has four names, not {len(names)}")
    finished = [pair for pair in zip(game.hands, game.scores_before, strict=True) if pair[0].result]
    kept = finished[-MAX_DEALS:]
    hands = [hand for hand, _ in kept]
    metadata = {
        "players": [name[:MAX_NAME] for name in names],
        "initialScore": kept[0][1] if kept else game.score,
        "ruleset": write_ruleset(game.options),
    }
    if game.over:
        metadata["finalScore"] = game.score
    # Only a note of `hands` says that a thrown-in hand does not count.
    notes = write_notes(replace(game.options, hands=0) if game.counts_thrown_in else game.options)
    if saved_by is not None:
        notes.append(SAVED_BY.format(saved_by))
    return _document(metadata, notes, hands)


def write_result(options: Options, names: Sequence[str], score: BySide) -> str:
    """The EGN of a game with real cards, of which only the score is known."""
    ruleset = write_ruleset(options)
    metadata = {"players": names, "initialScore": (0, 0), "ruleset": ruleset, "finalScore": score}
    return _document(metadata, write_notes(options), [])


def _document(metadata: dict[str, Any], notes: list[str], hands: list[Hand]) -> str:
    header = {
        "fileType": FILE_TYPE,
        "version": "1.4",
        "metadata": {"description": " ".join(notes), **metadata} if notes else metadata,
    }
    # A line a deal keeps the file both small and readable.
    fields = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in header.items())
    deals = ",".join(f"\n    {json.dumps(_deal(n, hand))}" for n, hand in enumerate(hands))
    return f'{{\n{fields}  "deals": [{deals}\n  ]\n}}\n'


def _deal(number: int, hand: Hand) -> dict[str, Any]:
    board = hand.board
    # A call's place in the list tells its seat, so a seat that was not asked is given a pass.
    skipped = [PASS] * board.seats_skipped if board.bids else []
    bidding = {
        "phaseNumber": 0,
        "type": BIDDING,
        "calls": [_call(bid) for bid in (*skipped, *(bid for _, bid in board.bids))],
        "isAlone": board.sitting_out is not None,
    }
    if hand.discard:
        bidding["discard"] = write_card(hand.discard)
    if board.contract and board.contract.lone_defender is not None:
        bidding["aloneDefender"] = board.contract.lone_defender
    bidding |= write_exchanges(hand)
    tricks = [[write_card(card) for card in trick.cards] for trick in board.tricks]
    play = {"phaseNumber": 1, "type": TRICK_PLAY, "tricks": tricks}
    return {
        "dealNumber": number,
        "initialState": {
            "dealer": board.dealer,
            "upCard": write_card(board.upcard),
            "playerCards": [[write_card(card) for card in cards] for cards in hand.deal.hands],
        },
        "phases": [bidding, play] if tricks else [bidding],
    }


def _call(bid: Bid) -> str:
    match bid:
        case Pass():
            return "Pass"
        case OrderUp():
            return "Order"
        case Call(suit):
            return suit.lower()
        case _:
            assert_never(bid)

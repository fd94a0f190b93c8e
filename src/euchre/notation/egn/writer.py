"""Writes a game as EGN 1.4."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, assert_never

from euchre.notation.egn.cards import write_card
from euchre.notation.egn.exchanges import write_exchanges
from euchre.notation.egn.movers import write_movers
from euchre.notation.egn.ruleset import write_notes, write_ruleset
from euchre.notation.egn.terms import (
    BIDDING,
    FILE_TYPE,
    MAX_DEALS,
    MAX_NAME,
    SAVED_BY,
    TRICK_PLAY,
)
from euchre.notation.movers import Mover
from euchre.notation.record import GameRecord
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
    """`write_record` for a game of which only the players' names are known."""
    return write_record(replace(GameRecord.of(game), names=tuple(names), saved_by=saved_by), game)


def write_record(record: GameRecord, game: Game) -> str:
    """A record's finished hands as EGN, so that a game in progress gives no card away.

    `game` is what `record.resume` would give, which its callers have already. The format holds
    100 deals: a longer game keeps its last 100, and starts at their score.
    """
    if len(record.names) != 4:
        raise ParseError(f"a game has four names, not {len(record.names)}")
    every = zip(game.hands, record.hands, game.scores_before, strict=True)
    kept = [one for one in every if one[0].result][-MAX_DEALS:]
    metadata: dict[str, Any] = {"gameId": record.id} if record.id else {}
    if record.finished_at is not None:
        date = datetime.fromtimestamp(record.finished_at / 1000, UTC)
        metadata["date"] = date.isoformat(timespec="milliseconds")
    metadata |= {
        "players": [name[:MAX_NAME] for name in record.names],
        "initialScore": kept[0][2] if kept else game.score,
        "ruleset": write_ruleset(game.options),
    }
    if game.over:
        metadata["finalScore"] = game.score
    # Only a note of `hands` says that a thrown-in hand does not count.
    notes = write_notes(replace(game.options, hands=0) if game.counts_thrown_in else game.options)
    if record.players:
        notes.append(write_movers(record.players))
    if record.saved_by is not None:
        notes.append(SAVED_BY.format(record.saved_by))
    deals = [
        _deal(number, hand, _unusual(recorded.movers, hand, record.players))
        for number, (hand, recorded, _) in enumerate(kept)
    ]
    return _document(metadata, notes, deals)


def write_result(options: Options, names: Sequence[str], score: BySide) -> str:
    """The EGN of a game with real cards, of which only the score is known."""
    ruleset = write_ruleset(options)
    metadata = {"players": names, "initialScore": (0, 0), "ruleset": ruleset, "finalScore": score}
    return _document(metadata, write_notes(options), [])


def _unusual(movers: Sequence[Mover], hand: Hand, players: Sequence[Mover]) -> Sequence[Mover]:
    """A hand's movers, or none if each seat's own player made its every move."""
    usual = [players[move.seat] for move in hand.board.moves] if players else movers
    return () if list(movers) == list(usual) else movers


def _document(metadata: dict[str, Any], notes: list[str], deals: list[dict[str, Any]]) -> str:
    header = {
        "fileType": FILE_TYPE,
        "version": "1.4",
        "metadata": {"description": " ".join(notes), **metadata} if notes else metadata,
    }
    # A line a deal keeps the file both small and readable.
    fields = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in header.items())
    lines = ",".join(f"\n    {json.dumps(deal)}" for deal in deals)
    return f'{{\n{fields}  "deals": [{lines}\n  ]\n}}\n'


def _deal(number: int, hand: Hand, movers: Sequence[Mover]) -> dict[str, Any]:
    board = hand.board
    # A call's place in the list tells its seat, so a seat that was not asked is given a pass.
    skipped = [PASS] * board.seats_skipped if board.bids else []
    bidding: dict[str, Any] = {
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
    if movers:
        bidding.setdefault("callAnnotations", {"0": []})["0"].append(write_movers(movers))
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

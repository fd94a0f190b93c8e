"""Sampled deals and their open-hand values, from `open_hand.c`, which is compiled on demand."""

from __future__ import annotations

import os
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from ctypes import CDLL, Array, Structure, c_int, c_uint32, c_uint64, pointer
from functools import cache
from pathlib import Path

from euchre.rules import (
    DECK,
    HIDDEN_DISCARD,
    SEATS,
    SUITS,
    Action,
    Board,
    Card,
    Discard,
    Phase,
    Play,
    Ranking,
    SeatView,
    side_of,
)

NOBODY = -1
_Masks = c_uint32 * 4


class _Position(Structure):
    _fields_ = (
        *((name, c_int) for name in ("maker", "sitting_out", "discarder", "turn")),
        ("won", c_int * 2),
        ("cards_in_trick", c_int),
        ("winner", c_int),
        ("led", c_uint32),
        ("winning", c_uint32),
        ("hands", _Masks),
    )


class Worlds:
    """Ways that the four hands might lie."""

    def __init__(self, masks: Array[c_uint32]) -> None:
        self._masks, self._count = masks, len(masks) // len(SEATS)

    @classmethod
    def known(cls, holdings: Sequence[Iterable[Card]]) -> Worlds:
        return cls(_Masks(*map(_mask, holdings)))

    @classmethod
    def sampled(cls, view: SeatView, count: int, seed: int) -> Worlds:
        """Draws deals evenly from those that fit the view. A dealer keeps the upcard if it can."""
        board = view.board
        hidden, known, barred = _mask(view.unseen), _Masks(), _Masks()
        room = (c_int * 4)(*map(board.cards_held, SEATS))
        known[view.seat], room[view.seat] = _mask(view.cards), 0
        for seat in SEATS:
            if voids := board.voids(seat):
                assert board.contract is not None
                suit_of = board.contract.ranking.suit_of
                barred[seat] = _mask(card for card in DECK if suit_of[card] in voids)
        upcard = hidden & _mask([board.upcard])
        if upcard and room[board.dealer] and not upcard & barred[board.dealer]:
            known[board.dealer] |= upcard
            room[board.dealer] -= 1
        masks = (c_uint32 * (len(SEATS) * count))()
        _library().deal_worlds(c_uint64(seed), hidden ^ upcard, known, barred, room, masks, count)
        return cls(masks)

    def holdings(self, world: int) -> list[list[Card]]:
        masks = self._masks[world * len(SEATS) : (world + 1) * len(SEATS)]
        return [[card for card in DECK if mask >> card.ordinal & 1] for mask in masks]

    def value(self, board: Board, action: Action) -> float:
        """The mover's mean net points after any action but a pass, if all then play perfectly."""
        seat, after = board.turn, board.after(action)
        contract = after.contract
        assert seat is not None and contract is not None
        layout = _layout(contract.ranking)
        position = _position(after, layout)
        if isinstance(action, Play | Discard):
            position.hands[seat] = layout[action.card.ordinal]
        elif after.phase is Phase.DISCARD:
            position.hands[board.dealer] = layout[board.upcard.ordinal]
        total: int = _library().total_points(pointer(position), layout, self._masks, self._count)
        return (total if side_of(seat) == side_of(contract.maker) else -total) / self._count


def _position(board: Board, layout: Array[c_uint32]) -> _Position:
    assert board.contract is not None
    discarding = board.phase is Phase.DISCARD
    position = _Position(
        maker=board.contract.maker,
        sitting_out=NOBODY if board.sitting_out is None else board.sitting_out,
        discarder=board.dealer if discarding else NOBODY,
        turn=(board.after(HIDDEN_DISCARD) if discarding else board).turn or 0,
        won=board.tricks_won,
    )
    if trick := board.trick:
        position.cards_in_trick, position.winner = len(trick.cards), trick.winner
        position.led = layout[trick.cards[0].ordinal]
        position.winning = layout[trick.winning_card.ordinal]
    return position


def _mask(cards: Iterable[Card]) -> int:
    return sum([1 << card.ordinal for card in cards])


@cache
def _layout(ranking: Ranking) -> Array[c_uint32]:
    layout = (c_uint32 * len(DECK))()
    for byte, suit in enumerate(sorted(SUITS, key=lambda suit: suit is ranking.trump)):
        cards = ranking.of_suit(DECK, suit)
        for bit, card in enumerate(sorted(cards, key=ranking.strength.__getitem__)):
            layout[card.ordinal] = 1 << (8 * byte + bit)
    return layout


@cache
def _library() -> CDLL:
    source = Path(__file__).with_suffix(".c")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        built = str(Path(folder, "open_hand.so"))
        compiler = os.environ.get("CC", "cc")
        subprocess.run([compiler, "-O2", "-shared", "-fPIC", "-o", built, source], check=True)
        return CDLL(built)

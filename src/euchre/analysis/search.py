"""An exact search of the card play, on bit masks, with every card's place known."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from euchre.rules import (
    SEATS,
    TRICKS,
    Board,
    Card,
    Contract,
    Ranking,
    side_of,
)


class _Masks(NamedTuple):
    """What the rules say of each card under one trump. Higher cards have higher bits."""

    bit: dict[Card, int]
    suit: dict[int, int]
    higher_in_suit: dict[int, int]
    beaten_by: dict[int, int]


@cache
def _masks(ranking: Ranking, deck: tuple[Card, ...]) -> _Masks:
    suit_of = ranking.suit_of
    rising = sorted(deck, key=ranking.strength.__getitem__)
    bit = {card: 1 << place for place, card in enumerate(rising)}
    suit = {bit[a]: sum(bit[b] for b in bit if suit_of[b] is suit_of[a]) for a in bit}
    beaten_by = {bit[a]: sum(bit[b] for b in bit if ranking.beats(b, a)) for a in bit}
    return _Masks(bit, suit, {card: suit[card] & beaten_by[card] for card in suit}, beaten_by)


@cache
def _followers(contract: Contract) -> list[int]:
    """For each seat, the one that plays after it."""
    return [contract.next_player(seat) for seat in SEATS]


def makers_reach(
    board: Board, holdings: Sequence[Sequence[Card]], tricks: int, willing: Sequence[bool]
) -> bool:
    """Whether the makers end with at least `tricks`, if the willing seats play for that and
    the others play against it."""
    contract, trick = board.contract, board.trick
    assert contract is not None and board.turn is not None
    bit, suit, higher_in_suit, beaten_by = _masks(contract.ranking, board.options.deck)
    makers, players = side_of(contract.maker), contract.players
    hands = [
        sum([bit[card] for card in holdings[seat]]) if seat in players else 0 for seat in SEATS
    ]
    follower, followers = _followers(contract), len(players) - 1
    known: dict[tuple[int, int, int], bool] = {}

    def lead(seat: int, live: int, needed: int, left: int) -> bool:
        if needed <= 0 or needed > left:
            return needed <= 0
        key = live, seat, needed
        if (found := known.get(key)) is None:
            found = known[key] = play(seat, live, needed, left, followers, 0, 0, seat)
        return found

    def play(
        seat: int, live: int, needed: int, left: int, waiting: int, led: int, best: int, winner: int
    ) -> bool:
        held, wanted = hands[seat] & live, willing[seat]
        untried, in_play = held & led or held, live | best
        while untried:
            # High leads and low follows are most often right, and end the search soonest.
            card = untried & -untried if led else 1 << untried.bit_length() - 1
            untried ^= card
            higher = higher_in_suit[card] & in_play
            if higher & -higher & held:
                continue  # The next card up is in this hand too, and plays the same.
            top, taker = (card, seat) if not led or card & beaten_by[best] else (best, winner)
            if waiting:
                to_follow = led or suit[card]
                found = play(
                    follower[seat], live ^ card, needed, left, waiting - 1, to_follow, top, taker
                )
            else:
                found = lead(taker, live ^ card, needed - (taker & 1 == makers), left - 1)
            if found is wanted:
                return wanted
        return not wanted

    live, needed, left = sum(hands), tricks - board.tricks_won[makers], TRICKS - len(board.tricks)
    if trick is None or not 0 < needed <= left:
        return lead(board.turn, live, needed, left)
    waiting, led = followers - len(trick.cards), suit[bit[trick.cards[0]]]
    return play(board.turn, live, needed, left, waiting, led, bit[trick.winning_card], trick.winner)

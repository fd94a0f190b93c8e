"""Deals of the unseen cards that fit everything one seat has seen, each equally likely."""

from random import Random
from typing import NamedTuple

from euchre.analysis.position import Position
from euchre.rules import (
    DISCARD_OF,
    GIVE_OF,
    SEATS,
    SWAP_SIZE,
    Call,
    Card,
    EuchreError,
    Give,
    Hidden,
    HiddenDiscard,
    HiddenGive,
    HiddenSwap,
    Move,
    OrderUp,
    Seat,
    SeatView,
    Swap,
    buried_count,
    has_misdeals,
    is_misdeal,
    may_be_swapped,
    objection,
    partner_of,
    ranking_under,
)

# A card's place is a seat, or one of these.
_DISCARD, _KITTY, _LONERS_DISCARD, _UNDER = 4, 5, 6, 7

# Far more than the rarest deal that real play leads to needs, and still under a second.
_MOST_TRIES = 20_000


class ImpossiblePositionError(EuchreError):
    """No deal of the unseen cards could have led to this history."""

    def __init__(self) -> None:
        super().__init__("no deal of the unseen cards fits this history")


class PossibleDeal(NamedTuple):
    """One way in which the unseen cards could lie."""

    position: Position
    discards: tuple[Card, ...]
    """Every card that another seat, as dealer, could have discarded from this deal. It is empty
    if a card was given afterwards, when the discard cannot change on its own."""


class PossibleDeals:
    """Draws random deals that fit one seat's view.

    It counts the ways to place the cards, so no draw is wasted however many voids are shown. What
    house rules prove about a hand as it once was is checked afterwards.
    """

    def __init__(self, view: SeatView) -> None:
        board = view.board
        self._view = view
        self._cards = view.unseen
        self._suit_of = ranking_under(board.trump or board.upcard.suit).suit_of
        self._voids = [board.voids(seat) for seat in SEATS]
        self._played = [tuple(card for s, card in board.plays if s == seat) for seat in SEATS]
        self._face_down = self._face_down_moves()
        self._places = [self._places_for(card) for card in self._cards]
        self._room = self._room_left()
        self._ways: dict[tuple[int, ...], int] = {(0,) * len(self._room): 1}
        if sum(self._room) != len(self._cards) or not self._count(self._room):
            raise ImpossiblePositionError
        self._needs_the_top = may_be_swapped(board) or board.swapper not in (None, view.seat)
        self._judged = self._moves_to_judge()
        self._boards = board.before_each_move() if self._judged else []

    def draw(self, rng: Random) -> PossibleDeal:
        for _ in range(_MOST_TRIES):
            if deal := self.try_one(rng):
                return deal
        raise ImpossiblePositionError

    def try_one(self, rng: Random) -> PossibleDeal | None:
        """One draw, or None if it is rejected."""
        deal = self._dealt(self._placed(rng.randrange(self._count(self._room))), rng)
        if deal is None or not self._fits(deal.position):
            return None
        # A deal is counted once for each discard that it allows: this evens that out.
        return deal if len(deal.discards) <= 1 or rng.randrange(len(deal.discards)) == 0 else None

    def _face_down_moves(self) -> list[tuple[Move, int | None]]:
        """Each face-down move as this seat saw it, with the place of any unseen cards."""
        moves, discard = [], _DISCARD
        for public, move in zip(self._view.board.moves, self._view.moves, strict=True):
            if isinstance(public.action, Hidden):
                place = {HiddenDiscard: discard, HiddenSwap: _UNDER}.get(type(move.action))
                moves.append((move, place))
                discard = _LONERS_DISCARD if isinstance(public.action, HiddenGive) else discard
        return moves

    def _room_left(self) -> tuple[int, ...]:
        """How many unseen cards each place holds."""
        view, board = self._view, self._view.board
        room = [0 if seat == view.seat else board.cards_held(seat) for seat in SEATS] + [0] * 4
        room[_KITTY] = buried_count(board.options.deck) - SWAP_SIZE * (board.swapper is not None)
        for _, place in self._face_down:
            if place is not None:
                room[place] = SWAP_SIZE if place == _UNDER else 1
        return tuple(room)

    def _places_for(self, card: Card) -> list[int]:
        """The places in which an unseen card could be."""
        view, board = self._view, self._view.board
        seats = [seat for seat in SEATS if self._suit_of[card] not in self._voids[seat]]
        if card == view.given:
            return [*(seat for seat in seats if seat == partner_of(view.seat)), _LONERS_DISCARD]
        if card != board.upcard:
            return [*seats, _DISCARD, _KITTY, _LONERS_DISCARD, *[_UNDER] * card.is_low]
        holders = board.may_have_had_the_upcard
        with_the_loner = board.contract is not None and board.contract.maker in holders
        return [*(s for s in seats if s in holders), _DISCARD, *[_LONERS_DISCARD] * with_the_loner]

    def _count(self, room: tuple[int, ...]) -> int:
        """The ways to fill this room with the last cards."""
        if (ways := self._ways.get(room)) is None:
            places = self._places[-sum(room)]
            ways = sum([self._count(_one_less(room, place)) for place in places if room[place]])
            self._ways[room] = ways
        return ways

    def _placed(self, number: int) -> list[list[Card]]:
        """Each place's cards in the deal with this number, among all the ways to place them."""
        room = self._room
        piles: list[list[Card]] = [[] for _ in room]
        for card, places in zip(self._cards, self._places, strict=True):
            for place in places:
                if room[place]:
                    rest = _one_less(room, place)
                    if number < self._ways[rest]:
                        piles[place].append(card)
                        room = rest
                        break
                    number -= self._ways[rest]
        piles[self._view.seat] = list(self._view.cards)
        return piles

    def _dealt(self, piles: list[list[Card]], rng: Random) -> PossibleDeal | None:
        """The deal in which each place holds its pile, or None if no gift could have led to it."""
        view, board = self._view, self._view.board
        holdings = tuple([tuple(sorted(piles[seat])) for seat in SEATS])
        secrets = []
        for move, place in self._face_down:
            if place == _UNDER:
                move = Move.of(move.seat, Swap(tuple(piles[place])))
            elif place is not None:
                move = Move.of(move.seat, DISCARD_OF[piles[place][0]])
            elif isinstance(move.action, HiddenGive):
                if not (gift := self._gift(piles, move.seat, rng)):
                    return None
                move = Move.of(move.seat, gift)
            secrets.append(move)
        position = Position(board, holdings, tuple(secrets))
        if self._needs_the_top:
            position = position._replace(top=self._top(position, piles[_KITTY], rng))
        if not piles[_DISCARD] or board.giver is not None:
            return PossibleDeal(position, ())
        dealer, [discard] = view.board.dealer, piles[_DISCARD]
        could_be_held = self._suit_of[discard] not in self._voids[dealer]
        return PossibleDeal(position, (discard, *holdings[dealer]) if could_be_held else (discard,))

    def _gift(self, piles: list[list[Card]], giver: Seat, rng: Random) -> Give | None:
        board, loner = self._view.board, partner_of(giver)
        six = [*piles[loner], *self._played[loner], *piles[_LONERS_DISCARD]]
        card = rng.choice(six)
        # The upcard reaches a loner who did not deal only as the gift, and one who dealt never so.
        if board.upcard in six and (card == board.upcard) != (giver == board.dealer):
            return None
        return GIVE_OF[card]

    def _top(self, position: Position, kitty: list[Card], rng: Random) -> tuple[Card, ...]:
        """The three cards that a swap takes, or took."""
        swapper = position.board.swapper
        cards = kitty if swapper is None else self._held(position, swapper, 1)
        return tuple(rng.sample(cards, SWAP_SIZE))

    def _moves_to_judge(self) -> list[tuple[int, int]]:
        """Other seats' moves that only some hands allow: each one's index, and secrets before."""
        view, judged, secrets = self._view, [], 0
        natural = view.board.options.natural_trump
        for index, (seat, action, _) in enumerate(view.board.moves):
            limited = type(action) is HiddenSwap or (natural and type(action) in (OrderUp, Call))
            if limited and seat != view.seat:
                judged.append((index, secrets))
            secrets += isinstance(action, Hidden)
        return judged

    def _fits(self, position: Position) -> bool:
        """Whether the house rules would have allowed the other seats' moves with these cards."""
        board = position.board
        for index, secrets in self._judged:
            seat, action, _ = board.moves[index]
            made = position.secrets[secrets].action if isinstance(action, Hidden) else action
            assert not isinstance(made, Hidden)
            if objection(self._boards[index], tuple(self._held(position, seat, secrets)), made):
                return False
        others = (seat for seat in SEATS if seat != self._view.seat)
        return not has_misdeals(board.options) or not any(
            is_misdeal(self._held(position, seat, 0), board.options) for seat in others
        )

    def _held(self, position: Position, seat: Seat, secrets: int) -> list[Card]:
        """A seat's cards during the bidding, when so many moves had been made face down."""
        cards = position.held_before(seat, self._played[seat], secrets)
        return [card for card in cards if card != position.board.upcard]


def _one_less(room: tuple[int, ...], place: int) -> tuple[int, ...]:
    rest = list(room)
    rest[place] -= 1
    return tuple(rest)

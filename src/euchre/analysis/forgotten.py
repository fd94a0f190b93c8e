"""The ways in which a hand may have gone, when some of the cards played have been forgotten."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from euchre.analysis.deals import ImpossiblePositionError, PossibleDeals
from euchre.analysis.habits import likelihood
from euchre.analysis.rollouts import Players
from euchre.rules import (
    PLAY_OF,
    Action,
    Board,
    Call,
    Card,
    OrderUp,
    Seat,
    SeatView,
    Suit,
    cards_in,
    has_misdeals,
    partner_of,
)

_FAULT = 0.03
"""How much less likely an arrangement is for each thing in it that cannot have happened."""
_PUT_AWAY = 0.02
"""The same for a card that a seat was seen to take, and is not given as holding."""
_SETTLING_SWAPS, _SWAPS_BETWEEN_LOOKS, _SWAPS_A_WALK = 120, 10, 1000
# Real play seldom needs a second walk. Giving up takes about half a second.
_MOST_WALKS = 20
_DRAWS_FOR_HOUSE_RULES = 200


@dataclass(frozen=True, slots=True)
class Forgotten:
    """A card that is not remembered, except perhaps for the suit that it counted as."""

    suit: Suit | None = None

    def __str__(self) -> str:
        return f"X{self.suit or ''}"


class RecalledPlay(NamedTuple):
    """One card of a trick, as it is remembered."""

    seat: Seat
    card: Card | Forgotten
    winner: Seat | None
    """Who took the trick, where that is known."""


class Recollection(NamedTuple):
    """The play of a hand, as one seat remembers it."""

    start: SeatView
    """Its view before the first lead, with those of its cards that it remembers."""
    plays: tuple[RecalledPlay, ...]


class Way(NamedTuple):
    """A view with every forgotten card filled in, and how much it counts in an average."""

    view: SeatView
    weight: float


class Ways:
    """Draws the forgotten cards of a recollection.

    Each unnamed card has a place: a forgotten play, a hand as it is now, or out of play. A walk
    swaps two at a time (the Metropolis method) towards arrangements in which everyone followed suit
    and the right seat took each trick. Dealing at random would seldom hit on one.
    """

    def __init__(self, recollection: Recollection) -> None:
        self._start, self._plays = start, plays = recollection
        board = start.board
        assert board.contract is not None
        self._ranking = board.contract.ranking
        played = [play.card for play in plays if isinstance(play.card, Card)]
        self._own = [card for card in start.cards if card not in played]
        named = {*played, *self._own}
        self._holders = {card: seat for seat, card in _taken(start) if card not in named}
        put_away = [card for move in start.secrets for card in cards_in(move.action)]
        spoken_for = {*named, *put_away, board.upcard} - self._holders.keys()
        self._unnamed = [card for card in board.options.deck if card not in spoken_for]
        self._owners = [play.seat for play in plays if isinstance(play.card, Forgotten)]
        """The seat of each place, the forgotten plays first. Any other is out of play."""
        self._forgotten = len(self._owners)
        for seat in {*board.players, start.seat}:
            left = board.cards_held(seat) - sum(play.seat == seat for play in plays)
            self._owners += [seat] * (left - len(self._own) * (seat == start.seat))
        if len(self._owners) >= len(self._unnamed):
            raise ImpossiblePositionError

    def one(self) -> SeatView:
        """Any way that fits, and always the same. Raises `ImpossiblePositionError` without one."""
        return self._view(self._arrangement(Random(0), None))

    def weighted(self, players: Players, rng: Random) -> Iterator[Way]:
        """Yields independent ways without end, as often as they explain the call and the play."""
        while True:
            cards = self._arrangement(rng, players)
            yield Way(self._view(cards), self._play_likelihood(cards, players))

    def _arrangement(self, rng: Random, players: Players | None) -> list[Card]:
        """The unnamed cards by their places. Without `players`, it is the first that fits."""
        for _ in range(_MOST_WALKS):
            cards = self._walk(rng, players)
            if cards and _can_be_dealt(self._view(cards), rng):
                return cards
        if players:
            return self._arrangement(Random(0), None)  # It is known to exist, however rare.
        raise ImpossiblePositionError

    def _walk(self, rng: Random, players: Players | None) -> list[Card] | None:
        cards = rng.sample(self._unnamed, len(self._unnamed))
        faults, odds = self._judged(cards)
        call = self._call_likelihood(cards, players)
        for swap in range(_SWAPS_A_WALK):
            # Stopping at the first that fits would favour those that are easy to stumble on.
            is_settled = swap >= _SETTLING_SWAPS and not swap % _SWAPS_BETWEEN_LOOKS
            if not faults and (is_settled or not players):
                return cards
            among = self._forgotten if swap % 2 and self._forgotten else len(self._owners)
            one, other = int(rng.random() * among), int(rng.random() * len(cards))
            tried = cards.copy()
            tried[one], tried[other] = cards[other], cards[one]
            its_faults, its_odds = self._judged(tried)
            # The call costs a use of the network, so it is asked only of what passes the rest.
            if rng.random() * odds < its_odds * _FAULT ** (its_faults - faults):
                its_call = self._call_likelihood(tried, players)
                if rng.random() * call < its_call:
                    cards, faults, odds, call = tried, its_faults, its_odds, its_call
        return None

    def _played(self, cards: list[Card]) -> list[Card]:
        """Every card played, the forgotten ones included."""
        places = iter(cards)
        return [card if isinstance(card, Card) else next(places) for _, card, _ in self._plays]

    def _judged(self, cards: list[Card]) -> tuple[int, float]:
        """How many things are wrong with an arrangement, and its chance if all play at random."""
        suit_of, beats = self._ranking.suit_of, self._ranking.beats
        faults, odds = 0, 1.0
        for card, seat in self._holders.items():
            if (place := cards.index(card)) >= len(self._owners):
                odds *= _PUT_AWAY
            else:
                faults += self._owners[place] != seat
        suits: list[list[Suit]] = [[], [], [], []]
        suits[self._start.seat] = [suit_of[card] for card in self._own]
        for place in range(self._forgotten, len(self._owners)):
            suits[self._owners[place]].append(suit_of[cards[place]])
        played, size = self._played(cards), len(self._start.board.players)
        # From the last trick back, so that `suits` is what each seat held at the time.
        for lead in reversed(range(0, len(played), size)):
            best, led = lead, suit_of[played[lead]]
            for at in range(lead, min(lead + size, len(played))):
                (seat, recalled, winner), suit = self._plays[at], suit_of[played[at]]
                suits[seat].append(suit)
                followers = 0 if at == lead else suits[seat].count(led)
                odds /= followers if suit is led and followers else len(suits[seat])
                faults += followers * (suit is not led)
                faults += isinstance(recalled, Forgotten) and recalled.suit not in (None, suit)
                best = at if beats(played[at], played[best]) else best
            faults += winner not in (None, self._plays[best].seat)
        return faults, odds

    def _hand(self, seat: Seat, cards: list[Card]) -> list[Card]:
        """Another seat's cards before the first lead."""
        known = [card for s, card, _ in self._plays if s == seat and isinstance(card, Card)]
        return known + [card for card, s in zip(cards, self._owners, strict=False) if s == seat]

    def _call_likelihood(self, cards: list[Card], players: Players | None) -> float:
        """How likely the maker was to call with its cards, taking no account of any exchange."""
        start, board = self._start, self._start.board
        if players is None or board.contract is None or board.contract.maker == start.seat:
            return 1.0
        maker, (then, call) = board.contract.maker, self._call
        held = [cards[-1] if card == board.upcard else card for card in self._hand(maker, cards)]
        view = SeatView(maker, tuple(sorted(held)), then, (), start.score, start.hands_left)
        return likelihood(view, call, players) if call in view.legal_actions else _FAULT**2

    @cached_property
    def _call(self) -> tuple[Board, Action]:
        """The bid that made trump, and the board before it."""
        board = self._start.board
        made = zip(board.before_each_move(), board.moves, strict=True)
        return next((then, bid) for then, (_, bid, _) in made if isinstance(bid, OrderUp | Call))

    def _play_likelihood(self, cards: list[Card], players: Players) -> float:
        """How much likelier the others' forgotten cards are than they would be at random."""
        start, board, weight = self._start, self._start.board, 1.0
        hands = {seat: self._hand(seat, cards) for seat in board.players}
        for (seat, recalled, _), card in zip(self._plays, self._played(cards), strict=True):
            if seat != start.seat:
                if isinstance(recalled, Forgotten):
                    held = tuple(sorted(hands[seat]))
                    policy = players.policy(
                        replace(start, seat=seat, cards=held, board=board, secrets=())
                    )
                    # People vary, so half of the time they are taken to play any legal card.
                    weight *= (1 + policy[PLAY_OF[card]] * len(policy)) / 2
                hands[seat].remove(card)
            board = board.after(PLAY_OF[card])
        return weight

    def _view(self, cards: list[Card]) -> SeatView:
        start, board = self._start, self._start.board
        for card in self._played(cards):
            board = board.after(PLAY_OF[card])
        unplayed = list(zip(cards, self._owners, strict=False))[self._forgotten :]
        held = [*self._own, *(card for card, seat in unplayed if seat == start.seat)]
        return replace(start, cards=tuple(sorted(held)), board=board)


def _taken(view: SeatView) -> list[tuple[Seat, Card]]:
    """The cards that another seat in the hand is known to have taken, or may have been passed."""
    board, taken = view.board, []
    if view.given and board.giver == view.seat:
        taken.append((partner_of(view.seat), view.given))
    if view.seat not in board.may_have_had_the_upcard:
        taken += [(seat, board.upcard) for seat in board.may_have_had_the_upcard]
    return [(seat, card) for seat, card in taken if seat in board.players]


def _can_be_dealt(view: SeatView, rng: Random) -> bool:
    """Whether the house rules allow it too, as far as they say what a seat must once have held."""
    board = view.board
    exchanged = board.swapper is not None or board.giver is not None
    if not (exchanged or board.options.natural_trump or has_misdeals(board.options)):
        return True
    try:
        deals = PossibleDeals(view)
    except ImpossiblePositionError:
        return False
    return any(deals.try_one(rng) for _ in range(_DRAWS_FOR_HOUSE_RULES))

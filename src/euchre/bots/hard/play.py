"""The inputs and candidate cards of the card-play network.

Cards still in play are numbered by how many live cards outrank them, so "the best trump left" is
always the same input and the same output. Seats are counted from the mover. Each constant is where
a block of inputs starts, and its comment gives the block's dimensions.
"""

from euchre.bots.hard.inputs import SHARED_INPUTS, Question, shared_inputs
from euchre.bots.hard.layout import (
    BIT_UNDER,
    CARD_UNDER,
    HIGHER,
    LOWER,
    NEXT,
    ONE_SUIT,
    SAME_SUIT,
    SLOT,
    SLOTS,
    TRUMP,
    by_suit,
    deck_under,
    mask_of,
)
from euchre.rules import PLAY_OF, TRUMPLESS, Action, Card, Give, SeatView, cards_in, partner_of

LED, TOOK_THE_LEAD, PLAYED_LOW = range(3)

HAND = SHARED_INPUTS  # live slot
WOULD_WIN = HAND + SLOTS  # live slot
ON_TABLE = WOULD_WIN + SLOTS  # other seat x live slot
FALLEN = ON_TABLE + 3 * SLOTS  # seat x how it was played x slot
VOID = FALLEN + 4 * 3 * SLOTS  # other seat x suit
LENGTH = VOID + 3 * 4  # suit x cards held
UNSEEN = LENGTH + 4 * 6  # suit x cards unseen
NEXT_SUIT = UNSEEN + 4 * 8  # side suit
MAKER = NEXT_SUIT + 3  # seat x alone
AUCTION = MAKER + 4 * 2  # maker's seat x alone x passes
DEALER = AUCTION + 4 * 2 * 8  # seat
UPCARD = DEALER + 4  # slot
UPCARD_LIVE = UPCARD + SLOTS  # dealer's seat x live slot
TRICKS_WON = UPCARD_LIVE + 4 * 8  # defending x ours x theirs
TRICK = TRICKS_WON + 2 * 5 * 5  # cards on the table x winning seat x trump led
LONE_DEFENDER = TRICK + 4 * 4 * 2  # seat
INPUTS = LONE_DEFENDER + 4


def question(view: SeatView) -> Question:
    """What to ask the card-play network about this view."""
    position = _Position(view)
    bits = position.candidates()
    card_at = CARD_UNDER[position.contract.trump]
    if len(bits) == 1:
        return Question(set(), {0: PLAY_OF[card_at[bits[0]]]})
    position.place_suits()
    # Of low cards that share a slot, the last stands: the lowest that takes the lead.
    candidates: dict[int, Action] = {position.live_slot(bit): PLAY_OF[card_at[bit]] for bit in bits}
    return Question(position.inputs() if len(candidates) > 1 else set(), candidates)


def describe(view: SeatView) -> tuple[set[int], dict[Card, int]]:
    """The inputs that are on for this view, and the slot of each card held."""
    position = _Position(view)
    position.place_suits()
    slots = {card: position.live_slot(position.bit_of[card]) for card in view.cards}
    return position.inputs(), slots


def touching_cards(view: SeatView) -> dict[Card, list[Card]]:
    """For each card held, those of its suit with no live card between, itself included."""
    position = _Position(view)
    others = position.live & ~position.hand
    runs: dict[tuple[int, int], list[Card]] = {}
    for card in view.cards:
        bit = position.bit_of[card]
        runs.setdefault((bit >> 4, others & HIGHER[bit]), []).append(card)
    return {card: run for run in runs.values() for card in run}


class _Position:
    """A seat's view as bit masks."""

    def __init__(self, view: SeatView) -> None:
        board = view.board
        assert board.contract is not None
        self.view, self.contract = view, board.contract
        self.bit_of = bit_of = BIT_UNDER[board.contract.trump]
        self.trumps = 0 if board.contract.trump is TRUMPLESS else ONE_SUIT
        self.bits = sorted([bit_of[card] for card in view.cards])
        self.hand = mask_of(self.bits)
        self.table = [bit_of[card] for card in board.trick.cards] if board.trick else []
        dead = 0
        for trick in board.tricks:
            for card in trick.cards:
                dead |= 1 << bit_of[card]
        for _, action, _ in view.secrets:
            if not isinstance(action, Give):
                dead |= mask_of([bit_of[card] for card in cards_in(action)])
        if not board.picked_up:
            dead |= 1 << bit_of[board.upcard]
        self.live = deck_under(board.contract.trump, board.options.deck) & ~dead
        self.place = [0, 1, 2, 3]
        self.legal = self.winners = self.hand
        if board.trick:
            self.legal = self.hand & SAME_SUIT[self.table[0]] or self.hand
            self.winners = self.legal & self._beating(bit_of[board.trick.winning_card])

    def _beating(self, bit: int) -> int:
        return HIGHER[bit] | self.trumps & ~SAME_SUIT[bit]

    def candidates(self) -> list[int]:
        """The cards that a sound player would think about. Leaving out the rest also stops
        self-play from inventing signals that no person could read."""
        losers = self.legal & ~self.winners
        lowest = [bit for bit in self.bits if losers >> bit & 1 and not losers & LOWER[bit]]
        if self._partner_has_the_trick():
            ruffs = self.trumps & ~SAME_SUIT[self.table[0]]
            spare = [bit for bit in lowest if not ruffs >> bit & 1]
            if not all(map(self._is_best_left, spare)):
                return spare
        return lowest + [
            bit for bit in self.bits if self.winners >> bit & 1 and self._stands_for_equals(bit)
        ]

    def _partner_has_the_trick(self) -> bool:
        trick = self.view.board.trick
        return (
            trick is not None
            and len(self.table) == len(self.contract.players) - 1
            and trick.winner == partner_of(self.view.seat)
        )

    def _is_best_left(self, bit: int) -> bool:
        return not self.live & HIGHER[bit] & ~self.hand

    def _stands_for_equals(self, bit: int) -> bool:
        """Whether this is the card to play from a run of touching cards.

        That is the lowest, except that a partner who is yet to play is shown the sure winner.
        """
        table = self.table
        early = not table or (len(table) == 1 and table[0] >> 4 == bit >> 4)
        if early and self._is_best_left(bit):
            return not self.live & HIGHER[bit]
        below = self.live & LOWER[bit]
        return not below & -below & self.hand

    def place_suits(self) -> None:
        """Puts the suits in the network's order.

        Side suits are alike, so they are sorted: the suit led first, then by holding. With no
        trump, the suit that sorts last takes trump's place.
        """
        keys = list(by_suit(self.live))
        for bit in self.bits:
            keys[bit >> 4] += 0x8000 >> (self.live & HIGHER[bit]).bit_count()
        if self.table:
            keys[self.table[0] >> 4] += 0x10000
        if self.trumps:
            keys[TRUMP] = -1
        for at, suit in enumerate(sorted(range(4), key=keys.__getitem__, reverse=True), 1):
            self.place[suit] = at % 4

    def _slot(self, bit: int) -> int:
        return SLOT[self.place[bit >> 4]][bit & 15]

    def live_slot(self, bit: int) -> int:
        """A card's slot, by how many cards still in play outrank it."""
        return SLOT[self.place[bit >> 4]][(self.live & HIGHER[bit]).bit_count()]

    def inputs(self) -> set[int]:
        inputs = shared_inputs(self.view)
        self._add_live_cards(inputs)
        self._add_tricks(inputs)
        self._add_auction(inputs)
        return set(inputs)

    def _add_live_cards(self, inputs: list[int]) -> None:
        table, trick = self.table, self.view.board.trick
        for bit in self.bits:
            slot = self.live_slot(bit)
            inputs.append(HAND + slot)
            if table and self.winners >> bit & 1:
                inputs.append(WOULD_WIN + slot)
        if trick:
            me = self.view.seat
            for seat, bit in zip(trick.seats, table, strict=True):
                inputs.append(ON_TABLE + SLOTS * ((seat - me) % 4 - 1) + self.live_slot(bit))
            trump_led = self.trumps >> table[0] & 1
            inputs.append(TRICK + 8 * len(table) + 2 * ((trick.winner - me) % 4) + trump_led)
        else:
            inputs.append(TRICK)
        held, unseen = by_suit(self.hand), by_suit(self.live & ~self.hand & ~mask_of(table))
        for suit, at in enumerate(self.place):
            inputs.append(LENGTH + 6 * at + held[suit].bit_count())
            inputs.append(UNSEEN + 8 * at + min(unseen[suit].bit_count(), 7))
        if self.trumps:
            inputs.append(NEXT_SUIT + self.place[NEXT] - 1)

    def _add_tricks(self, inputs: list[int]) -> None:
        board, me, bit_of = self.view.board, self.view.seat, self.bit_of
        won = [0, 0]
        for trick in board.all_tricks:
            finished = trick is not board.trick
            led = bit_of[trick.cards[0]]
            beating = 0
            for seat, card in zip(trick.seats, trick.cards, strict=True):
                bit, seat = bit_of[card], (seat - me) % 4
                how = LED if bit == led else TOOK_THE_LEAD if beating >> bit & 1 else PLAYED_LOW
                if how != PLAYED_LOW:
                    beating = self._beating(bit)
                if seat and bit >> 4 != led >> 4:
                    inputs.append(VOID + 4 * (seat - 1) + self.place[led >> 4])
                if finished:
                    inputs.append(FALLEN + SLOTS * (3 * seat + how) + self._slot(bit))
            won[(trick.winner - me) % 2] += finished
        inputs.append(TRICKS_WON + 25 * ((self.contract.maker - me) % 2) + 5 * won[0] + won[1])

    def _add_auction(self, inputs: list[int]) -> None:
        board, me = self.view.board, self.view.seat
        maker = 2 * ((self.contract.maker - me) % 4) + self.contract.alone
        dealer, upcard = (board.dealer - me) % 4, self.bit_of[board.upcard]
        inputs += (
            MAKER + maker,
            AUCTION + 8 * maker + board.turns_passed,
            DEALER + dealer,
            UPCARD + self._slot(upcard),
        )
        if self.live >> upcard & 1 and upcard not in self.table:
            inputs.append(UPCARD_LIVE + 8 * dealer + self.live_slot(upcard))
        if self.contract.lone_defender is not None:
            inputs.append(LONE_DEFENDER + (self.contract.lone_defender - me) % 4)

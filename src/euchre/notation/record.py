"""A game as somebody wrote it down: checked against the rules, with only the cards it reveals."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from euchre.notation.faults import RecordError, broken, cannot, next_call
from euchre.notation.known_cards import dealt_cards, held_cards
from euchre.rules import (
    JOKER,
    SEATS,
    SWAP_SIZE,
    Action,
    Bid,
    Board,
    BySide,
    Card,
    Discard,
    Give,
    Hidden,
    HiddenDiscard,
    HiddenGive,
    HiddenSwap,
    Holdings,
    Length,
    Move,
    Phase,
    Play,
    Seat,
    SeatView,
    Secrets,
    SeenAction,
    Shown,
    Side,
    Standing,
    Swap,
    buried_count,
    cards_in,
    legal_actions,
    misdealt,
    objection,
    open_objection,
    seen_by,
    swapped_in,
)

_NUMBERED = tuple(f"seat {seat}" for seat in SEATS)
_REVEALED: dict[type, type] = {HiddenDiscard: Discard, HiddenGive: Give, HiddenSwap: Swap}


@dataclass(frozen=True, slots=True)
class RecordedHand:
    boards: tuple[Board, ...]
    """The board before each action, then after the last."""
    actions: tuple[SeenAction, ...]
    """One made face down is `Hidden`, unless the record reveals its cards."""
    held: tuple[Holdings, ...]
    """The cards that each seat is known to hold, at each of `boards`."""
    top: tuple[Card, ...] = ()
    """The buried cards that a swap took, or would have taken, if the record names them."""
    comments: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    """By index into `actions`."""

    @classmethod
    def replayed(
        cls,
        start: Board,
        actions: Sequence[SeenAction],
        stated: Sequence[Sequence[Card]],
        names: Sequence[str] = _NUMBERED,
        top: Sequence[Card] = (),
    ) -> RecordedHand:
        """Checks the actions, and adds to the stated cards whatever the play proves."""
        _check_deck(start, [*stated, top, *map(cards_in, actions)])
        hand = cls._checked(_boards(start, actions, names), actions, stated, top, names)
        for step, action in enumerate(actions):
            if isinstance(action, Hidden):
                hand = hand._with_deduced(step, names)
        if actions or not (shown := hand.misdealt):
            return hand
        board = Board.of_misdeal(start.dealer, start.upcard, start.options, shown)
        return cls((board,), (), hand.held, hand.top)

    @classmethod
    def _checked(
        cls,
        boards: tuple[Board, ...],
        actions: Sequence[SeenAction],
        stated: Sequence[Sequence[Card]],
        top: Sequence[Card],
        names: Sequence[str],
    ) -> RecordedHand:
        dealt = dealt_cards(boards, actions, stated, top, names)
        hand = cls(boards, tuple(actions), held_cards(boards, actions, dealt, top), tuple(top))
        hand._check_against_the_hands(names)
        return hand

    @property
    def board(self) -> Board:
        return self.boards[-1]

    @property
    def dealt(self) -> Holdings:
        """The known cards that each seat was dealt."""
        return self.held[0]

    @property
    def misdealt(self) -> Shown:
        """The known hands that the rules would have dealt again."""
        found = misdealt(self.dealt, self.board.options)
        return tuple((seat, cards) for seat, cards in found if self.is_known(seat, 0))

    @property
    def buried(self) -> tuple[Card, ...]:
        """As dealt. It holds only `top` unless all four hands are known."""
        deck = self.board.options.deck
        placed = {self.board.upcard, *self.top}.union(*self.dealt)
        rest = self.top + tuple(card for card in deck if card not in placed)
        return rest if len(rest) == buried_count(deck) else self.top

    def buried_before(self, step: int) -> tuple[Card, ...]:
        """Those known to lie under the upcard before an action."""
        if self.boards[step].swapper is None:
            return self.buried
        return swapped_in(self.secrets(step)) + (self.buried[SWAP_SIZE:] if self.top else ())

    def secrets(self, step: int) -> Secrets:
        """The moves made face down before an action, where the record reveals them."""
        made = zip(self.boards[step].moves, self.actions, strict=False)
        moves = [Move.of(move.seat, action) for move, action in made]
        return tuple(move for move in moves if move != move.public)

    def discard(self, step: int) -> Card | None:
        """The dealer's discard, if it is known and was made before this step."""
        for board, action in zip(self.boards, self.actions[:step], strict=False):
            if isinstance(action, Discard) and board.giver is None:
                return action.card
        return None

    def holding(self, seat: Seat, step: int) -> tuple[Card, ...]:
        """The cards that a seat is known to hold before an action."""
        return self.held[step][seat]

    def view(self, seat: Seat, step: int, score: BySide, hands_left: int | None = None) -> SeatView:
        """What a seat whose cards are known could see before an action."""
        cards, secrets = tuple(sorted(self.holding(seat, step))), seen_by(seat, self.secrets(step))
        return SeatView(seat, cards, self.boards[step], secrets, score, hands_left)

    def is_known(self, seat: Seat, step: int) -> bool:
        return len(self.holding(seat, step)) == self.boards[step].cards_held(seat)

    def legal_actions(self, step: int) -> tuple[Action, ...]:
        """Empty if the cards of the seat on turn are not all known."""
        board = self.boards[step]
        if board.turn is None or not self.is_known(board.turn, step):
            return ()
        return legal_actions(board, self.holding(board.turn, step))

    def is_gradable(self, step: int) -> bool:
        """Whether this action was a choice, made with cards that are known."""
        if not 0 <= step < len(self.actions) or isinstance(self.actions[step], Hidden):
            return False
        return len(self.legal_actions(step)) > 1 and not self._forgets_an_exchange(step)

    def _forgets_an_exchange(self, step: int) -> bool:
        """Whether the seat on turn saw cards change hands that the record does not name.

        A forgotten discard by the dealer is borne with, since most records leave it out.
        """
        return any(
            isinstance(action, Hidden)
            and self.boards[step].turn in Move.of(board.turn or 0, action).seen_by
            and not (isinstance(action, HiddenDiscard) and board.giver is None)
            for board, action in zip(self.boards, self.actions[:step], strict=False)
        )

    def _check_against_the_hands(self, names: Sequence[str]) -> None:
        for step, (board, action) in enumerate(zip(self.boards, self.actions, strict=False)):
            assert board.turn is not None
            cards = self.holding(board.turn, step)
            if isinstance(action, Play) and (found := objection(board, cards, action)):
                held = " ".join(card.label for card in cards)
                raise broken(
                    board, names, f"reneged with {action.card.label} from {held}", found[1]
                )
            known = self.is_known(board.turn, step)
            if known and isinstance(action, Bid) and (found := objection(board, cards, action)):
                raise broken(board, names, cannot(action), found[1])

    def _with_deduced(self, step: int, names: Sequence[str]) -> RecordedHand:
        """If its maker's cards are known, the play may leave one way to make a face-down move."""
        possible, errors = [], []
        kind = _REVEALED[type(self.actions[step])]
        played = {card for _, card in self.board.plays} if kind is not Give else set()
        for guess in self.legal_actions(step):
            if not isinstance(guess, kind) or played.intersection(cards_in(guess)):
                continue
            actions = (*self.actions[:step], guess, *self.actions[step + 1 :])
            try:
                possible.append(self._checked(self.boards, actions, self.dealt, self.top, names))
            except RecordError as error:
                errors.append(error)
        if errors and not possible:
            raise errors[0]
        return possible[0] if len(possible) == 1 else self


@dataclass(frozen=True, slots=True)
class Record:
    title: str
    names: tuple[str, ...]
    length: Length
    initial_score: BySide
    hands: tuple[RecordedHand, ...]
    saved_by: Seat | None = None

    @property
    def standings(self) -> list[Standing]:
        """Before each hand, then after the last."""
        boards = [hand.board for hand in self.hands]
        first_dealer = boards[0].dealer if boards else SEATS[0]
        return Standing(self.length, self.initial_score, 0, first_dealer).through(boards)

    @property
    def scores(self) -> list[BySide]:
        return [standing.score for standing in self.standings]

    @property
    def decided_after(self) -> int | None:
        """How many hands it took to win. People sometimes play on, which changes nothing."""
        return next((n for n, one in enumerate(self.standings) if one.winner is not None), None)

    @property
    def drawn(self) -> bool:
        return self.decided_after is None and self.standings[-1].over

    @property
    def winner(self) -> Side | None:
        """None for a tie, or a record that stops before the game does."""
        return None if (count := self.decided_after) is None else self.standings[count].winner


def _boards(start: Board, actions: Sequence[SeenAction], names: Sequence[str]) -> tuple[Board, ...]:
    boards = [start]
    for action in actions:
        board = boards[-1]
        if isinstance(action, Bid) and board.phase is not Phase.BIDDING:
            raise RecordError(f"{next_call(board)}: the bidding is over")
        if board.turn is None:
            raise RecordError("there are actions after the hand is over")
        if isinstance(action, HiddenDiscard) and board.phase is not Phase.DISCARD:
            raise broken(board, names, cannot(action), "no card was just picked up")
        # Who held which card is only known once the whole hand has been read.
        if found := open_objection(board, action):
            raise broken(board, names, cannot(action), found[1])
        boards.append(board.after(action))
    return tuple(boards)


def _check_deck(start: Board, groups: Sequence[Sequence[Card]]) -> None:
    deck = start.options.deck
    for card in (start.upcard, *(card for cards in groups for card in cards)):
        if card not in deck:
            name = "the joker" if card == JOKER else card.label
            raise RecordError(f"{name} is not among this game's {len(deck)} cards")

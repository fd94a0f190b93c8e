"""What one seat may know. Bots and hints are given nothing else."""

from dataclasses import dataclass

from euchre.rules.actions import Action
from euchre.rules.board import Board
from euchre.rules.cards import DECK, Card
from euchre.rules.legality import legal_actions
from euchre.rules.seats import BySide, Seat, side_of


@dataclass(frozen=True, slots=True)
class SeatView:
    """There is no field in which another seat's cards could travel."""

    seat: Seat
    cards: tuple[Card, ...]
    board: Board
    discard: Card | None = None
    """The card that this seat discarded as dealer."""
    score: BySide = (0, 0)
    """The score before this hand."""

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """Empty unless it is this seat's turn."""
        return legal_actions(self.board, self.cards) if self.board.turn == self.seat else ()

    @property
    def points_needed(self) -> tuple[int, int]:
        """What this seat's side, then the other side, needs to win."""
        target, side = self.board.options.target, side_of(self.seat)
        return target - self.score[side], target - self.score[1 - side]

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that may be in another hand. They include an upcard that a dealer took."""
        seen = {*self.cards, self.discard, *(card for _, card in self.board.plays)}
        if not self.board.picked_up:
            seen.add(self.board.upcard)
        return tuple([card for card in DECK if card not in seen])

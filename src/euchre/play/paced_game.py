"""A game, with the pauses that a table has and the rules do not."""

from __future__ import annotations

from dataclasses import dataclass
from typing import assert_never

from euchre.play.events import GameEvent
from euchre.rules import Action, Deal, Game, Options, Seat


@dataclass(frozen=True, slots=True)
class PacedGame:
    game: Game
    step: int = 1
    """Counts deals, moves and sweeps, so that a tap can quote the prompt that it answers."""
    trick_showing: bool = False
    """A full trick stays up, and nobody may move, until it is swept."""
    ended: bool = False
    """The last hand's result has been shown."""
    timed_out: bool = False
    """The clock made the latest move."""

    @classmethod
    def start(cls, deal: Deal, options: Options | None = None, step: int = 1) -> PacedGame:
        return cls(Game.start(deal, options), step)

    @classmethod
    def after_last_action(cls, game: Game) -> PacedGame:
        """A game as a table would have it just after its last action, with no trick yet swept."""
        board = game.hand.board
        showing = bool(board.tricks) and board.trick is None
        steps = sum(1 + len(hand.board.moves) + len(hand.board.tricks) for hand in game.hands)
        return cls(game, steps - showing, showing)

    @property
    def turn(self) -> Seat | None:
        """The seat that may move now."""
        return None if self.trick_showing else self.game.turn

    def play(self, action: Action | str, *, timed_out: bool = False) -> PacedGame:
        game = self.game.play(action)
        trick_is_full = len(game.hand.board.tricks) > len(self.game.hand.board.tricks)
        return PacedGame(game, self.step + 1, trick_is_full, timed_out=timed_out)

    def sweep(self) -> PacedGame:
        return PacedGame(self.game, self.step + 1)

    def deal(self, deal: Deal) -> PacedGame:
        return PacedGame(self.game.deal(deal), self.step + 1)

    def end(self) -> PacedGame:
        return PacedGame(self.game, self.step + 1, ended=True)

    def after(self, event: GameEvent) -> PacedGame:
        match event["type"]:
            case "acted":
                return self.play(event["action"], timed_out=event.get("timed_out", False))
            case "swept":
                return self.sweep()
            case "dealt":
                cards, deck = event["cards"].split(), self.game.options.deck
                return self.deal(Deal.from_cards(event["dealer"], cards, deck))
            case "ended":
                return self.end()
            case _:
                assert_never(event)

"""Plays sampled deals out, with the hard bot at all four seats, each seeing only its own cards."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from euchre.analysis.position import Position
from euchre.analysis.solver import certain_result
from euchre.bots import hard
from euchre.rules import Action, BySide, Phase, Result, SeatView

Bidders: TypeAlias = Callable[[SeatView], dict[Action, float]]
"""A way of bidding: the chance of each legal action, for a view in the bidding."""

_UNUSED = Random(0)


def hard_choice(view: SeatView) -> Action:
    """The hard bot's move, which never depends on chance."""
    return hard.choose(view, _UNUSED)


class Players:
    """The four players of a rollout. They cache the network's answers, and count the work done.

    Work stands in for time, so that a slow phone and a fast server give the same answer. Its unit
    is one use of the network. With `bidders`, every seat but 0 bids in that way.
    """

    def __init__(
        self, score: BySide, hands_left: int | None = None, bidders: Bidders | None = None
    ) -> None:
        self.work = 0.0
        self._bidders = bidders
        self._standing = score, hands_left
        self._policies: dict[SeatView, dict[Action, float]] = {}
        self._choices: dict[SeatView, Action] = {}

    def policy(self, view: SeatView) -> dict[Action, float]:
        if (policy := self._policies.get(view)) is None:
            policy = self._policies[view] = (self._bidders_at(view) or hard.policy)(view)
            self.work += 1
        return policy

    def choice(self, view: SeatView) -> Action:
        if self._bidders_at(view):
            policy = self.policy(view)
            return max(policy, key=policy.__getitem__)
        if (choice := self._choices.get(view)) is None:
            choice = self._choices[view] = hard_choice(view)
            self.work += 1
        return choice

    def _bidders_at(self, view: SeatView) -> Bidders | None:
        return self._bidders if view.seat and view.board.phase is Phase.BIDDING else None

    def play_out(self, position: Position) -> Result:
        """Plays until the points are certain."""
        self.work += 0.5
        while True:
            legal = position.legal_actions
            if len(legal) == 1:
                position = position.after(legal[0])
            elif result := certain_result(position):
                return result
            else:
                position = position.after(self.choice(position.view(*self._standing)))

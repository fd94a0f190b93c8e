"""Plays sampled deals out, with the hard bot at all four seats, each seeing only its own cards."""

from random import Random

from euchre.analysis.position import Position
from euchre.analysis.solver import certain_result
from euchre.bots import hard
from euchre.rules import Action, BySide, Result, SeatView

_UNUSED = Random(0)


def hard_choice(view: SeatView) -> Action:
    """The hard bot's move, which never depends on chance."""
    return hard.choose(view, _UNUSED)


class Players:
    """The four players of a rollout. They cache the network's answers, and count the work done.

    Work stands in for time, so that a slow phone and a fast server give the same answer. Its unit
    is one use of the network.
    """

    def __init__(self, score: BySide, hands_left: int | None = None) -> None:
        self.work = 0.0
        self._standing = score, hands_left
        self._policies: dict[SeatView, dict[Action, float]] = {}
        self._choices: dict[SeatView, Action] = {}

    def policy(self, view: SeatView) -> dict[Action, float]:
        if (policy := self._policies.get(view)) is None:
            policy = self._policies[view] = hard.policy(view)
            self.work += 1
        return policy

    def choice(self, view: SeatView) -> Action:
        if (choice := self._choices.get(view)) is None:
            choice = self._choices[view] = hard_choice(view)
            self.work += 1
        return choice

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

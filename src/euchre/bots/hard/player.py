"""The hard bot's move, and how likely it thinks each move is."""

from functools import cache
from math import exp
from random import Random

from euchre.bots.hard import bidding, play
from euchre.bots.hard.network import OUTPUT_SCALE, Network
from euchre.bots.hard.weights import Weights, shipped
from euchre.bots.medium import first_medium
from euchre.rules import PLAY_OF, Action, Phase, Play, SeatView


class Player:
    """The bot that one weights file makes."""

    def __init__(self, weights: Weights) -> None:
        self._bidding, self._play = Network(weights.bidding), Network(weights.play)

    def __call__(self, view: SeatView, rng: Random) -> Action:
        # The network is not trained on cards that cannot matter, but people still watch them.
        if view.board.points_are_certain:
            return first_medium(view, rng)
        scores = self.scores(view)
        return max(scores, key=scores.__getitem__)

    def scores(self, view: SeatView) -> dict[Action, int]:
        """The network's score for each candidate action."""
        playing = view.board.phase is Phase.PLAY
        question = play.question(view) if playing else bidding.question(view)
        if len(question.candidates) == 1:
            return dict.fromkeys(question.candidates.values(), 0)
        outputs = (self._play if playing else self._bidding)(question.inputs)
        return {action: outputs[output] for output, action in question.candidates.items()}


def choose(view: SeatView, rng: Random) -> Action:
    """The hard bot's move. It never draws from `rng`, so a view gets one move on any machine."""
    return _shipped_player()(view, rng)


def policy(view: SeatView) -> dict[Action, float]:
    """A probability for each legal action. Touching cards share theirs equally, and a move that
    the bot would never consider gets 0."""
    legal = view.legal_actions
    if len(legal) == 1 or view.board.points_are_certain:
        return dict.fromkeys(legal, 1 / len(legal))
    chances = dict.fromkeys(legal, 0.0)
    scores = _shipped_player().scores(view)
    best = max(scores.values())
    # Whole numbers, so that the total does not depend on how floats are summed.
    odds = {
        action: round(exp((score - best) / OUTPUT_SCALE) * 2**30)
        for action, score in scores.items()
    }
    total = sum(odds.values())
    equals = play.touching_cards(view) if view.board.phase is Phase.PLAY else {}
    for action, share in odds.items():
        alike = [PLAY_OF[c] for c in equals[action.card]] if isinstance(action, Play) else [action]
        for each in alike:
            chances[each] += share / (total * len(alike))
    return chances


@cache
def _shipped_player() -> Player:
    return Player(shipped())

"""How likely another seat is to make a move, which is what its moves say of its cards."""

from typing import assert_never

from euchre.analysis.rollouts import Players
from euchre.rules import Action, Call, Defend, Discard, Give, OrderUp, Pass, Play, SeatView, Swap

# People do unlikely things, so no action rules a deal out. The rarer the action, the lower its
# floor must be: few hands are loners, and a high floor would let all the rest outweigh them.
# The value network is trained on these floors.
PLAY_FLOOR = 0.1
PASS_FLOOR = 0.05
CALL_FLOOR = 0.01
LONER_FLOOR = 0.002
DISCARD_FLOOR = 0.01
EXCHANGE_FLOOR = 0.1


def likelihood(view: SeatView, action: Action, players: Players) -> float:
    """How likely the seat on turn is to take this action, beside its favourite."""
    if len(view.legal_actions) == 1:
        return 1.0
    policy = players.policy(view)
    return max(_floor(action), policy[action] / max(policy.values()))


def _floor(action: Action) -> float:
    """The least likelihood that an action of this kind is given."""
    match action:
        case Play():
            return PLAY_FLOOR
        case Pass():
            return PASS_FLOOR
        case OrderUp() | Call():
            return LONER_FLOOR if action.alone else CALL_FLOOR
        case Defend(alone):
            return LONER_FLOOR if alone else PASS_FLOOR
        case Discard() | Give() | Swap():
            return EXCHANGE_FLOOR
        case _:
            assert_never(action)

"""Sampled open-hand search: the action with the best mean result over 50 solved deals."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from benchmarks.baselines.open_hand import Worlds
from euchre.rules import PASS, Action, Call, Discard, OrderUp, Play, SeatView

WORLDS = 50


@dataclass(frozen=True)
class SampledSearch:
    """The searching bot.

    It bids when a call is worth more points than the value that it puts on a pass.

    `python -m benchmarks.tune_search` compares settings of these three numbers.
    """

    first_round_pass: float = 0.3
    second_round_pass: float = -0.6
    loner_margin: float = 0.0
    """Seeing every card flatters a loner, so this much is taken off its value."""

    def __call__(self, view: SeatView, rng: Random) -> Action:
        return self.choose(view, action_values(view, rng.getrandbits(64)))

    def choose(self, view: SeatView, values: Mapping[Action, float]) -> Action:
        def merit(action: Action) -> tuple[float, int]:
            alone = isinstance(action, OrderUp | Call) and action.alone
            return values[action] - alone * self.loner_margin, -_cost(view, action)

        best = max(values, key=merit)
        to_beat = self.second_round_pass if view.board.turned_down else self.first_round_pass
        return PASS if values[best] <= to_beat and PASS in view.legal_actions else best


def action_values(view: SeatView, seed: int) -> dict[Action, float]:
    worlds = Worlds.sampled(view, WORLDS, seed)
    return {a: worlds.value(view.board, a) for a in view.legal_actions if a != PASS}


def _cost(view: SeatView, action: Action) -> int:
    """What a card is worth keeping. Between cards that search alike, the lower is spent."""
    contract = view.board.contract
    if contract and isinstance(action, Play | Discard):
        return contract.ranking.strength[action.card]
    return 0

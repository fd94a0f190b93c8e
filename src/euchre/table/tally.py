"""The games of an evening, and who has won how many."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from euchre.rules import BySide, Seat, Side, side_ahead, side_of
from euchre.table.views import EveningView

_GAMES_LISTED = 20

Player: TypeAlias = int | str
"""A member's id, which outlasts a change of name, or a bot's name."""


@dataclass(frozen=True, slots=True)
class PlayedGame:
    """The result of one finished game."""

    players: tuple[Player, ...]
    """By seat, as the game ended."""
    score: BySide

    @property
    def winner(self) -> Side | None:
        return side_ahead(self.score)

    def seat_of(self, player: Player) -> Seat | None:
        return self.players.index(player) if player in self.players else None


def evening_view(games: Sequence[PlayedGame], name_of: Callable[[Player], str]) -> EveningView:
    """The latest games, and how many each player has played and won."""
    played: Counter[Player] = Counter()
    won: Counter[Player] = Counter()
    for game in games:
        # Somebody who sat in two seats, from two browsers, still played one game.
        sides = {player: side_of(seat) for seat, player in enumerate(game.players)}
        for player, side in sides.items():
            played[player] += 1
            won[player] += side == game.winner
    return {
        "games": [
            {
                "names": [name_of(player) for player in game.players],
                "score": list(game.score),
                "winner": game.winner,
            }
            for game in games[-_GAMES_LISTED:]
        ],
        "tally": [
            {"name": name_of(player), "won": wins, "played": played[player]}
            for player, wins in won.most_common()
        ],
    }

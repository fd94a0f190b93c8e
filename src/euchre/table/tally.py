"""The games of an evening, for whom each counts, and who has won how many."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from euchre.notation.movers import made_half
from euchre.rules import SEATS, BySide, Seat, Side, side_ahead, side_of
from euchre.table.views import EveningView

_GAMES_LISTED = 20

Player: TypeAlias = int | str
"""A member's id, which outlasts a change of name, or a bot's name."""


class Share(NamedTuple):
    """How many of a seat's choices one player made."""

    seat: Seat
    player: Player
    choices: int


@dataclass(frozen=True, slots=True)
class PlayedGame:
    """What a table keeps of one finished game's record."""

    players: tuple[Player, ...]
    """Who held each seat as the game ended."""
    score: BySide
    shares: tuple[Share, ...] = ()
    """Only of the seats in which somebody other than that holder made a choice."""
    id: str = ""
    finished_at: int | None = None

    @property
    def winner(self) -> Side | None:
        return side_ahead(self.score)

    @property
    def named(self) -> tuple[Player, ...]:
        """By seat, who made the most choices. A person comes before a bot that made as many."""
        if not self.shares:
            return self.players
        return tuple(
            max(choices, key=lambda player: (choices[player], isinstance(player, int)))
            for choices in map(self._choices, SEATS)
        )

    @property
    def credited(self) -> dict[int, Seat]:
        """The members for whom the game counts, each with the one seat in which it does."""
        if not self.shares:
            return {one: seat for seat, one in enumerate(self.players) if isinstance(one, int)}
        earned = sorted(
            (choices[player] / choices.total(), seat, player)
            for seat, choices in enumerate(map(self._choices, SEATS))
            for player in choices
            if isinstance(player, int) and made_half(player, choices)
        )
        return {member: seat for _, seat, member in earned}

    @property
    def members(self) -> set[int]:
        """Every member that it mentions."""
        players = (*self.players, *(share.player for share in self.shares))
        return {player for player in players if isinstance(player, int)}

    def seat_of(self, member: int) -> Seat | None:
        """The seat whose result is this member's."""
        named = self.named
        return self.credited.get(member, named.index(member) if member in named else None)

    def merged(self, now_is: Mapping[int, int]) -> "PlayedGame":
        """The same game, with the part of each member in `now_is` given to another."""

        def now(player: Player) -> Player:
            return now_is.get(player, player) if isinstance(player, int) else player

        shares = tuple(share._replace(player=now(share.player)) for share in self.shares)
        return replace(self, players=tuple(map(now, self.players)), shares=shares)

    def _choices(self, seat: Seat) -> Counter[Player]:
        choices: Counter[Player] = Counter()
        for share in self.shares:
            if share.seat == seat:
                choices[share.player] += share.choices
        return choices or Counter([self.players[seat]])


def evening_view(games: Sequence[PlayedGame], name_of: Callable[[Player], str]) -> EveningView:
    """The latest games, and how many of the games that count for them each person has won."""
    played: Counter[int] = Counter()
    won: Counter[int] = Counter()
    for game in games:
        for member, seat in game.credited.items():
            played[member] += 1
            won[member] += side_of(seat) == game.winner
    return {
        "games": [
            {
                "names": [name_of(player) for player in game.named],
                "score": list(game.score),
                "winner": game.winner,
            }
            for game in games[-_GAMES_LISTED:]
        ],
        "tally": [
            {"name": name_of(member), "won": wins, "played": played[member]}
            for member, wins in won.most_common()
        ],
    }

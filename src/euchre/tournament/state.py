"""A tournament: its people, and its rounds with their scores. The standings are never stored."""

from dataclasses import dataclass, field
from typing import NamedTuple

from euchre.play import BOT_NAMES
from euchre.rules import BySide, Options, Seat, Side, side_ahead
from euchre.tournament.events import PlayedDeal
from euchre.tournament.seating import Seating, Seats
from euchre.tournament.setup import TournamentSetup
from euchre.viewer import Key, Viewer

BOTS = (-1, -2, -3)
"""What stands in `Seats` for a bot. A person's number is above zero."""


@dataclass(frozen=True, slots=True)
class Entrant:
    id: int
    name: str
    key: Key | None = None
    """Their phone, if they have one."""
    present: bool = True
    partner: int | None = None


class Score(NamedTuple):
    points: BySide
    loners: tuple[int, ...] = (0, 0, 0, 0)
    """Lone marches, by seat."""

    @property
    def winner(self) -> Side | None:
        return side_ahead(self.points)


class Report(NamedTuple):
    """One side's word for a score, until the other side or the host agrees."""

    side: Side
    score: Score


@dataclass(frozen=True, slots=True)
class Match:
    """What one table plays in one round."""

    table: int
    """From 1."""
    seats: Seats
    on_phones: bool
    report: Report | None = None
    scores: tuple[Score, ...] = ()
    """The first that counted, then each correction."""
    bots_finish: bool = False
    egn: str | None = None
    """The game, if it was played to its end on phones."""
    deals: tuple[PlayedDeal, ...] = ()
    damaged: bool = False
    """The log of its game on phones cannot be read."""

    @property
    def score(self) -> Score | None:
        return self.scores[-1] if self.scores else None

    @property
    def is_live(self) -> bool:
        return self.on_phones and not self.scores

    @property
    def has_game(self) -> bool:
        """Whether there is a game for its phones to show: one in play, or its ending."""
        return not self.damaged and (self.is_live or self.egn is not None)

    def seat_of(self, entrant: int) -> Seat:
        return self.seats.index(entrant)


@dataclass(frozen=True, slots=True)
class Round:
    id: int
    """Never used twice, even when a round is undone and started again."""
    matches: tuple[Match, ...]
    byes: tuple[int, ...]
    seed: str | None
    """The secret from which every table gets the same deals."""

    @property
    def seating(self) -> Seating:
        return Seating(tuple(match.seats for match in self.matches), self.byes)

    @property
    def complete(self) -> bool:
        return all(match.scores for match in self.matches)

    @property
    def hides_deals(self) -> bool:
        """Whether it is a duplicate round in which some table has cards still to play."""
        return self.seed is not None and not self.complete

    def match_of(self, entrant: int) -> Match | None:
        return next((match for match in self.matches if entrant in match.seats), None)


class Correction(NamedTuple):
    round: int
    """Its id."""
    table: int
    was: Score
    now: Score


class Claim(NamedTuple):
    """A phone says that it is this entrant's. The host must agree."""

    id: int
    key: Key
    entrant: int


@dataclass(frozen=True, slots=True)
class Tournament:
    setup: TournamentSetup = field(
        default_factory=lambda: TournamentSetup(
            format="rotating",
            rounds=1,
            options={},
            on_phones=False,
            bots=False,
            duplicate=False,
            locked=False,
        )
    )
    hosts: frozenset[Key] = frozenset()
    key_hash: str = ""
    """Of the host key, if the host has made one. Whoever types that becomes a host."""
    keys_made: int = 0
    entrants: dict[int, Entrant] = field(default_factory=dict)
    """By id, in the order they came. It is copied, never changed."""
    claims: tuple[Claim, ...] = ()
    phones_used: frozenset[tuple[Key, int]] = frozenset()
    """Each phone, with each entrant that it has ever been."""
    rounds: tuple[Round, ...] = ()
    corrections: tuple[Correction, ...] = ()
    """In the order that they were made."""
    finished: bool = False
    next_id: int = 1
    """For the next entrant, claim or round."""

    @property
    def options(self) -> Options:
        return Options.from_dict(self.setup["options"])

    @property
    def present(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants.values() if entrant.present]

    @property
    def latest(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    def is_host(self, viewer: Viewer) -> bool:
        """In either role, so that a host can play on the phone that runs the night."""
        return not self.hosts.isdisjoint(viewer.keys)

    def entrant_with(self, key: Key) -> Entrant | None:
        return next((one for one in self.entrants.values() if one.key == key), None)

    def has_played(self, entrant: int) -> bool:
        return any(entrant in one.byes or one.match_of(entrant) for one in self.rounds)

    def people_at(self, match: Match) -> list[Entrant]:
        return [self.entrants[player] for player in match.seats if player not in BOTS]

    def names_at(self, seats: Seats) -> list[str]:
        return [
            f"{BOT_NAMES[seat]} (bot)" if player in BOTS else self.entrants[player].name
            for seat, player in enumerate(seats)
        ]

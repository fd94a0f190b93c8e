"""What is to be played."""

from dataclasses import dataclass, field

from euchre.arena.entrant import Entrant
from euchre.rules import Options


@dataclass(frozen=True, slots=True, kw_only=True)
class Match:
    a: tuple[Entrant, Entrant]
    b: tuple[Entrant, Entrant]
    size: int
    """How many rounds. A round is one deal played from both sides, or one whole game."""
    seed: int
    whole_games: bool = False
    options: Options = field(default_factory=Options)
    timeout: float = 10
    """The seconds that a command has for a move."""

    @property
    def unit(self) -> str:
        return "games" if self.whole_games else "deals"

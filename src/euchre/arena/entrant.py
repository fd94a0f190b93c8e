"""Who plays in a match, and how each is asked for a move."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from random import Random

from euchre.arena.program import Program
from euchre.bots import Bot, Level, bot_for
from euchre.rules import Action, SeatView


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    """A level, `random`, or a command that speaks the bot protocol; any label if `bot` is set."""
    bot: Bot | None = None
    """A Python bot of your own. It must pickle, to reach the other processes."""

    @contextmanager
    def started(self, timeout: float) -> Iterator[Bot]:
        if self.bot is not None:
            yield self.bot
        elif self.name == "random":
            yield random_bot
        elif self.name in tuple(Level):
            yield bot_for(self.name)
        else:
            with closing(Program(self.name, timeout)) as program:
                yield program


def random_bot(view: SeatView, rng: Random) -> Action:
    return rng.choice(view.legal_actions)

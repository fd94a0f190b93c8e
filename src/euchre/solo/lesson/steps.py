"""What a part of the lesson is written in."""

from dataclasses import dataclass
from typing import TypeAlias

from euchre.rules import Deal


@dataclass(frozen=True, slots=True)
class Say:
    """Stays up until the learner has read it and asks to go on."""

    words: str


@dataclass(frozen=True, slots=True)
class Ask:
    """The learner's turn."""

    words: str
    accept: tuple[str, ...] = ()
    """The first that is legal is highlighted. With none, any legal move will do."""
    otherwise: str = ""
    """The answer to any other legal move."""
    then: str = ""
    """Shown while the others play on."""


@dataclass(frozen=True, slots=True)
class Others:
    """The next moves of the other three players."""

    actions: str
    """With commas between."""


Step: TypeAlias = Say | Ask | Others


@dataclass(frozen=True, slots=True)
class Part:
    title: str
    deal: Deal
    steps: tuple[Step, ...]

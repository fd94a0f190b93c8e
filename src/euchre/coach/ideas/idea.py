"""An idea: a principle of good play, the moves that follow it, and the words that explain it."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Generic, Literal, TypeAlias, TypeVar

from euchre.coach.ideas.facts import Facts
from euchre.rules import Phase, SeatView

Skill: TypeAlias = Literal["bidding", "leading", "following"]
"""Bidding takes in all that comes before the first lead, such as the discard."""

F = TypeVar("F", bound=Facts)


@dataclass(frozen=True)
class Idea(Generic[F]):
    """A principle that a teacher would name, such as drawing trump."""

    name: str
    """It is stored with people's mistakes, so it never changes."""
    title: str
    maxim: str
    """The idea in one sentence. It is shown beside a move, so it must be true wherever it fits."""
    page: str
    """For the guide: why it works, and when it does not."""
    _: KW_ONLY
    about: type[F]
    """The kind of move that can follow it."""
    when: Callable[[F], bool]
    sentence: Callable[[F], str]
    """The idea as it applies to these very cards."""
    hope: Callable[[F], bool] | None = None
    """Whether what it promises can come true. This samples deals, so it is asked last."""

    def is_followed(self, facts: Facts) -> bool:
        return isinstance(facts, self.about) and self.when(facts)

    def fits(self, facts: Facts) -> bool:
        """Whether it may be given as the reason for this move."""
        if not (isinstance(facts, self.about) and self.when(facts)):
            return False
        return self.hope is None or self.hope(facts)


def skill_of(view: SeatView) -> Skill:
    if view.board.phase is not Phase.PLAY:
        return "bidding"
    return "following" if view.board.trick else "leading"

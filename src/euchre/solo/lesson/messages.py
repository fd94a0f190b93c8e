"""The JSON that the lesson takes and gives."""

from typing import Literal, NotRequired, TypedDict

from euchre.table import View


class LessonRequest(TypedDict):
    type: Literal["lesson"]
    first_part: NotRequired[int]
    """The part that the learner began with, counting from 0."""
    moves: list[str]
    """Every move that they have made since."""


class LessonBeat(TypedDict):
    """One moment of the lesson."""

    view: View
    part: int
    progress: float
    """Through this part, from 0 to 1."""
    words: str
    waits_for: Literal["move", "reader", "time"]
    delay_ms: int
    """How long to show it, if it waits for time."""
    suggestion: str | None
    """The move to highlight."""
    corrections: dict[str, str]
    """What to say instead of making each legal move that the lesson does not follow."""


class LessonReply(TypedDict):
    type: Literal["lesson"]
    parts: list[str]
    beats: list[LessonBeat]
    """From the learner's last move to their next, or to the end of the lesson."""

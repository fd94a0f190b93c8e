"""Answers the lesson's requests, by playing its script as a real game up to the learner's turn."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from euchre.bots import Level
from euchre.play import PacedGame, due
from euchre.rules import SEATS, ParseError, quoted
from euchre.solo.lesson.script import PARTS, Ask, Others, Say
from euchre.solo.view import BOT_SEATS, solo_view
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


_LEVELS = dict.fromkeys(SEATS, Level.MEDIUM)


@dataclass(frozen=True, slots=True)
class Moment:
    """The game and the words at one point of the lesson."""

    paced: PacedGame
    part: int
    progress: float
    words: str
    step: Say | Ask | None
    """None while the game moves on by itself."""


def teach(request: LessonRequest) -> LessonReply:
    """The lesson from the learner's last move on. Raises `ParseError` for a move off its script."""
    moments = moments_after(request["moves"], request.get("first_part", 0))
    beats = [_beat(moment) for moment in moments]
    return {"type": "lesson", "parts": [part.title for part in PARTS], "beats": beats}


def moments_after(moves: Sequence[str], first_part: int = 0) -> list[Moment]:
    """What happens from the last of the learner's moves until they are asked for another."""
    if first_part not in range(len(PARTS)):
        raise ParseError(f"first_part must be from 0 to {len(PARTS) - 1}")
    moments: list[Moment] = []
    made, own = 0, iter(moves)

    def move_at(moment: Moment) -> str:
        return accepted(moment)[0] if moment.part < first_part else next(own)

    for moment in _play(move_at):
        if moment.part < first_part:
            continue
        moments.append(moment)
        if isinstance(moment.step, Ask):
            if made == len(moves):
                return moments
            if moves[made] not in accepted(moment):
                raise ParseError(f"the lesson does not follow {quoted(moves[made])} here")
            made += 1
            moments = []
    if made < len(moves):
        raise ParseError(f"the lesson is over after {made} moves")
    return moments


def accepted(moment: Moment) -> list[str]:
    """The learner's moves that the lesson follows, the suggested one first."""
    if not isinstance(moment.step, Ask):
        return []
    legal = _legal(moment.paced)
    return [action for action in moment.step.accept or legal if action in legal]


def _play(move_at: Callable[[Moment], str]) -> Iterator[Moment]:
    """Plays the whole script, asking `move_at` for each of the learner's moves."""
    paced = PacedGame.start(PARTS[0].deal)
    for number, part in enumerate(PARTS):
        if number:
            paced = paced.deal(part.deal)
        words = ""
        for index, step in enumerate(part.steps):
            progress = (index + 1) / len(part.steps)
            if isinstance(step, Say):
                words = step.words
                yield Moment(paced, number, progress, words, step)
                continue
            if isinstance(step, Ask):
                question = Moment(paced, number, progress, step.words, step)
                yield question
                words, actions = step.then, [move_at(question)]
            else:
                actions = step.actions.split(", ")
            for action in actions:
                if isinstance(step, Others):
                    yield Moment(paced, number, progress, words, None)
                paced = paced.play(action)
                if paced.trick_showing:
                    yield Moment(paced, number, progress, words, None)
                    paced = paced.sweep()
                    words = ""


def _beat(moment: Moment) -> LessonBeat:
    step, waiting = moment.step, due(moment.paced, BOT_SEATS)
    waits_for: Literal["move", "reader", "time"] = "reader" if step else "time"
    suggestion, corrections = None, {}
    if isinstance(step, Ask):
        waits_for, followed = "move", accepted(moment)
        suggestion = followed[0] if step.accept else None
        corrections = {
            action: step.otherwise for action in _legal(moment.paced) if action not in followed
        }
    return {
        "view": solo_view(moment.paced, _LEVELS, "normal", hints=False),
        "part": moment.part,
        "progress": moment.progress,
        "words": moment.words,
        "waits_for": waits_for,
        "delay_ms": waiting.delay_ms if waiting and not step else 0,
        "suggestion": suggestion,
        "corrections": corrections,
    }


def _legal(paced: PacedGame) -> list[str]:
    return [str(action) for action in paced.game.hand.legal_actions]

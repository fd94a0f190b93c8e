"""Plays the script at a real table, as far as the learner's moves reach."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from euchre.rules import ParseError, quoted
from euchre.solo.lesson.messages import LessonBeat, LessonReply, LessonRequest
from euchre.solo.lesson.script import PARTS
from euchre.solo.lesson.steps import Ask, Others, Say
from euchre.table import Event, Presence, Table, due, evolve, replay, view
from euchre.table.playing import dealt

_LEARNER = "learner"
_PRESENT = Presence(frozenset({_LEARNER}))
_SEATING: tuple[Event, ...] = (
    {"type": "joined", "member": 1, "key": _LEARNER, "name": "You"},
    {"type": "seated", "members": [1, None, None, None]},
)


@dataclass(frozen=True, slots=True)
class Moment:
    table: Table
    part: int
    progress: float
    words: str
    step: Say | Ask | None
    """None while the table moves on by itself."""


def teach(request: LessonRequest) -> LessonReply:
    """Raises a `ParseError` at a move that the lesson does not follow."""
    beats = [_beat(moment) for moment in moments_after(request["moves"])]
    return {"type": "lesson", "parts": [part.title for part in PARTS], "beats": beats}


def moments_after(moves: Sequence[str]) -> list[Moment]:
    """What happens from the last of the learner's moves until they are asked for another."""
    moments: list[Moment] = []
    made = 0
    for moment in _play(iter(moves)):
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
    legal = _legal(moment.table)
    return [action for action in moment.step.accept or legal if action in legal]


def _play(moves: Iterator[str]) -> Iterator[Moment]:
    table = replay(_SEATING)
    for number, part in enumerate(PARTS):
        table = evolve(table, dealt(part.deal, first=number == 0))
        words = ""
        for index, step in enumerate(part.steps):
            progress = (index + 1) / len(part.steps)
            if isinstance(step, Say):
                words = step.words
                yield Moment(table, number, progress, words, step)
                continue
            if isinstance(step, Ask):
                yield Moment(table, number, progress, step.words, step)
                words = step.then
            for action in step.actions.split(", ") if isinstance(step, Others) else [next(moves)]:
                if isinstance(step, Others):
                    yield Moment(table, number, progress, words, None)
                table = evolve(table, {"type": "acted", "action": action})
                if table.trick_showing:
                    yield Moment(table, number, progress, words, None)
                    table = evolve(table, {"type": "swept"})
                    words = ""


def _beat(moment: Moment) -> LessonBeat:
    step, waiting = moment.step, due(moment.table)
    waits_for: Literal["move", "reader", "time"] = "reader" if step else "time"
    suggestion, corrections = None, {}
    if isinstance(step, Ask):
        waits_for, followed = "move", accepted(moment)
        suggestion = followed[0] if step.accept else None
        corrections = {
            action: step.otherwise for action in _legal(moment.table) if action not in followed
        }
    return {
        "view": view(moment.table, _LEARNER, _PRESENT),
        "part": moment.part,
        "progress": moment.progress,
        "words": moment.words,
        "waits_for": waits_for,
        "delay_ms": waiting.delay_ms if waiting and not step else 0,
        "suggestion": suggestion,
        "corrections": corrections,
    }


def _legal(table: Table) -> list[str]:
    return [str(action) for action in table.game.hand.legal_actions] if table.game else []

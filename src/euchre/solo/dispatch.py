"""The solo game's entry point: one untrusted request in, one reply out."""

from random import Random
from typing import TypeAlias, assert_never

from euchre.refusals import RefusalError, as_sentence
from euchre.rules import ParseError
from euchre.shapes import conform
from euchre.solo.challenge.requests import (
    ChallengeCover,
    ChallengeRequest,
    LinkReply,
    LinkRequest,
    describe,
    make_link,
    take_up,
)
from euchre.solo.lesson.teacher import LessonReply, LessonRequest, teach
from euchre.solo.messages import SoloReply, SoloRequest
from euchre.solo.play_out import PlayedOut, PlayOnRequest, SetUpRequest, play_out
from euchre.solo.puzzles import PosedPuzzle, PoseRequest, pose
from euchre.solo.solo_game import SoloGame
from euchre.solo.state import state_of

MAX_REQUEST_BYTES = 128 * 1024
"""The largest request that a server need accept. The longest save fits twice over."""

_Request: TypeAlias = (
    SoloRequest
    | LessonRequest
    | ChallengeRequest
    | LinkRequest
    | PoseRequest
    | SetUpRequest
    | PlayOnRequest
)
_Reply: TypeAlias = SoloReply | LessonReply | ChallengeCover | LinkReply | PosedPuzzle | PlayedOut


def answer(request: object, rng: Random) -> _Reply:
    """The reply to a request. Bad input gets a refusal, never an exception.

    `rng` shuffles, and varies the bots' play.
    """
    try:
        return _answer(request, rng)
    except RefusalError as refusal:
        return refusal.reply()
    except ParseError as error:
        return RefusalError("malformed", as_sentence(error)).reply()


def _answer(untrusted: object, rng: Random) -> _Reply:
    request: _Request = conform(untrusted, _Request, "the request")
    match request["type"]:
        case "lesson":
            return teach(request)
        case "pose":
            return pose(request["puzzle"])
        case "set_up" | "play_on":
            return play_out(request, rng)
        case "make_link":
            return make_link(request)
        case "describe":
            return describe(request)
        case "take_up":
            return state_of(take_up(request))
        case _:
            return _play(request, rng)


def _play(request: SoloRequest, rng: Random) -> SoloReply:
    tempo = request.get("tempo", {})
    if request["type"] == "start":
        return state_of(SoloGame.start(request["setup"], tempo, rng))
    solo = SoloGame.resume(request["save"], tempo)
    match request["type"]:
        case "look":
            return state_of(solo)
        case "act":
            return state_of(solo.act(request["action"]))
        case "advance":
            return state_of(solo.advance(rng))
        case "skip":
            return state_of(solo.skip(rng))
        case "undo":
            return state_of(solo.undo())
        case "assist":
            return state_of(solo.assist())
        case _:
            assert_never(request)

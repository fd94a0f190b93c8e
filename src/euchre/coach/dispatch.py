"""Routes a request to its answer, and turns bad input into a refusal."""

from typing import TypeAlias

from euchre.coach.board.answers import answer_question
from euchre.coach.board.layout import lay_out
from euchre.coach.board.messages import AskRequest, BoardReply, BoardRequest
from euchre.coach.grading import grade
from euchre.coach.hints import answer_hint
from euchre.coach.messages import CoachReply, CoachRequest
from euchre.coach.opening import open_file
from euchre.coach.summary import summarise
from euchre.notation.egn import RecordTooLargeError
from euchre.notation.errors import RecordError
from euchre.refusals import RefusalError
from euchre.rules import EuchreError
from euchre.shapes import conform

Request: TypeAlias = CoachRequest | BoardRequest | AskRequest


def answer(request: Request) -> CoachReply | BoardReply:
    """Answers one request of our own screens, or refuses it.

    The same request always gets the same reply, after a small and bounded amount of work.

    Any JSON value may be passed: what is not a `Request` is refused.
    """
    try:
        return _answer(conform(request, Request, "request"))
    except RefusalError as refusal:
        return refusal.reply()
    except RecordTooLargeError as error:
        return RefusalError("too_large", str(error)).reply()
    except RecordError as error:
        return RefusalError("bad_record", str(error)).reply()
    except EuchreError as error:
        return RefusalError("malformed", str(error)).reply()


def _answer(request: Request) -> CoachReply | BoardReply:
    if request["type"] == "board":
        return lay_out(request)
    if request["type"] == "ask":
        return answer_question(request)
    if request["type"] == "open":
        return open_file(request["text"])
    if request["type"] == "grade":
        return grade(request)
    if request["type"] == "summary":
        return summarise(request)
    return answer_hint(request)

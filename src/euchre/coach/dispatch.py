"""Routes a request to its answer, and turns bad input into a refusal."""

from euchre.coach.grading import grade
from euchre.coach.hints import answer_hint
from euchre.coach.messages import CoachReply, CoachRequest
from euchre.coach.opening import Decoder, decode_unicode, open_file
from euchre.coach.refusals import RefusedError
from euchre.coach.summary import summarise
from euchre.notation.egn import RecordTooLargeError
from euchre.notation.faults import RecordError
from euchre.rules import EuchreError
from euchre.shapes import conform


def answer(request: CoachRequest, decode: Decoder = decode_unicode) -> CoachReply:
    """The same request always gets the same reply, after a small and bounded amount of work.

    Any JSON value may be passed: what is not a `CoachRequest` is refused. A caller that has a
    library for more encodings than Unicode's passes `decode`, for a file that is sent as bytes.
    """
    try:
        return _answer(conform(request, CoachRequest, "request"), decode)
    except RefusedError as error:
        return {"type": "refused", "reason": error.reason, "message": str(error)}
    except RecordTooLargeError as error:
        return {"type": "refused", "reason": "too_large", "message": str(error)}
    except RecordError as error:
        return {"type": "refused", "reason": "bad_record", "message": str(error)}
    except EuchreError as error:
        return {"type": "refused", "reason": "malformed", "message": str(error)}


def _answer(request: CoachRequest, decode: Decoder) -> CoachReply:
    if request["type"] == "open":
        return open_file(request, decode)
    if request["type"] == "grade":
        return grade(request)
    if request["type"] == "summary":
        return summarise(request)
    return answer_hint(request)

"""Routes a request to its answer, and turns bad input into a refusal."""

from euchre.coach.grading import grade
from euchre.coach.hints import hint
from euchre.coach.messages import CoachReply, CoachRequest
from euchre.coach.opening import open_file
from euchre.coach.refusals import RefusedError
from euchre.coach.summary import summarise
from euchre.notation.egn import RecordTooLargeError
from euchre.notation.record import RecordError
from euchre.rules import EuchreError
from euchre.shapes import conform


def answer(request: CoachRequest) -> CoachReply:
    """The same request always gets the same reply, after a small and bounded amount of work.

    Any JSON value may be passed: what is not a `CoachRequest` is refused.
    """
    try:
        return _answer(conform(request, CoachRequest, "request"))
    except RefusedError as error:
        return {"type": "refused", "reason": error.reason, "message": str(error)}
    except RecordTooLargeError as error:
        return {"type": "refused", "reason": "too_large", "message": str(error)}
    except RecordError as error:
        return {"type": "refused", "reason": "bad_record", "message": str(error)}
    except EuchreError as error:
        return {"type": "refused", "reason": "malformed", "message": str(error)}


def _answer(request: CoachRequest) -> CoachReply:
    if request["type"] == "open":
        return open_file(request)
    if request["type"] == "grade":
        return grade(request)
    if request["type"] == "summary":
        return summarise(request)
    return hint(request)

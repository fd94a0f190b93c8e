"""Routes a request to its answer, and turns bad input into a refusal."""

from collections.abc import Callable

from euchre.coach.grading import grade
from euchre.coach.hints import hint
from euchre.coach.messages import CoachReply, CoachRequest
from euchre.coach.opening import open_file
from euchre.coach.requests import RefusedError, Request, checked, field, malformed
from euchre.coach.summary import summarise
from euchre.notation.egn import RecordTooLargeError
from euchre.notation.record import RecordError
from euchre.rules import EuchreError

_ANSWERS: dict[str, Callable[[Request], CoachReply]] = {
    "open": open_file,
    "grade": grade,
    "summary": summarise,
    "hint": hint,
}


def answer(request: CoachRequest) -> CoachReply:
    """The same request always gets the same reply, after a small and bounded amount of work.

    Any JSON value may be passed: what is not a `CoachRequest` is refused.
    """
    try:
        fields = checked(request, "a request", dict)
        kind = field(fields, "type", str)
        if kind not in _ANSWERS:
            raise malformed("type", f"one of {', '.join(_ANSWERS)}", kind)
        return _ANSWERS[kind](fields)
    except RefusedError as error:
        return {"type": "refused", "reason": error.reason, "message": str(error)}
    except RecordTooLargeError as error:
        return {"type": "refused", "reason": "too_large", "message": str(error)}
    except RecordError as error:
        return {"type": "refused", "reason": "bad_record", "message": str(error)}
    except EuchreError as error:
        return {"type": "refused", "reason": "malformed", "message": str(error)}
    except RecursionError:
        return {
            "type": "refused",
            "reason": "malformed",
            "message": "the request is nested too deep",
        }

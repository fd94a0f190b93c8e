import json
from collections import Counter
from random import Random

import pytest

from euchre.coach import answer
from euchre.notation.bot_protocol import write_request
from euchre.notation.egn import MAX_BYTES
from tests.support.records import SET_DEAL, SET_GAME, document, mutated

POSITION = json.loads(write_request(SET_GAME.start(SET_DEAL).view(0)))
RECORD = answer({"type": "open", "text": json.dumps(document())})["hands"][0]["record"]
GRADE = {"type": "grade", "record": RECORD, "step": 15}
TALLY = {"seat": 0, "grade": "good", "loss": 0.1, "chances_loss": 0.01}
SUMMARY = {"type": "summary", "seat": 0, "chances": [0.5, None, 1], "tallies": [TALLY]}


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


@pytest.mark.parametrize(
    ("request_", "reason", "cause"),
    [
        (None, "malformed", "must be an object"),
        ({"type": "cheat"}, "malformed", "one of open, grade, summary, hint"),
        ({"type": "open"}, "malformed", "text"),
        ({"type": "open", "text": " " * (MAX_BYTES + 1)}, "too_large", "5 MB"),
        ({"type": "open", "text": "hello"}, "bad_record", "which begins 'hello'"),
        (GRADE | {"step": -1}, "not_gradable", "not a choice"),
        (GRADE | {"step": 22}, "not_gradable", "not a choice"),
        (GRADE | {"record": RECORD | {"score": [10, 9]}}, "malformed", "short of the target"),
        (GRADE | {"record": RECORD | {"upcard": "JH"}}, "bad_record", "dealt twice"),
        ({"type": "hint", "position": POSITION | {"seat": 1}}, "bad_position", "turn"),
        (
            {"type": "hint", "position": POSITION | {"rules": {"x": nested(100_000)}}},
            "bad_position",
            "x",
        ),
        (SUMMARY | {"chances": [float("nan")]}, "malformed", "a chance"),
    ],
    ids=range(12),
)
def test_a_bad_request_is_refused_with_its_cause(request_, reason, cause):
    reply = answer(request_)
    assert (reply["type"], reply["code"]) == ("refused", reason) and cause in reply["message"]


@pytest.mark.parametrize(
    "request_",
    [
        {"type": "open", "text": json.dumps(document())},
        {"type": "hint", "position": POSITION},
        SUMMARY,
    ],
    ids=lambda request: request["type"],
)
def test_a_damaged_request_gets_a_reply_that_is_strict_json(request_):
    rng, kinds = Random(1), Counter()
    for _ in range(500):
        reply = answer(mutated(request_, rng))
        json.dumps(reply, allow_nan=False, ensure_ascii=False).encode()
        kinds[reply["type"]] += 1
    assert len(kinds) == 2


def test_so_does_a_damaged_grade_request():
    rng = Random(1)
    kinds = Counter(answer(mutated(GRADE, rng))["type"] for _ in range(120))
    assert set(kinds) == {"graded", "refused"}


def test_a_damaged_record_opens_or_is_refused():
    rng = Random(2)
    texts = (json.dumps(mutated(document(), rng)) for _ in range(500))
    kinds = Counter(answer({"type": "open", "text": text})["type"] for text in texts)
    assert set(kinds) == {"opened", "refused"}

import json
import subprocess
import sys

import pytest

from euchre.bots import Level
from euchre.notation.bot_protocol import write_request
from tests.support.random_hands import random_positions

BOT = [sys.executable, "-m", "euchre", "bot"]
VIEWS = [hand.view(hand.turn, score) for hand, score in random_positions(seed=4, hands=12)]
REQUESTS = [write_request(view).encode() for view in VIEWS]


def replies(lines, *arguments):
    done = subprocess.run(
        [*BOT, *arguments], input=b"\n".join(lines), capture_output=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("level", Level)
def test_each_level_answers_legally_whatever_it_was_asked_before(level):
    answers = replies([*REQUESTS, *reversed(REQUESTS)], "--level", level, "--seed", "7")
    assert answers == answers[::-1]
    for view, answer in zip(VIEWS, answers[: len(VIEWS)], strict=True):
        assert answer["action"] in map(str, view.legal_actions)


def test_it_goes_on_after_bad_lines():
    bad = [b"", b"hello", b"\xff\xfe", b"[" * 50_000, b"x" * 3_000_000]
    *refusals, last = replies([*bad, REQUESTS[0]], "--level", "easy")
    assert [list(refusal) for refusal in refusals] == [["error"]] * len(bad)
    assert list(last) == ["action"]


def test_an_unknown_level_is_refused():
    done = subprocess.run([*BOT, "--level", "expert"], capture_output=True, text=True, timeout=120)
    assert done.returncode != 0
    assert "expert" in done.stderr and "Traceback" not in done.stderr

"""Real requests, saves, records and links, altered: each is answered, or refused by its cause.

They pass through the server's own reading and writing of JSON, since a reply that cannot be written
is a failure too. `tests/server/test_altered_messages.py` does the same on sockets.
"""

import base64
import json
import zlib
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from typing import get_args, get_type_hints

import pytest

from euchre import coach, solo
from euchre.bots import Level, choose_action
from euchre.coach.board.links import write_link
from euchre.coach.dispatch import Request as CoachRequest
from euchre.notation import bot_protocol
from euchre.notation.egn import write_game
from euchre.refusals import RefusalError
from euchre.rules import Game, Options
from euchre.server.wire import read_json, to_json
from euchre.solo import dispatch
from scripts.puzzles import OUTPUT as PUZZLES
from tests.support.altering import TIMES, altered, altered_text, as_bytes, assert_names_a_cause
from tests.support.board import forgetting, question_of
from tests.support.random_hands import house_rule_positions, random_action
from tests.support.records import NAMES, random_game
from tests.support.solo import Solo

RELEASED = Path(__file__).parent / "release/v2"
RULES = [
    {"target": 3},
    {"hands": 4, "joker": True, "defend_alone": True, "partners_best": True},
    {"target": 3, "lowest_rank": 7, "no_trump": True, "go_under": "any_three"},
]


@pytest.fixture(autouse=True)
def few_deals(monkeypatch):
    """How well a request is answered is not the subject here."""
    monkeypatch.setattr("euchre.analysis.decision.ROUND_WORK", 60)
    monkeypatch.setattr("euchre.analysis.averaging.ROUND_WORK", 60)
    monkeypatch.setattr("euchre.solo.play_out._TO_CHOOSE_FROM", 2)


def ask_solo(request):
    return solo.answer(request, Random(0))


def kinds_in(union):
    return {kind for one in get_args(union) for kind in get_args(get_type_hints(one)["type"])}


@cache
def records():
    return [write_game(random_game(1, Options.from_dict(rules)), NAMES) for rules in RULES]


@cache
def positions():
    rng, found = Random(0), []
    for rules in RULES * 3:
        game = Game.start(rng, Options.from_dict(rules))
        while game.turn is not None:
            found.append(bot_protocol.request_of(game.view(game.turn)))
            game = game.play(random_action(game.hand, rng))
    return found


@cache
def link_requests():
    return [
        {
            "type": "make_link",
            "hands": [
                {key: hand[key] for key in ("dealer", "upcard", "buried")}
                | {"hands": hand["record"]["dealt"]}
                for hand in opened["hands"]
            ],
            "whole_game": True,
            "rules": opened["rules"],
            "seat": 1,
            "score": opened["score"],
            "opponents": "easy",
            "partner": "medium",
        }
        for opened in (coach.answer({"type": "open", "text": text}) for text in records())
    ]


@cache
def questions():
    """Late in a hand, where an answer is quick."""
    late = [one for one in house_rule_positions(0, 6) if len(one[0].board.tricks) == 3]
    found = [question_of(hand, score) for hand, score in late]
    return [*found, forgetting(found[0], late[0][0], Random(0))]


@cache
def solo_requests():
    found = [*link_requests(), {"type": "lesson", "first_part": 0, "moves": ["pass"]}]
    found += [{"type": "pose", "puzzle": one} for one in json.loads(PUZZLES.read_bytes())[::20]]
    for question in questions():
        found.append({"type": "set_up", "position": question.to_position()})
        state = ask_solo(found[-1])
        action = state["view"]["you"]["position"]["legal"][0]
        found.append(
            {"type": "play_on", "hand": state["hand"], "trick_showing": False, "action": action}
        )
    for rules, link in zip(RULES, link_requests(), strict=True):
        for kind in ("describe", "take_up"):
            found += [{"type": kind, "day": "2026-02-28"}, ask_solo(link) | {"type": kind}]
        for is_a_challenge in (False, True):
            game = Solo(tempo={"auto_finish": True}, **rules)
            found.append({"type": "start", "setup": game.save["setup"]})
            if is_a_challenge:
                game.ask(ask_solo(link) | {"type": "take_up"})
            while not game.state["summary"]:
                asked = {"save": game.save, "tempo": game.tempo}
                found += [{"type": "act", "action": one, **asked} for one in game.offered[:1]]
                game.step()
                for kind in ("look", "advance", "undo", "skip", "assist"):
                    found.append({**asked, "type": kind, "save": game.save})
    return found


@cache
def coach_requests():
    tally = {"seat": 0, "grade": "good", "loss": 0.1, "chances_loss": 0.01}
    found = [{"type": "summary", "seat": 0, "chances": [0.5, None, 1], "tallies": [tally] * 2}]
    found += [{"type": "hint", "position": position} for position in positions()]
    for question in questions():
        found += [{"type": kind, "position": question.to_position()} for kind in ("board", "ask")]
        found.append({"type": "board", "link": write_link(question)})
    for text in records():
        found.append({"type": "open", "text": text})
        for hand in coach.answer({"type": "open", "text": text})["hands"]:
            # A late decision is the quickest to grade.
            step = max((n for n, one in enumerate(hand["frames"]) if one["gradable"]), default=0)
            found.append({"type": "grade", "record": hand["record"], "step": step})
            found.append(
                {"type": "board", "recorded": {"record": hand["record"], "step": step, "seat": 0}}
            )
    return found


def outcome(service, request):
    try:
        reply = json.loads(to_json(service(read_json(as_bytes(request), 32))))
    except RefusalError as refusal:
        reply = {"type": "refused", "message": str(refusal)}
    except Exception as error:
        error.add_note(json.dumps(request)[:5000])
        raise
    if reply["type"] == "refused":
        assert_names_a_cause(reply["message"])
    return reply["type"]


def assert_some_are_answered_and_some_refused(service, requests):
    outcomes = Counter(outcome(service, request) for request in requests)
    assert outcomes["refused"] and len(outcomes) > 1, outcomes


@pytest.mark.parametrize(
    ("service", "real", "kind"),
    [
        *((ask_solo, solo_requests, kind) for kind in sorted(kinds_in(dispatch._Request))),
        *((coach.answer, coach_requests, kind) for kind in sorted(kinds_in(CoachRequest))),
    ],
)
def test_every_kind_of_request(service, real, kind):
    rng, examples = Random(kind), [request for request in real() if request["type"] == kind]
    assert examples, "add a real request of this kind"
    count = TIMES * {"grade": 20, "open": 50, "ask": 40, "set_up": 40}.get(kind, 120)
    requests = (altered(rng.choice(examples), rng) for _ in range(count))
    assert_some_are_answered_and_some_refused(service, requests)


def test_records_and_matches():
    rng, released = (
        Random(1),
        [(RELEASED / name).read_bytes() for name in ("game.egn", "night.emn")],
    )
    documents = [json.loads(text) for text in (*records(), *released)]

    def text():
        written = json.dumps(altered(rng.choice(documents), rng))
        return altered_text(written, rng) if rng.random() < 0.1 else written

    requests = ({"type": "open", "text": text()} for _ in range(TIMES * 100))
    assert_some_are_answered_and_some_refused(coach.answer, requests)


def test_the_contents_of_links():
    rng, links = Random(2), [ask_solo(request)["link"] for request in link_requests()]
    contents = [
        json.loads(zlib.decompress(base64.urlsafe_b64decode(f"{one[2:]}=="))) for one in links
    ]

    def request():
        packed = zlib.compress(as_bytes(altered(rng.choice(contents), rng)))
        link = f"1-{base64.urlsafe_b64encode(packed).decode()}"
        return {"type": rng.choice(["describe", "take_up"]), "link": link}

    assert_some_are_answered_and_some_refused(ask_solo, (request() for _ in range(TIMES * 300)))


@pytest.mark.parametrize("level", Level)
def test_requests_to_a_bot(level):
    rng, outcomes = Random(level.value), Counter()
    for _ in range(TIMES * 300):
        line = as_bytes(altered(rng.choice(positions()), rng))
        reply = bot_protocol.answer(line, lambda view, rng: choose_action(level, view, rng), 0)
        ((kind, words),) = json.loads(reply).items()
        outcomes[kind] += 1
        if kind == "error":
            assert_names_a_cause(words)
    assert set(outcomes) == {"action", "error"}

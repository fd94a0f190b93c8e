"""Whatever arrives is either a well-formed message that a table can judge, or a typed refusal."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.refusals import RefusalError
from euchre.rules import Card, Suit
from euchre.server import wire
from euchre.server.rooms.codes import read_code
from euchre.server.rooms.keys import idempotency_key_for, key_for
from euchre.server.wire import to_json
from euchre.table import decide, replay
from tests.support.tables import TV, Evening, viewer
from tests.support.views import Views

COMMANDS = [
    {"type": "act", "step": 1, "action": "call H alone"},
    {"type": "join", "name": "Eve"},
    {"type": "place", "member": 1, "seat": 2},
    {"type": "set_level", "seat": 3, "level": "easy"},
    {"type": "configure", "options": {"target": 7, "going_alone": False}, "clock": 30},
    {"type": "answer", "request": 1, "approve": True},
    {"type": "rematch", "rotate": True},
]
MESSAGES = [
    *({"type": "do", "id": "1", "command": command} for command in COMMANDS),
    {"type": "hello", "protocol": 1, "code": "BCDF", "token": "t" * 22, "role": "phone"},
    {"type": "get_record", "id": "1", "game": "last"},
]
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)
LOBBY, GAME = Evening("Ana", "Ben"), Evening("Ana", "Ben")
GAME.do(TV, "start")


def receive(data):
    """Everything that the server does with a frame, short of the disk."""
    try:
        value = wire.read_json(data, 32)
        with suppress(RefusalError):
            hello = wire.hello(value)
            read_code(hello["code"])
            key_for(hello["token"], hello["role"])
        message = wire.client_message(value)
        if message["type"] == "do":
            idempotency_key_for("Ana", message["id"])
            for evening in (LOBBY, GAME):
                events = decide(
                    evening.table, viewer("Ana"), message["command"], evening.presence, Random(1)
                )
                table = replay(json.loads(to_json(events)), evening.table)
                to_json(Views(table, evening.presence).of(viewer("Ana")))
    except RefusalError as refusal:
        assert len(to_json(wire.refused(refusal))) < 1000


def places(value):
    for key, inner in value.items():
        yield value, key
        if isinstance(inner, dict):
            yield from places(inner)


@given(st.binary() | ANY_JSON.map(lambda value: json.dumps(value).encode()))
def test_any_bytes(data):
    receive(data)


@settings(max_examples=500)
@given(st.sampled_from(MESSAGES), st.data())
def test_a_real_message_with_any_value_in_any_field(message, data):
    message = json.loads(json.dumps(message))
    holder, key = data.draw(st.sampled_from(list(places(message))))
    holder[key] = data.draw(ANY_JSON)
    receive(json.dumps(message).encode())
    del holder[key]
    receive(json.dumps(message).encode())


def test_real_messages_with_bytes_changed_added_and_lost():
    rng = Random(3)
    for _ in range(5000):
        data = bytearray(to_json(rng.choice(MESSAGES)))
        at = rng.randrange(len(data))
        data[at : at + rng.randrange(3)] = rng.choices(
            b'09-e.",:[]{}\\u \0\xff', k=rng.randrange(3)
        )
        receive(bytes(data))


@pytest.mark.parametrize(("opening", "closing"), [(b"[", b"]"), (b'{"a":', b"}")])
def test_nesting_is_limited_exactly(opening, closing):
    wire.read_json(opening * 32 + b'"[[[{{{"' + closing * 32, 32)
    for depth in (33, 100_000):
        with pytest.raises(RefusalError):
            wire.read_json(opening * depth + b"1" + closing * depth, 32)


@pytest.mark.parametrize("data", [b"", b"{", b"{} {}", b"NaN", b"1e999", b'"\xff"', b'"\\ud800"'])
def test_what_is_not_json_is_refused_as_that(data):
    with pytest.raises(RefusalError, match="That is not JSON: "):
        wire.read_json(data, 32)


@pytest.mark.parametrize("digits", [30, 4000, 5000])
def test_a_number_of_any_length_in_any_field(digits):
    for message in json.loads(json.dumps(MESSAGES)):
        for holder, key in list(places(message)):
            kept, holder[key] = holder[key], "HERE"
            receive(json.dumps(message).replace('"HERE"', "9" * digits).encode())
            holder[key] = kept


def test_only_what_json_has_is_written():
    assert to_json([Card("JH"), Suit.HEARTS]) == b'["JH","H"]'
    with pytest.raises(TypeError):
        to_json(object())


def test_stored_keys_and_idempotency_keys_never_change():
    key = key_for("0123456789abcdefghijkl", "phone")
    assert (key, idempotency_key_for(key, "1")) == (
        "FCX-zp-HOa4HvJHpHyzDEc3s",
        "m3j9IyUgqYi5QRAeNN7Ci0lQ",
    )

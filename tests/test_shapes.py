from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import ParseError
from euchre.shapes import conform
from euchre.table import ClientMessage, Command, Event

SOURCES = Path(__file__).parents[1] / "src"


@pytest.mark.parametrize(
    ("value", "complaint"),
    [
        ([], "command must be an object, not a list"),
        ({}, "command.type must be one of act, join"),
        ({"type": ["act"]}, "command.type must be one of .*, not a list"),
        ({"type": "act", "action": "pass"}, "command has no step"),
        ({"type": "act", "step": True, "action": "pass"}, "step must be a whole number, not True"),
        ({"type": "act", "step": 1.0, "action": "pass"}, "step must be a whole number, not 1.0"),
        ({"type": "sit", "seat": 4}, "seat must be one of 0, 1, 2, 3, not 4"),
        ({"type": "sit", "seat": True}, "seat must be one of 0, 1, 2, 3, not True"),
        ({"type": "set_level", "seat": 0, "level": "pro"}, "one of easy, medium, hard, not 'pro'"),
        ({"type": "configure", "options": {"going_alone": 1}}, "options.going_alone must be true"),
        ({"type": "join", "name": None}, "name must be text, not None"),
    ],
)
def test_a_wrong_value_is_named(value, complaint):
    with pytest.raises(ParseError, match=complaint):
        conform(value, Command, "command")


def test_a_fault_in_a_list_gives_its_place():
    with pytest.raises(ParseError, match=r"event.members\[2\] must be a whole number"):
        conform({"type": "seated", "members": [1, None, "2", 3]}, Event, "event")


def test_unknown_keys_and_missing_optional_ones_are_accepted():
    command = {"type": "rematch", "from_a_newer_client": [1]}
    assert conform(command, Command, "command") is command


WORDS = st.sampled_from(["type", "do", "id", "command", "act", "step", "action", "sit", "seat"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=5),
)


@given(st.dictionaries(WORDS, JSON))
def test_any_json_is_accepted_unchanged_or_refused_briefly(extra):
    message = {"type": "do", "id": "1", **extra}
    try:
        assert conform(message, ClientMessage, "message") is message
    except ParseError as error:
        assert len(str(error)) < 300


@pytest.mark.parametrize("number", [10**400, -1e308])
def test_a_number_too_large_to_reckon_with_is_refused(number):
    with pytest.raises(ParseError, match="up to 15 digits"):
        conform(number, float, "the share")


def test_no_shape_is_declared_where_its_optional_keys_would_become_required():
    """Python cannot see `NotRequired` in an annotation that is postponed."""
    texts = {path: path.read_text(encoding="utf-8") for path in SOURCES.rglob("*.py")}
    shapes = {path: text for path, text in texts.items() if "NotRequired[" in text}
    assert shapes
    assert [path.name for path, text in shapes.items() if "from __future__" in text] == []

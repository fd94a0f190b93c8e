import json
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.solo import MAX_REQUEST_BYTES, answer
from euchre.solo.save import MAX_HANDS, upgraded
from tests.support.solo import Solo, choosing_a_card, solo_where

SOLO = solo_where(lambda solo: choosing_a_card(solo) and solo.table["hand"]["number"] == 2)
SAVE = SOLO.save
SETUP = SAVE["setup"]
NOT_HELD = SAVE["deals"][1].split()[5]

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner),
    max_leaves=6,
) | st.sampled_from(["pass", "JH", "game-over", "trick-showing", "hard", [], {}, 0, 3])


def ask(request):
    return answer(request, Random(0))


@pytest.mark.parametrize(
    ("request_", "reason", "words"),
    [
        ([], "malformed", "must be an object"),
        ({"type": "deal"}, "malformed", "type must be one of"),
        ({"type": "look"}, "malformed", "has no save"),
        ({"type": "start", "setup": {**SETUP, "partner": "genius"}}, "malformed", "partner"),
        ({"type": "start", "setup": {**SETUP, "options": {"target": 0}}}, "malformed", "1 to 30"),
        ({"type": "start", "setup": {**SETUP, "options": {"joker": 1}}}, "malformed", "joker"),
        ({"type": "look", "save": SAVE, "tempo": {"pace": "warp"}}, "malformed", "pace"),
        ({"type": "act", "save": SAVE, "action": "1X"}, "malformed", "not an action"),
        ({"type": "act", "save": SAVE, "action": NOT_HELD}, "illegal", "hold"),
        ({"type": "advance", "save": SAVE}, "not_now", "Nothing happens"),
    ],
)
def test_a_bad_request_is_refused_with_its_reason(request_, reason, words):
    reply = ask(request_)
    assert (reply["type"], reply["code"]) == ("refused", reason)
    assert words in reply["message"]


def test_a_move_out_of_turn_is_refused():
    solo = solo_where(lambda solo: solo.state["due_ms"])
    assert solo.send("act", action="pass")["code"] == "not_now"


@pytest.mark.parametrize(
    "changes",
    [
        {"version": 0},
        {"version": "1"},
        {"deals": []},
        {"deals": [SAVE["deals"][0], "JH " * 24]},
        {"deals": [*SAVE["deals"], "JH"]},
        {"actions": []},
        {"actions": [SAVE["actions"][0][:-1], []]},
        {"actions": [SAVE["actions"][0], ["JH"]]},
        {"moment": "game-over"},
        {"actions": [[]], "moment": "trick-showing"},
        {"first_dealer": 4},
        {"setup": {**SETUP, "options": {"target": 1}}},
    ],
    ids=str,
)
def test_a_damaged_save_is_told_from_a_bad_request(changes):
    assert ask({"type": "look", "save": {**SAVE, **changes}})["code"] == "damaged_save"


def test_a_save_from_a_newer_release_is_not_called_damaged():
    assert ask({"type": "look", "save": {"version": 2}})["code"] == "newer_save"


def test_a_save_takes_each_upgrade_from_its_own_version_on():
    upgrades = [
        lambda save: {**save, "hints": int(save["assisted"])},
        lambda save: {**save, "hints": [save["hints"]]},
    ]
    assert upgraded(SAVE, upgrades) == {**SAVE, "version": 3, "hints": [0]}
    assert upgraded({"version": 2, "hints": 4}, upgrades) == {"version": 3, "hints": [4]}
    assert upgraded({"version": 3, "hints": [4]}, upgrades) == {"version": 3, "hints": [4]}


def test_a_save_has_a_limit_that_fits_in_a_request():
    longest_hand = ["pass"] * 7 + ["call H alone", "discard JH"] + ["JH"] * 20
    longest = {
        **SAVE,
        "deals": SAVE["deals"][:1] * MAX_HANDS,
        "actions": [longest_hand] * MAX_HANDS,
        "played_for_you": [[hand, 28] for hand in range(29)] * 5,  # The hands that score.
    }
    assert len(json.dumps(longest)) < MAX_REQUEST_BYTES / 2
    too_long = {**SAVE, "deals": SAVE["deals"][:1] * (MAX_HANDS + 1)}
    assert ask({"type": "look", "save": too_long})["code"] == "too_large"


def test_a_request_is_never_changed():
    before = deepcopy(SAVE)
    for kind in ("look", "undo", "assist", "act"):
        assert ask({"type": kind, "save": SAVE, "action": SOLO.offered[0]})["type"] == "state"
    assert before == SAVE


def places(value):
    items = value.items() if isinstance(value, dict) else enumerate(value)
    for key, item in items:
        yield value, key
        if isinstance(item, dict | list):
            yield from places(item)


SAVES = [SAVE, Solo(target=5).finish().save]


@settings(max_examples=150)
@given(st.data())
def test_a_request_with_any_part_replaced_gets_a_reply(data):
    kind = data.draw(st.sampled_from(["look", "advance", "undo", "skip", "assist", "act"]))
    save = deepcopy(data.draw(st.sampled_from(SAVES)))
    request = {"type": kind, "save": save, "action": "pass", "tempo": {"auto_finish": True}}
    spots = list(places(request))
    holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    holder[key] = data.draw(JSON)
    assert ask(request)["type"] in ("state", "refused")

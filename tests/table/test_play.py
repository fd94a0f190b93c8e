import json
import re

import pytest

from euchre import Deal
from euchre.notation.egn import read_record
from euchre.table import due, game_record, replay
from tests.support import moments
from tests.support.tables import TV, Evening

NAMES = ("Ana", "Ben", "Cy", "Dee")
HANDS = ("9C TC QC KC AD", "JD 9D AC KS QS", "AH KH TH 9S TS", "JH JS AS KD QD")


@pytest.fixture
def evening():
    """Dee deals, with the queen of hearts up."""
    evening = Evening(*NAMES)
    evening.start_with(Deal.of(3, HANDS, "QH"))
    return evening


def test_a_second_tap_never_answers_a_later_prompt(evening, refused):
    for _ in range(3):
        evening.act("pass")
    step = evening.table.step
    evening.do("Dee", "act", step=step, action="order")
    with refused("stale"):
        evening.do("Dee", "act", step=step, action="discard KD")


def test_a_rename_or_a_newcomer_voids_no_move_and_restarts_no_timer(evening):
    step, waiting = evening.table.step, due(evening.table)
    evening.arrive("Ben", "Benjamin")
    evening.arrive("Eve")
    assert due(evening.table) == waiting
    assert evening.do("Ana", "act", step=step, action="pass")


@pytest.mark.parametrize(
    ("key", "action", "code", "reason"),
    [
        ("Ana", "fold", "malformed", "is not an action"),
        ("Ana", "call S", "illegal", "first round"),
        ("Ben", "pass", "out_of_turn", "not your turn"),
        (TV, "pass", "not_allowed", "watching"),
    ],
)
def test_a_bad_move_is_refused_with_its_reason(evening, refused, key, action, code, reason):
    with refused(code, reason):
        evening.act(action, key)


def test_the_left_bower_sits_with_trump_and_a_dimmed_card_says_why(evening):
    for action in ("order", "discard KD", "AD"):
        evening.act(action)
    cards = evening.sees("Ben")["you"]["cards"]
    assert cards[0] == {
        "card": "JD",
        "trump": True,
        "bower": "left",
        "action": None,
        "refusal": "left_bower_is_trump",
    }
    assert evening.offered("Ben") == ["9D"]
    assert {card["refusal"] for card in cards[1:] if not card["action"]} == {"must_follow"}


def test_the_dealer_is_offered_pick_it_up_and_is_told_when_stuck(evening):
    for _ in range(3):
        evening.act("pass")
    assert [bid["kind"] for bid in evening.sees("Dee")["you"]["bids"]] == ["pass"] + ["pick_up"] * 2
    for _ in range(4):
        evening.act("pass")
    assert evening.public["hand"]["stuck"]
    assert {bid["suit"] for bid in evening.sees("Dee")["you"]["bids"]} == set("CDS")


def test_every_full_trick_is_shown_and_the_fifth_before_the_score(evening, refused):
    evening.act("order")
    evening.play_until(lambda table: sum(table["hand"]["tricks"]) == 5)
    table = evening.public
    assert (table["phase"], table["score"], table["hand"]["result"]) == ("play", [0, 0], None)
    assert len(table["hand"]["trick"]["plays"]) == 4
    assert table["hand"]["trick"]["winner"] is not None
    evening.wait()
    assert evening.public["phase"] == "hand-over"
    assert evening.public["score"] == evening.public["hand"]["result"]["points"] != [0, 0]


def test_nobody_leads_onto_a_trick_that_is_still_showing(evening, refused):
    evening.act("order")
    evening.play_until(lambda table: sum(table["hand"]["tricks"]) == 1)
    winner = NAMES[evening.public["hand"]["trick"]["winner"]]
    assert evening.offered(winner) == []
    with refused("out_of_turn"):
        evening.act(evening.sees(winner)["you"]["cards"][0]["card"], winner)


def test_cues_tell_the_story_of_a_hand(evening):
    cues = [evening.public["cue"]]
    for action in ("pass", "pass", "order", "discard KD"):
        evening.act(action)
        cues.append(evening.public["cue"])
    while evening.public["hand"]["number"] == 1:
        evening.advance()
        cues.append(evening.public["cue"])
    tricks = (["played"] * 4 + ["swept"]) * 4 + ["played"] * 4
    opening = ["dealt", "bid", "bid", "bid", "discarded"]
    assert [cue["kind"] for cue in cues] == [*opening, *tricks, "scored", "dealt"]
    assert [cue["seat"] for cue in cues[:9]] == [3, 0, 1, 2, 3, 0, 1, 2, 3]


def test_a_bot_takes_its_usual_time_with_one_legal_card():
    evening = Evening()
    evening.do(TV, "start")
    delays = {}
    while evening.public["phase"] != "game-over":
        if evening.public["phase"] == "play" and evening.table.turn is not None:
            forced = len(evening.table.paced.game.legal_actions) == 1
            delays.setdefault(forced, set()).add(due(evening.table).delay_ms)
        evening.wait()
    assert delays[True] == delays[False]
    assert len(delays[True]) == 1


def test_the_pace_changes_during_a_game_but_the_options_do_not(refused):
    evening = Evening()
    evening.do(TV, "start")
    normal = due(evening.table).delay_ms
    evening.do(TV, "configure", pace="quick")
    assert due(evening.table).delay_ms < normal
    with refused("not_now"):
        evening.do(TV, "configure", options={"target": 5})


def test_there_is_no_clock_unless_the_table_sets_one(evening):
    assert [event["type"] for event in evening.wait()] == ["stalled"]
    assert due(evening.table) is None
    evening.do(TV, "configure", clock=30)
    assert due(evening.table).delay_ms == 30_000
    assert [event["type"] for event in evening.wait()] == ["acted"]


def test_a_rematch_keeps_the_people_and_options_and_nothing_of_the_last_hand():
    evening = Evening(*NAMES)
    evening.do(TV, "configure", options={"target": 5})
    evening.do(TV, "start")
    evening.finish_game()
    ending = evening.public["ending"]
    assert ending["hands"][-1]["score"] == evening.public["score"]
    evening.do("Cy", "rematch")
    table = evening.public
    assert [seat["name"] for seat in table["seats"]] == list(NAMES)
    assert (table["score"], table["options"]["target"], table["ending"]) == ([0, 0], 5, None)
    assert (table["hand"]["number"], table["hand"]["last_trick"]) == (1, None)


def test_three_rotated_games_partner_everyone_and_the_tally_adds_up():
    evening = Evening(*NAMES)
    evening.do(TV, "configure", options={"target": 5})
    evening.do(TV, "start")
    for game in range(3):
        if game:
            evening.do("Ben", "rematch", rotate=True)
        evening.finish_game()
    record = evening.public["evening"]
    assert {game["names"][2] for game in record["games"]} == {"Ben", "Cy", "Dee"}
    assert [line["played"] for line in record["tally"]] == [3] * 4
    assert sum(line["won"] for line in record["tally"]) == 6


def test_a_record_holds_finished_hands_only_and_outlasts_a_rematch(evening, refused):
    def deals(game):
        record = game_record(evening.table, "Ben", {"type": "get_record", "id": "", "game": game})
        assert record["seat"] == read_record(record["egn"]).saved_by == 1
        return len(json.loads(record["egn"])["deals"])

    with refused("not_now"):
        deals("current")
    evening.play_until(lambda table: table["hand"]["number"] == 2 and table["phase"] == "play")
    assert deals("current") == 1
    evening.finish_game()
    hands = evening.public["hand"]["number"]
    evening.do("Ana", "rematch", rotate=True)
    assert deals("last") == hands


def test_a_log_replays_from_its_json_to_the_same_table():
    evening = Evening("Ana", "Ben")
    evening.do(TV, "configure", options={"loner_lead": "left_of_loner"})
    evening.do(TV, "start")
    evening.finish_game()
    assert replay(json.loads(json.dumps(evening.log))) == evening.table


@pytest.mark.parametrize(
    ("outcome", "sentence"),
    [
        ("made", r"\{0,2\} take [34] tricks: 1 point"),
        ("march", r"\{0,2\} take all five tricks: 2 points"),
        ("lone_march", r"\{0\|take\|takes\} all five tricks alone: 4 points"),
        ("euchred", r"\{0,2\} are euchred: 2 points to \{1,3\}"),
    ],
)
def test_a_screen_is_told_who_plays_with_whom_and_how_the_hand_ended(outcome, sentence):
    table = moments.ended_as(NAMES, outcome).public
    seating = [(seat["side"], seat["partner"]) for seat in table["seats"]]
    assert seating == [(0, 2), (1, 3), (0, 0), (1, 1)]
    assert re.fullmatch(sentence, table["hand"]["result"]["sentence"])

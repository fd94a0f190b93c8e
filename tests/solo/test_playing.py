from itertools import pairwise

import pytest

from euchre.bots import Level
from euchre.notation.egn import read_record
from euchre.rules import Options
from tests.support.random_hands import EVERY_OPTIONS
from tests.support.solo import Solo, choosing_a_card, my_turn, sitting_out, solo_where


def states_of(solo):
    states = []
    solo.until(lambda solo: states.append(solo.state))
    return states


@pytest.mark.parametrize("level", Level)
def test_a_game_is_played_to_its_end_at_every_level(level):
    solo = Solo(1, opponents=level, partner=level, target=5).finish()
    assert solo.table["phase"] == "game-over"
    assert max(solo.table["score"]) >= 5
    assert solo.state["due_ms"] is None


def test_the_partner_has_a_level_of_its_own():
    seats = Solo(opponents="easy", partner="hard").table["seats"]
    assert [seat["level"] for seat in seats[1:]] == ["easy", "hard", "easy"]


@pytest.mark.parametrize(("seed", "options"), list(enumerate(EVERY_OPTIONS))[::7])
def test_every_moment_is_resumed_exactly(seed, options):
    solo = Solo(seed, tempo={"auto_finish": True}, **{**options.to_dict(), "target": 5})
    states = states_of(solo)
    for state in states:
        assert solo.ask({"type": "look", "save": state["save"]}) == state
    steps = [state["view"]["table"]["step"] for state in states]
    assert all(later == earlier + 1 for earlier, later in pairwise(steps))


def test_the_game_always_waits_for_either_the_player_or_the_clock():
    for state in states_of(Solo(2, tempo={"auto_finish": True}))[:-1]:
        you = state["view"]["you"]
        asked = bool(you["bids"]) or any(card["action"] for card in you["cards"])
        assert asked == (state["due_ms"] is None)


def test_any_seat_may_deal_first():
    assert {Solo(seed).save["first_dealer"] for seed in range(30)} == {0, 1, 2, 3}


def test_the_first_turn_comes_within_about_a_second():
    for seed in range(40):
        solo, waited = Solo(seed), 0
        while not (my_turn(solo) or sitting_out(solo)):
            waited += solo.state["due_ms"]
            solo.step()
        assert waited <= 1050


def test_the_pace_can_change_at_any_move():
    solo = solo_where(lambda solo: solo.table["phase"] == "hand-over")
    delays = []
    for pace in ("quick", "normal", "relaxed"):
        solo.tempo = {"pace": pace}
        delays.append(solo.send("look")["due_ms"])
    assert delays[0] < delays[1] < delays[2]


def test_a_player_who_sits_out_can_skip_to_the_result():
    solo = solo_where(sitting_out)
    number = solo.table["hand"]["number"]
    assert solo.state["can_skip"]
    solo.send("skip")
    assert (solo.table["phase"], solo.table["hand"]["number"]) == ("hand-over", number)
    assert not solo.save["assisted"]
    assert solo.send("look") == solo.state


def test_skipping_never_changes_the_points_of_a_hand_that_the_player_is_in():
    solo = solo_where(lambda solo: solo.state["can_skip"] and my_turn(solo))
    before = solo.save
    skipped = solo.send("skip")["view"]
    solo.ask({"type": "look", "save": before})
    solo.until(lambda solo: solo.table["phase"] == "hand-over")
    assert skipped["table"]["score"] == solo.table["score"]
    assert not skipped["table"]["seats"][0]["stand_in"]


def test_a_hand_that_is_still_open_cannot_be_skipped():
    assert solo_where(choosing_a_card).send("skip")["code"] == "not_now"


def test_all_the_cards_are_shown_only_of_a_hand_whose_result_has_been():
    solo = Solo(3, target=5)
    for state in states_of(solo):
        hand, shown = state["view"]["table"]["hand"], state["last_hand"]
        assert (shown["number"] if shown else 0) == hand["number"] - (hand["result"] is None)
        if shown:
            cards = state["save"]["deals"][shown["number"] - 1].split()
            dealt = [sorted(cards[seat * 5 : seat * 5 + 5]) for seat in range(4)]
            assert [sorted(held) for held in shown["hands"]] == dealt
            assert [shown["upcard"], *shown["buried"]] == cards[20:]
        if hand["result"]:
            assert shown["result"] == hand["result"]


def test_a_finished_game_gives_a_record_that_replays_to_its_score():
    solo = Solo(4, opponents="easy", partner="hard", target=5).finish()
    summary = solo.state["summary"]
    assert list(read_record(summary["egn"]).scores[-1]) == summary["score"] == solo.table["score"]
    assert summary["won"] == (summary["score"][0] >= 5)
    assert (summary["opponents"], summary["partner"]) == ("easy", "hard")
    assert solo.game.options == Options(target=5)


def test_only_the_winning_hand_is_called_the_last():
    solo, flags = Solo(target=5), []
    while solo.until(lambda solo: solo.table["phase"] == "hand-over"):
        flags.append(solo.state["is_last_hand"])
        solo.step()
    assert flags == [False] * (len(solo.save["deals"]) - 1) + [True]


def test_a_game_is_decided_by_its_last_card_and_its_result_never_changes():
    solo = Solo(target=5)
    solo.until(lambda solo: solo.state["decided"])
    decided = solo.state["decided"]
    assert (solo.save["moment"], solo.state["summary"]) == ("trick-showing", None)
    assert solo.finish().state["summary"] == solo.state["decided"] == decided

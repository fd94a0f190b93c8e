"""Newcomers, requests, the tally, and ending a game."""

import pytest

from euchre import Deal
from euchre.table import game_record, replay, upgrade
from tests.support.tables import SCREEN, TV, Evening


@pytest.fixture
def evening():
    """Ana is first to bid, and a bot has the last seat."""
    evening = Evening("Ana", "Ben", "Cy", screen=False)
    evening.do("Ana", "configure", options={"target": 5})
    evening.start_with(Deal.shuffled(3, evening.rng))
    return evening


def you(evening, key):
    return evening.sees(key)["you"]


def tally(evening):
    return {line["name"]: line["played"] for line in evening.public["evening"]["tally"]}


def claim(evening, key, name):
    evening.connect(key)
    evening.do(key, "claim", person=you(evening, name)["member"])
    return you(evening, key)["request"]


def test_the_host_ends_a_game_and_the_tally_stays(evening, refused):
    evening.finish_game()
    evening.do("Ben", "rematch")
    step = evening.table.step
    with refused("not_allowed"):
        evening.do("Ben", "end_game")
    evening.do("Ana", "end_game")
    assert evening.do("Ana", "end_game") == []
    assert (evening.public["phase"], you(evening, "Ben")["cards"]) == ("lobby", [])
    assert tally(evening) == {"Ana": 1, "Ben": 1, "Cy": 1}
    evening.do("Ana", "start")
    assert evening.table.step > step


def test_a_game_that_is_ended_after_its_deciding_hand_counts(evening):
    evening.play_until(lambda table: max(table["score"]) >= 5)
    evening.do("Ana", "end_game")
    assert (evening.public["phase"], evening.public["games_played"]) == ("lobby", 1)


def test_a_request_ends_when_the_owner_returns(evening, refused):
    evening.drop("Ben")
    request = claim(evening, "other", "Ben")
    evening.connect("Ben")
    evening.drop("Ben")
    with refused("stale"):
        evening.do("Ana", "answer", request=request, approve=True)


def test_only_its_owner_gives_away_a_seat_that_looks_connected(evening, refused):
    request = claim(evening, "new phone", "Ben")
    assert [key for key in ("Ana", "Ben") if you(evening, key)["to_answer"]] == ["Ben"]
    with refused("not_allowed"):
        evening.do("Ana", "answer", request=request, approve=True)
    evening.drop("Ben", in_grace=True)
    evening.do("Ana", "answer", request=request, approve=True)
    assert (you(evening, "new phone")["name"], you(evening, "new phone")["seat"]) == ("Ben", 1)


def test_a_move_ends_the_requests_for_the_movers_seat(evening):
    claim(evening, "other", "Ana")
    evening.act("pass")
    assert evening.public["requests"] == []


def test_somebody_whom_nobody_can_answer_is_told_so():
    evening = Evening("Ana", screen=False)
    evening.drop("Ana")
    claim(evening, "new browser", "Ana")
    assert you(evening, "new browser")["nobody_to_ask"]


def test_a_newcomer_in_a_bots_seat_has_a_say_once_the_table_plays_on_with_them(evening, refused):
    evening.arrive("Eve")
    evening.do("Eve", "sit", seat=3)
    evening.act("pass")
    evening.drop("Ben")
    request = claim(evening, "friend", "Ben")
    for kind, fields in [
        ("answer", {"request": request, "approve": True}),
        ("stand_in", {"seat": 1}),
    ]:
        with refused("not_allowed"):
            evening.do("Eve", kind, **fields)
    evening.connect("Ben")
    evening.play_until(lambda table: table["hand"]["number"] == 2 and table["phase"] == "play")
    assert you(evening, "Eve")["has_a_say"]


def test_somebody_who_joins_while_all_phones_sleep_cannot_take_a_seat(evening, refused):
    evening.finish_game()
    for name in ("Ana", "Ben", "Cy"):
        evening.drop(name)
    evening.arrive("Eve")
    for kind in ("place", "clear_seat"):
        with refused("not_allowed"):
            evening.do("Eve", kind, member=you(evening, "Eve")["member"], seat=0)
    evening.do("Eve", "rematch")
    for kind in ("stand_in", "clear_seat", "end_game"):
        with refused("not_allowed"):
            evening.do("Eve", kind, seat=0)
    assert you(evening, "Eve")["nobody_to_ask"]


def test_the_host_who_joins_from_the_big_screens_browser_has_a_say(evening):
    evening.apply([{"type": "hosted", "key": "Eve" + SCREEN}])
    evening.arrive("Eve")
    evening.do("Eve", "sit", seat=3)
    assert you(evening, "Eve")["has_a_say"]


def test_a_phone_and_its_own_screen_never_approve_each_other(evening, refused):
    screen = "Ben" + SCREEN
    evening.connect(screen)
    evening.do(screen, "ask_for_control")
    request = you(evening, screen)["request"]
    with refused("not_allowed"):
        evening.do("Ben", "answer", request=request, approve=True)
    evening.do("Cy", "answer", request=request, approve=True)

    evening.do("Ben", "leave")
    evening.drop("Ana")
    with refused("not_now", "another seat's cards"):
        claim(evening, "Ben", "Ana")
    evening.do(screen, "end_game")
    request = claim(evening, "Ben", "Ana")
    with refused("not_allowed"):
        evening.do(screen, "answer", request=request, approve=True)


def test_a_latecomer_takes_over_a_seat_under_their_own_name(evening):
    evening.drop("Ben")
    evening.do("Ana", "stand_in", seat=1)
    evening.arrive("Eve")
    evening.do("Eve", "ask_for_seat", seat=1, own_name=True)
    evening.do("Cy", "answer", request=you(evening, "Eve")["request"], approve=True)
    seat = evening.public["seats"][1]
    assert (seat["name"], seat["stand_in"], len(you(evening, "Eve")["cards"])) == ("Eve", False, 5)
    assert (you(evening, "Ben")["name"], you(evening, "Ben")["cards"]) == ("Ben", [])


@pytest.mark.parametrize(("key", "name"), [("Ben", "Benjamin"), ("new browser", "Ben")])
def test_leaving_and_joining_again_keeps_one_line_in_the_tally(evening, key, name):
    evening.finish_game()
    evening.do("Ben", "leave")
    assert tally(evening)["Ben"] == 1
    evening.arrive(key, name)
    if request := you(evening, key)["request"]:
        evening.do("Ana", "answer", request=request, approve=True)
    evening.do("Ana", "rematch")
    evening.finish_game()
    assert tally(evening) == {"Ana": 2, name: 2, "Cy": 2}


def test_a_new_name_shows_at_once_in_the_ending_the_tally_and_the_record(evening):
    evening.finish_game()
    evening.arrive("Ben", "Benjamin")
    assert evening.public["ending"]["names"][1] == "Benjamin"
    assert "Benjamin" in tally(evening)
    record = game_record(evening.table, "Ana", {"type": "get_record", "id": "", "game": "last"})
    assert "Benjamin" in record["egn"]


def test_somebody_named_like_a_bot_is_not_given_its_game(evening):
    evening.finish_game()
    evening.arrive("phone", "Maple")
    assert (you(evening, "phone")["seat"], you(evening, "phone")["sat"]) == (3, None)
    assert evening.public["ending"]["names"][3] == "Maple (bot)"
    assert "Maple" not in tally(evening)


def test_a_bot_keeps_its_name_and_its_level_with_new_partners():
    evening = Evening("Ana", "Ben")
    evening.do(TV, "set_level", seat=3, level="easy")
    evening.do(TV, "configure", options={"target": 5})
    evening.do(TV, "start")
    evening.finish_game()
    evening.do(TV, "rematch", rotate=True)
    seats = [(seat["name"], seat["level"]) for seat in evening.public["seats"]]
    assert [seats[1], seats[3]] == [("Maple", "easy"), ("Clover", "medium")]


def test_a_move_that_the_clock_made_says_so(evening):
    evening.do("Ana", "configure", clock=30)
    evening.wait()
    assert evening.public["cue"]["timed_out"]
    evening.advance()
    assert "timed_out" not in evening.public["cue"]


def test_everyone_in_a_log_of_version_1_keeps_their_say():
    entries = [
        [
            {"type": "joined", "member": member, "key": key, "name": key},
            {"type": "seated", "members": [1, 2 if member == 2 else None, None, None]},
        ]
        for member, key in ((1, "Ana"), (2, "Ben"))
    ]
    for version, accepted in ((1, [True, True]), (2, [True, False])):
        table = replay(event for entry in entries for event in upgrade(entry, version))
        assert [member.accepted for member in table.roster.members] == accepted

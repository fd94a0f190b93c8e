"""A room knows its people: on a new phone, on a second device, and next week."""

import pytest

from euchre.table import replay, share_a_deal, upgrade
from tests.support.tables import SCREEN, TV, Evening

REGULARS = ("Ana", "Ben", "Cy", "Walt")


def you(evening, key):
    return evening.sees(key)["you"]


def seated(evening):
    return [seat["name"] if seat["member"] else None for seat in evening.public["seats"]]


def waiting(evening):
    return [one["name"] for one in evening.public["queue"]]


def tally(evening):
    return {line["name"]: line["played"] for line in evening.public["evening"]["tally"]}


def pick(evening, key, name):
    """A device picks "I am ..." from the list that it is shown. Gives the request's id."""
    evening.connect(key)
    [person] = [one for one in you(evening, key)["claims"]["people"] if one["name"] == name]
    evening.do(key, "claim", person=person["id"])
    return you(evening, key)["request"]


def approve(evening, request, by=TV):
    evening.do(by, "answer", request=request, approve=True)


def playing(*names):
    evening = Evening(*names)
    evening.do(TV, "configure", options={"hands": 1})
    evening.do(TV, "start")
    return evening


def after_a_game(*names):
    evening = playing(*names)
    evening.finish_game()
    return evening


def test_a_granted_claim_ends_every_other_request_for_that_person(refused):
    evening = playing(*REGULARS, "Eve")
    evening.drop("Ben")
    evening.do("Eve", "ask_for_seat", seat=1, own_name=True)
    others = [you(evening, "Eve")["request"], pick(evening, "a stranger", "Ben")]
    approve(evening, pick(evening, "new browser", "Ben"))
    assert (evening.public["requests"], you(evening, "new browser")["claims"]) == ([], None)
    for request in others:
        with refused("stale"):
            approve(evening, request, by="new browser")


def test_whoever_approves_is_told_who_asks_and_for_what():
    evening = playing(*REGULARS, "Eve", "Flo")
    evening.drop("Ben")
    evening.do("Eve", "ask_for_seat", seat=1, own_name=True)
    evening.do("Flo", "ask_for_seat", seat=1)
    pick(evening, "new browser", "Ben")
    asked = you(evening, "Cy")["claims"]["to_answer"]
    assert [(one["asker"], one["wish"], one["name"]) for one in asked] == [
        ("Eve", "to_replace", "Ben"),
        ("Flo", "to_be", "Ben"),
        (None, "to_be", "Ben"),
    ]


@pytest.mark.parametrize("locked", [False, True])
@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize("was", ["seated", "in line", "stepped out", "gone"])
def test_a_newcomer_is_nobody_until_approved_and_then_has_the_old_place(was, typed, locked):
    evening = after_a_game(*REGULARS, "Eve", "Flo")
    name = "Eve" if was == "in line" else "Walt"
    if kind := {"stepped out": "step_out", "gone": "leave"}.get(was):
        evening.do(name, kind)
    evening.do(TV, "configure", locked=locked)
    member = next(e["member"] for e in evening.log if e.get("name") == name)
    evening.drop(name)
    before = seated(evening), waiting(evening), tally(evening)

    if typed:
        evening.arrive("new phone", name.lower())
    else:
        pick(evening, "new phone", name)
    [request] = evening.public["requests"]
    assert (request["name"], you(evening, "new phone")["member"]) == (name, None)
    assert (seated(evening), waiting(evening), tally(evening)) == before
    assert not any(name in one["coming"] for one in evening.public["rematches"])

    approve(evening, request["id"])
    me = you(evening, "new phone")
    assert (me["member"], me["name"], you(evening, name)["member"]) == (member, name, None)
    line = before[1] + [name] * (was == "gone")
    assert (seated(evening), waiting(evening), tally(evening)) == (before[0], line, before[2])


def test_a_claim_on_somebody_in_line_ends_when_they_are_back():
    evening = playing(*REGULARS, "Eve")
    evening.drop("Eve")
    pick(evening, "a stranger", "Eve")
    evening.connect("Eve")
    assert you(evening, "a stranger")["request"] is None


def test_a_claim_that_is_open_at_game_over_seats_nobody_twice():
    evening = after_a_game(*REGULARS)
    evening.drop("Walt")
    evening.arrive("new phone", "Walt")
    assert evening.public["rematches"] == []
    evening.do(TV, "rematch", next_up="longest_waiting")
    assert seated(evening) == ["Ana", "Ben", "Cy", None]
    approve(evening, you(evening, "new phone")["request"])
    assert (seated(evening), len(you(evening, "new phone")["cards"])) == (list(REGULARS), 5)


@pytest.mark.parametrize("phone", ["Walt", "new phone"])
def test_a_friend_whose_seat_was_cleared_is_seated_next_week_with_one_line(phone):
    evening = after_a_game(*REGULARS)
    evening.do(TV, "to_lobby")
    for seat in (2, 3):
        evening.drop(REGULARS[seat])
        evening.do(TV, "clear_seat", seat=seat)
    evening.arrive(phone, "Walt")
    if phone != "Walt":
        approve(evening, you(evening, phone)["request"])
    assert seated(evening) == ["Ana", "Ben", "Walt", None]
    evening.do(TV, "start")
    evening.finish_game()
    assert tally(evening) == {"Ana": 2, "Ben": 2, "Cy": 1, "Walt": 2}


def test_somebody_who_chose_to_watch_is_not_seated_unasked():
    evening = Evening("Ana", "Ben")
    evening.do("Ben", "clear_seat", seat=1)
    evening.drop("Ben")
    evening.connect("Ben")
    evening.do(TV, "start")
    assert seated(evening) == ["Ana", None, None, None]


def test_a_game_starts_with_whoever_is_here_and_the_absent_sit_down_when_they_come():
    evening = after_a_game(*REGULARS)
    evening.do(TV, "to_lobby")
    for name in ("Ben", "Walt"):
        evening.drop(name, in_grace=True)  # As everyone is in a room that has just been loaded.
    assert evening.public["bots_to_start"] == 2
    evening.do(TV, "start")
    assert seated(evening) == ["Ana", None, "Cy", None]
    evening.connect("Walt")
    assert (you(evening, "Walt")["seat"], len(you(evening, "Walt")["cards"])) == (3, 5)
    evening.finish_game()
    assert tally(evening) == {"Ana": 2, "Ben": 1, "Cy": 2, "Walt": 2}


def test_somebody_in_line_is_dealt_in_for_an_absent_regular():
    evening = Evening(*REGULARS, "Eve")
    evening.drop("Ben")
    evening.do(TV, "start")
    evening.connect("Ben")
    assert (seated(evening), waiting(evening)) == (["Ana", "Eve", "Cy", "Walt"], ["Ben"])


def test_a_plain_rematch_keeps_an_absent_players_seat_and_does_not_wait_for_them():
    evening = after_a_game(*REGULARS, "Eve")
    evening.drop("Ben")
    evening.do(TV, "rematch")
    assert (seated(evening), evening.table.roster.bot_plays(1)) == (list(REGULARS), True)
    evening.connect("Ben")
    assert not evening.table.roster.bot_plays(1)


def test_starting_without_the_regulars_gives_a_stranger_no_say(refused):
    evening = Evening("Ana", screen=False)
    evening.drop("Ana")
    evening.arrive("Eve")
    evening.do("Eve", "start")
    with refused("not_allowed"):
        approve(evening, pick(evening, "Eve’s other browser", "Ana"), by="Eve")
    assert you(evening, "Eve’s other browser")["claims"]["waits_for"] == "nobody"


def test_handing_ones_own_place_to_another_browser_gives_no_say():
    evening = playing("Ana")
    evening.arrive("Eve")
    evening.do("Eve", "sit", seat=1)
    approve(evening, pick(evening, "Eve’s other browser", "Eve"), by="Eve")
    me = you(evening, "Eve’s other browser")
    assert (me["seat"], me["has_a_say"]) == (1, False)


def made_by_ana(role):
    """Ben joins before she does."""
    evening = Evening(screen=False)
    made = {"type": "hosted", "key": "Ana" + SCREEN} if role else {"type": "made", "key": "Ana"}
    evening.apply([made])
    evening.arrive("Ben")
    evening.do("Ben", "configure", locked=True)
    evening.arrive("Ana")
    return evening


@pytest.mark.parametrize("role", [SCREEN, ""])
def test_whoever_made_the_room_stays_its_host(role, refused):
    evening = made_by_ana(role)
    powers = [(you(evening, k)["control"], you(evening, k)["may_delete"]) for k in ("Ana", "Ben")]
    assert powers == [(True, True), (False, False)]
    evening.drop("Ana")
    with refused("not_allowed"):
        evening.do("Ben", "remove", member=you(evening, "Ana")["member"])


def test_a_host_who_has_lost_her_phone_is_the_host_again_once_a_player_approves():
    evening = made_by_ana(SCREEN)
    evening.drop("Ana")
    approve(evening, pick(evening, "new phone", "Ana"), by="Ben")
    assert you(evening, "new phone")["control"] and you(evening, "new phone")["may_delete"]


@pytest.mark.parametrize("kept", ["Walt", "Walter"])
def test_a_host_merges_two_entries_and_the_phone_in_use_keeps_the_place(kept, refused):
    evening = after_a_game(*REGULARS)
    evening.drop("Walt")
    evening.arrive("Walter")
    evening.do(TV, "rematch", next_up="longest_waiting")
    evening.finish_game()
    ids = {name: you(evening, name)["member"] for name in ("Walt", "Walter")}
    both = {"into": ids.pop(kept), "person": ids.popitem()[1]}
    with refused("not_allowed"):
        evening.do("Ben", "merge", **both)
    evening.do("Ana", "merge", **both)
    assert tally(evening) == {"Ana": 2, "Ben": 2, "Cy": 2, kept: 2}
    assert (you(evening, "Walter")["name"], you(evening, "Walter")["seat"]) == (kept, 3)
    assert (waiting(evening), you(evening, "Walt")["displaced"]) == ([], "seat_moved")


def test_a_host_who_merges_her_own_entry_needs_somebody_elses_approval(refused):
    evening = after_a_game(*REGULARS)
    evening.drop("Walt")
    evening.do("Ana", "merge", person=4, into=1)
    request = you(evening, "Ana")["request"]
    with refused("not_allowed"):
        approve(evening, request, by="Ana")
    assert seated(evening) == list(REGULARS)


def test_a_linked_device_has_the_persons_place_and_one_line():
    evening = after_a_game("Ana", "Ben", "tablet")
    evening.do("tablet", "leave")
    evening.link("laptop", "Ana")
    evening.link("laptop", "tablet")
    evening.connect("laptop")
    assert (you(evening, "laptop")["name"], you(evening, "laptop")["seat"]) == ("Ana", 0)
    assert tally(evening) == {"Ana": 1, "Ben": 1}


def test_two_seats_of_one_deal_that_are_linked_all_the_same_show_neither_hand():
    evening = playing("Ana", "Ben", "Eve")
    assert share_a_deal(evening.table, {"Ana"}, {"Ben"})
    assert not share_a_deal(evening.table, {"Ana"}, {"a stranger"})
    evening.link("Ana", "Ben")
    evening.connect("Ana")
    assert (you(evening, "Ana")["cards"], waiting(evening)) == ([], ["Ana"])


def test_a_member_is_not_barred_because_their_other_devices_entry_was_removed():
    evening = Evening("Ana", "Ben", "tablet")
    evening.do(TV, "remove", member=you(evening, "tablet")["member"])
    evening.do(TV, "configure", locked=True)
    evening.link("Ben", "tablet")
    evening.connect("Ben")
    evening.do("Ben", "join", name="Benjamin")
    assert you(evening, "Ben")["name"] == "Benjamin"


def test_two_phones_that_have_held_one_seat_may_be_linked():
    evening = playing("Ana", "Ben")
    evening.drop("Ben")
    approve(evening, pick(evening, "tablet", "Ben"))
    assert not share_a_deal(evening.table, {"Ben"}, {"tablet"})
    assert share_a_deal(evening.table, {"Ana"}, {"tablet"})


def test_only_an_earlier_releases_log_takes_a_namesake_for_somebody_who_left():
    evening = after_a_game(*REGULARS)
    evening.do("Walt", "leave")
    joined = [{"type": "joined", "member": 9, "key": "new phone", "name": "walt"}]
    for version, member in ((2, 9), (3, 4)):
        assert replay(upgrade(joined, version), evening.table).played[0].players[3] == member

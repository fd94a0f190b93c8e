"""The host removes a guest, and locks the room."""

import pytest

from euchre.table.claims import MAX_MEMBERS
from tests.support.tables import SCREEN, TV, Evening


@pytest.fixture
def evening():
    evening = Evening("Ana", "Ben", "Cy", "Dee", "Eve")
    evening.do(TV, "start")
    return evening


def member(evening, key):
    return evening.sees(key)["you"]["member"]


def test_a_removed_player_is_told_and_a_bot_finishes_their_game(evening):
    ben = member(evening, "Ben")
    evening.do("Ana", "remove", member=ben)
    you = evening.sees("Ben")["you"]
    assert (you["removed"], you["member"], you["cards"]) == (True, None, [])
    assert evening.public["seats"][1]["member"] is None
    evening.do("Cy", "leave")
    assert evening.public["removed"] == [ben]
    evening.finish_game()


def test_only_the_host_removes_or_locks(evening, refused):
    for key in ("Ben", "Eve", "Ben" + SCREEN):
        with refused("not_allowed"):
            evening.do(key, "remove", member=member(evening, "Cy"))
        with refused("not_allowed"):
            evening.do(key, "configure", locked=True)
    with refused("not_allowed", "yourself"):
        evening.do("Ana", "remove", member=member(evening, "Ana"))
    with refused("stale"):
        evening.do(TV, "remove", member=99)


def test_a_locked_room_refuses_newcomers_and_the_removed_until_it_is_unlocked(evening, refused):
    evening.do(TV, "remove", member=member(evening, "Eve"))
    evening.do(TV, "configure", locked=True)
    evening.do(TV, "configure", pace="quick")
    evening.drop("Cy")
    with refused("not_allowed", "locked"):
        evening.arrive("Flo")
    with refused("not_allowed", "removed"):
        evening.arrive("Eve", "Cy")
    with refused("not_allowed"):
        evening.do("Eve", "ask_for_seat", seat=2)
    with refused("not_allowed"):
        evening.do("Eve" + SCREEN, "ask_for_control")

    evening.do(TV, "configure", locked=False)
    evening.arrive("Eve")
    assert not evening.sees("Eve")["you"]["removed"]


def test_a_lock_keeps_out_nobody_who_only_lost_their_connection(evening):
    evening.do(TV, "configure", locked=True)
    for key in ("Ben", "Eve"):
        was = evening.sees(key)["you"]
        evening.drop(key)
        assert evening.arrive(key) == []
        assert evening.sees(key)["you"] == was


def test_a_player_on_a_new_phone_asks_for_their_seat_from_outside(evening):
    evening.do(TV, "configure", locked=True)
    cards = evening.sees("Ben")["you"]["cards"]
    evening.drop("Ben")
    evening.connect("new phone")
    evening.do("new phone", "ask_for_seat", seat=1)
    [request] = evening.public["requests"]
    assert (request["name"], evening.sees("new phone")["you"]["cards"]) == ("Ben", [])
    evening.do("Cy", "answer", request=request["id"], approve=True)
    assert evening.sees("new phone")["you"]["cards"] == cards


def take_the_seat(evening, name):
    evening.arrive("new phone", name)
    evening.do(TV, "answer", request=evening.public["requests"][0]["id"], approve=True)


def fill_the_room(evening, _):
    for number in range(MAX_MEMBERS - 4):
        evening.arrive(f"Guest {number}")


@pytest.mark.parametrize(
    ("name", "meanwhile", "how"),
    [
        ("Ben", take_the_seat, "seat_moved"),
        ("Eve", take_the_seat, "seat_moved"),
        ("Eve", fill_the_room, "room_full"),
    ],
)
def test_a_phone_that_lost_its_place_is_told_how_until_it_has_one(evening, name, meanwhile, how):
    evening.drop(name)
    meanwhile(evening, name)
    evening.connect(name)
    you = evening.sees(name)["you"]
    assert (you["member"], you["displaced"], you["removed"]) == (None, how, False)

    evening.do("Dee", "leave")
    evening.arrive(name, "Somebody else")
    evening.do(name, "leave")
    assert [evening.sees(key)["you"]["displaced"] for key in (name, "Dee")] == [None, None]

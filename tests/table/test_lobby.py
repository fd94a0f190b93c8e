from itertools import permutations

import pytest

from euchre.table.claims import MAX_MEMBERS
from tests.support.tables import TV, Evening


def seated(evening):
    return [seat["name"] if seat["member"] else None for seat in evening.public["seats"]]


def test_guests_fill_the_seats_and_then_watch():
    evening = Evening("Ana", "Ben", "Cy", "Dee", "Eve")
    assert seated(evening) == ["Ana", "Ben", "Cy", "Dee"]
    assert [watcher["name"] for watcher in evening.public["watchers"]] == ["Eve"]


def test_a_double_tapped_join_takes_one_seat():
    evening = Evening("Ana")
    assert evening.arrive("Ana") == []
    assert seated(evening) == ["Ana", None, None, None]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<b>Zoë</b>", "<b>Zoë</b>"),
        ("Zoe\u0308", "Zoë"),
        ("  Mary \n Ann ", "Mary Ann"),
        ("فاطمة", "فاطمة"),
        ("👩‍👩‍👧🎉", "👩‍👩‍👧🎉"),
        ("\u202eAna\x00\ud800", "Ana"),
    ],
)
def test_a_name_is_kept_as_text(typed, shown):
    evening = Evening()
    evening.arrive("phone", typed)
    assert seated(evening)[0] == shown


@pytest.mark.parametrize("typed", ["", "   ", "\u200b\u200d", "\u3164", "\u0301", "x" * 500])
def test_a_blank_or_endless_name_is_refused(typed, refused):
    with refused("bad_name"):
        Evening().arrive("phone", typed)


def test_a_name_in_use_is_refused(refused):
    with refused("name_taken"):
        Evening("Ana").arrive("other phone", "ANA")


@pytest.mark.parametrize(("ana", "ben"), list(permutations(range(4), 2)))
def test_the_first_phone_starts_from_any_seating(ana, ben):
    evening = Evening("Ana", screen=False)
    evening.do("Ana", "sit", seat=ana)
    evening.arrive("Ben")
    evening.do("Ben", "sit", seat=ben)
    evening.do("Ana", "start")
    assert evening.public["phase"] == "bidding"
    assert (evening.sees("Ana")["you"]["seat"], evening.sees("Ben")["you"]["seat"]) == (ana, ben)
    assert [seat["kind"] for seat in evening.public["seats"]].count("bot") == 2


def test_a_taken_seat_is_refused_but_the_host_can_swap(refused):
    evening = Evening("Ana", "Ben")
    with refused("seat_taken"):
        evening.do("Ben", "sit", seat=0)
    evening.do(TV, "place", member=evening.sees("Ben")["you"]["member"], seat=0)
    assert seated(evening) == ["Ben", "Ana", None, None]


def test_a_shuffle_reaches_every_partnership_and_moves_bots_with_their_levels():
    evening = Evening("Ana", "Ben", "Cy")
    evening.do(TV, "set_level", seat=3, level="easy")
    partners = set()
    for _ in range(30):
        evening.do(TV, "shuffle")
        names = seated(evening)
        partners.add(names[(names.index("Ana") + 2) % 4])
        assert evening.public["seats"][names.index(None)]["level"] == "easy"
    assert partners == {"Ben", "Cy", None}


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("shuffle", {}),
        ("clear_seat", {"seat": 0}),
        ("set_level", {"seat": 3, "level": "easy"}),
        ("configure", {"pace": "quick"}),
        ("place", {"member": 1, "seat": 3}),
    ],
)
def test_only_the_host_screen_and_the_first_phone_have_control(kind, fields, refused):
    for stranger in ("Ben", "another screen"):
        with refused("not_allowed"):
            Evening("Ana", "Ben").do(stranger, kind, **fields)
    for host in (TV, "Ana"):
        assert Evening("Ana", "Ben").do(host, kind, **fields)


def test_control_passes_on_and_comes_back():
    evening = Evening("Ana", "Ben", screen=False)
    evening.drop("Ana", in_grace=True)
    assert evening.sees("Ben")["you"]["control"]
    evening.connect("Ana")
    assert not evening.sees("Ben")["you"]["control"]
    evening.do("Ana", "leave")
    assert evening.sees("Ben")["you"]["control"]


def test_an_attached_screen_gets_control_only_once_approved(refused):
    evening = Evening("Ana", screen=False)
    evening.connect(TV)
    evening.do(TV, "ask_for_control")
    [request] = evening.public["requests"]
    with refused("not_allowed"):
        evening.do(TV, "answer", request=request["id"], approve=True)
    evening.do("Ana", "answer", request=request["id"], approve=True)
    assert evening.sees(TV)["you"]["control"]


def test_the_seat_of_somebody_who_walked_away_can_be_cleared():
    evening = Evening("Ana", "Ben")
    evening.do("Ana", "clear_seat", seat=1)
    assert seated(evening) == ["Ana", None, None, None]


def test_options_change_one_at_a_time_and_must_make_sense(refused):
    evening = Evening("Ana")
    evening.do(TV, "configure", options={"target": 5})
    evening.do(TV, "configure", options={"canadian_loner": True}, hints=True)
    assert (evening.public["options"]["target"], evening.public["hints"]) == (5, True)
    with refused("malformed", "Canadian loner needs going alone"):
        evening.do(TV, "configure", options={"going_alone": False})
    with refused("malformed", "joker"):
        evening.do(TV, "configure", options={"joker": True, "no_trump": True})


def test_a_full_room_refuses_until_a_watcher_has_gone(refused):
    evening = Evening(*(f"Guest {number}" for number in range(MAX_MEMBERS)))
    evening.drop("Guest 0")
    with refused("room_full"):
        evening.arrive("Late")
    evening.drop("Guest 9")
    evening.arrive("Late")
    assert len(evening.table.roster.members) == MAX_MEMBERS
    assert seated(evening)[0] == "Guest 0"

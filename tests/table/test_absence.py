import pytest

from euchre import Deal
from euchre.table import due
from tests.support.tables import TV, Evening


@pytest.fixture
def evening():
    """Ana, who has control, is first to bid."""
    evening = Evening("Ana", "Ben", "Cy", screen=False)
    evening.start_with(Deal.shuffled(3, evening.rng))
    return evening


def cards(evening, key):
    return [held["card"] for held in evening.sees(key)["you"]["cards"]]


def test_a_bot_stands_in_only_after_the_grace_and_only_when_asked(evening, refused):
    evening.drop("Ana", in_grace=True)
    assert evening.public["seats"][0]["away"]
    with refused("not_now"):
        evening.do("Ben", "stand_in", seat=0)
    evening.drop("Ana")
    assert evening.public["seats"][0]["replaceable"]
    assert due(evening.table).kind != "bot_move"
    evening.do("Cy", "stand_in", seat=0)
    assert due(evening.table).kind == "bot_move"


@pytest.mark.parametrize("by_moving", [False, True])
def test_the_owner_takes_the_seat_back(evening, by_moving):
    evening.drop("Ana")
    evening.do("Ben", "stand_in", seat=0)
    evening.connect("Ana")
    if by_moving:
        evening.act("pass", "Ana")
    else:
        evening.do("Ana", "take_back")
    assert not evening.public["seats"][0]["stand_in"]


def test_a_connected_player_who_never_moves_cannot_stall_the_evening(evening, refused):
    with refused("not_now"):
        evening.do("Ben", "stand_in", seat=0)
    evening.wait()
    assert [seat["replaceable"] for seat in evening.public["seats"]] == [True, False, False, False]
    assert evening.do("Ben", "stand_in", seat=0)


@pytest.mark.parametrize("name", ["Eve", "Ana"])
def test_a_dropped_players_seat_is_held_and_a_newcomer_watches(evening, refused, name):
    evening.drop("Ana")
    evening.arrive("newcomer", name)
    assert evening.arrive("newcomer", name) == []
    assert cards(evening, "newcomer") == []
    with refused("seat_taken" if name == "Eve" else "not_allowed"):
        evening.do("newcomer", "sit", seat=0)


def test_the_code_alone_uncovers_no_hand_even_with_everyone_away(evening, refused):
    for name in ("Ana", "Ben", "Cy"):
        evening.drop(name)
    evening.arrive("stranger", "Ana")
    [request] = evening.public["requests"]
    for kind, fields in [
        ("clear_seat", {"seat": 0}),
        ("stand_in", {"seat": 0}),
        ("answer", {"request": request["id"], "approve": True}),
    ]:
        with refused("not_allowed"):
            evening.do("stranger", kind, **fields)


@pytest.mark.parametrize("approve", [True, False])
def test_a_player_in_another_browser_gets_the_seat_back_once_approved(evening, approve):
    hand = cards(evening, "Ana")
    evening.drop("Ana")
    evening.arrive("new browser", "ana")
    [request] = evening.public["requests"]
    assert request["seat"] == 0
    evening.do("Cy", "answer", request=request["id"], approve=approve)
    assert cards(evening, "new browser") == (hand if approve else [])
    assert cards(evening, "Ana") == ([] if approve else hand)
    assert evening.public["seats"][0]["name"] == "Ana"
    assert evening.public["requests"] == []


def test_a_request_ends_when_its_seat_changes_hands(evening):
    evening.drop("Ana")
    evening.arrive("Eve")
    evening.do("Eve", "ask_for_seat", seat=0)
    evening.do("Ben", "clear_seat", seat=0)
    assert evening.public["requests"] == []


def test_a_watcher_takes_a_bots_seat_but_a_player_cannot_look_at_a_second_hand(evening, refused):
    with refused("not_now"):
        evening.do("Ben", "sit", seat=3)
    with refused("not_now"):
        evening.do("Ben", "clear_seat", seat=1)
    evening.arrive("Eve")
    evening.do("Eve", "sit", seat=3)
    assert sorted(cards(evening, "Eve")) == sorted(evening.table.paced.game.hand.holdings[3])


def test_leaving_and_joining_again_shows_no_second_hand_before_the_next_deal(evening, refused):
    evening.do("Ben", "leave")
    evening.arrive("Ben")
    with refused("not_now", "another seat's cards"):
        evening.do("Ben", "sit", seat=3)
    assert evening.do("Ben", "sit", seat=1)
    evening.do("Ben", "leave")
    evening.arrive("Ben")
    evening.play_until(lambda table: table["hand"]["number"] == 2)
    assert evening.do("Ben", "sit", seat=3)


def test_a_bot_plays_on_for_somebody_who_leaves(evening):
    evening.do("Ana", "leave")
    assert due(evening.table).kind == "bot_move"
    assert evening.sees(TV)["table"]["seats"][0]["kind"] == "bot"

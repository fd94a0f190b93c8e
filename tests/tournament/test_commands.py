from typing import get_args, get_type_hints

import pytest

from euchre import table
from euchre.play import shuffled
from euchre.refusals import RefusalError
from euchre.tournament import phone_table
from euchre.tournament.commands import HostCommand
from euchre.tournament.setup import MAX_PEOPLE
from tests.support.nights import HOST, NO_LONERS, SETUP, Night, names

PHONES = ["Ana", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal"]
HOSTS_OWN = [
    kind for one in get_args(HostCommand) for kind in get_args(get_type_hints(one)["type"])
]


def started(**setup):
    night = Night(phones=PHONES, **setup)
    night.host("start_round")
    return night


def refusal(attempt, *arguments, **fields):
    with pytest.raises(RefusalError) as raised:
        attempt(*arguments, **fields)
    return f"{raised.value.code}: {raised.value}"


@pytest.mark.parametrize("kind", HOSTS_OWN)
def test_only_the_host_can(kind):
    assert refusal(started().do, "Ana", kind) == "not_allowed: Only the host can do that."


def test_a_player_cannot_send_another_home_or_approve_a_phone():
    night = started()
    assert "not_allowed" in refusal(
        night.do, "Ana", "set_present", entrant=night.id_of("Ben"), present=False
    )
    [claim] = night.do("new phone", "join", name="Ben", returning=True)
    for key in ("Ana", "new phone"):
        assert "not_allowed" in refusal(
            night.do, key, "answer_claim", claim=claim["claim"], approve=True
        )


def test_the_latest_host_key_gives_control_however_it_is_typed_and_is_kept_nowhere():
    night, old, key = started(), "BCDFGHJKLMNPRSTV", "ZXWVTSRPNMLKJHGF"
    assert "host key" in refusal(night.do, "laptop", "take_control", host_key="")
    assert "16 letters" in refusal(night.host, "set_host_key", host_key="B-1234567890123456")
    for one in (old, key, key):
        night.host("set_host_key", host_key=one)
    assert night.entry(HOST)["keys_made"] == 2
    assert key not in str([night.log, night.state, night.view, night.hall, night.entry(HOST)])
    for wrong in (old, "É" + key[1:], night.state.key_hash):
        assert "host key" in refusal(night.do, "laptop", "take_control", host_key=wrong)
    night.do("laptop", "take_control", host_key=f" {key[:5].lower()} - {key[5:]}\n")
    assert night.do("laptop", "undo_round")


def test_the_newest_corrections_are_listed_whichever_round_they_are_in():
    night = Night(4)
    night.play_round((0, 0))
    first = night.view["round_id"]
    night.play_round((0, 0))
    for count in range(50):
        night.score(1, (1 + count % 2, 0))
    night.score(1, (7, 7), round=first)
    listed = night.view["corrections"]
    assert (len(listed), night.view["corrections_made"]) == (50, 51)
    assert (listed[-1]["round"], listed[-1]["now"]["points"]) == (1, [7, 7])
    night.host("undo_round")
    assert night.view["corrections"] == listed[-1:]


def test_one_side_enters_a_score_and_only_the_other_can_confirm_it():
    night = started()
    north, east, south, _ = night.tables[0]

    def report(name, *points):
        return night.do(name, "report_score", points=list(points), loners=NO_LONERS)

    report(north, 7, 5)
    assert report(south, 7, 5) == []
    report(east, 5, 7)
    assert night.view["still_playing"] == [1, 2]
    assert night.entry(north)["match"]["report"]["points"] == [5, 7]
    report(south, 5, 7)
    assert (night.points[north], night.points[east]) == (5, 7)
    assert report(north, 5, 7) == []
    assert "Only the host can correct it" in refusal(report, east, 5, 8)
    assert "Only somebody at a table" in refusal(report, "a stranger", 1, 1)


@pytest.mark.parametrize(
    ("points", "loners", "cause"),
    [
        ([77, 5], NO_LONERS, "more than 32"),
        ([-1, 5], NO_LONERS, "points of two sides"),
        ([7], NO_LONERS, "points of two sides"),
        ([7, 5], [1, 0, 1, 0], "come to 8 points, but the side has 7"),
    ],
)
def test_a_score_that_cannot_be_is_refused_by_its_cause(points, loners, cause):
    assert cause in refusal(started().score, 1, points, loners)


def test_a_second_tap_starts_or_undoes_no_second_round():
    night = Night(4)
    night.play_round()
    first = night.view["round_id"]
    night.host("start_round", round=first)
    assert "stale" in refusal(night.host, "start_round", round=first)
    assert "Table 1 has no score" in refusal(night.host, "start_round")
    second = night.view["round_id"]
    night.host("undo_round", round=second)
    assert "stale" in refusal(night.host, "undo_round", round=second)
    assert "undone" in refusal(night.score, 1, (1, 1), round=second)
    night.host("start_round")
    assert (night.view["round"], night.view["round_id"] > second) == (2, True)


def test_a_finished_night_can_be_corrected_and_reopened():
    night = Night(4)
    night.play_round((3, 1))
    night.host("finish")
    night.score(1, (1, 3))
    assert night.view["standings"][0]["name"] in night.tables[0][1::2]
    assert "is over" in refusal(night.do, "Zoe", "join", name="Zoe")
    night.host("resume")
    assert night.host("start_round")


def test_somebody_on_the_hosts_list_links_a_phone_and_a_lost_one_needs_the_host():
    night = Night(4, on_phones=True)
    assert "name_taken" in refusal(night.do, "phone", "join", name="p1")
    night.do("phone", "join", name="p1", returning=True)
    assert night.entry("phone")["name"] == "P1"
    night.do("another", "join", name="P1", returning=True)
    assert night.entry("another")["entrant"] is None
    night.host("answer_claim", claim=night.hall["claims"][0]["id"], approve=True)
    assert (night.entry("another")["name"], night.entry("phone")["name"]) == ("P1", None)
    assert [night.entry(key)["unlinked"] for key in ("phone", "another")] == ["moved", None]
    for kind, told in (("drop_phone", "dropped"), ("strike", "struck")):
        night.host(kind, entrant=night.id_of("P1"))
        assert night.entry("another")["unlinked"] == told


@pytest.mark.parametrize(
    "steps",
    [
        [("change_setup", {"setup": {**SETUP, "locked": True}})],
        [("start_round", {})],
        [("start_round", {}), ("set_score", {"table": 1, "points": [3, 1], "loners": NO_LONERS})],
    ],
    ids=["closed", "in a round", "between rounds"],
)
def test_once_the_list_is_closed_or_play_has_begun_every_listed_name_needs_the_host(steps):
    night = Night(5)
    for kind, fields in steps:
        night.host(kind, **fields)
    for name in names(5):
        night.do(f"{name}'s phone", "join", name=name, returning=True)
        assert night.entry(f"{name}'s phone")["entrant"] is None
    first, second, *_ = night.hall["claims"]
    night.host("answer_claim", claim=first["id"], approve=True)
    night.host("answer_claim", claim=second["id"], approve=False)
    assert [night.entry(f"{name}'s phone")["name"] for name in names(2)] == ["P1", None]
    night.host("join", name="P2", returning=True)
    assert night.entry(HOST)["name"] == "P2"


def test_everyone_on_a_closed_list_can_wait_for_the_host_at_once():
    night = Night(MAX_PEOPLE, locked=True)
    for name in names(MAX_PEOPLE):
        night.do(name, "join", name=name, returning=True)
    assert [claim["name"] for claim in night.hall["claims"]] == names(MAX_PEOPLE)


def test_a_phone_that_held_one_hand_is_not_given_another_in_the_same_round():
    night = started(on_phones=True, duplicate=True)
    spy, victim = night.tables[0][0], night.tables[1][1]
    for name in (spy, victim):
        night.host("drop_phone", entrant=night.id_of(name))
    assert "somebody else’s" in refusal(night.do, spy, "join", name=victim, returning=True)
    night.do("a stranger", "join", name=victim, returning=True)
    assert night.entry("a stranger")["game"] is None


def test_a_table_hears_of_a_new_phone_a_new_name_and_somebody_who_has_gone():
    night = started(on_phones=True)
    at, (north, east, south, _) = night.table_on_phones(1), night.tables[0]
    night.do("new phone", "join", name=north, returning=True)
    night.host("answer_claim", claim=night.hall["claims"][0]["id"], approve=True)
    night.do(east, "join", name="Renamed")
    night.do(south, "set_present", entrant=night.id_of(south), present=False)

    def news(at):
        match = night.state.latest.matches[0]
        return phone_table.news_for(night.state, match, at, shuffled(night.rng), night.rng)

    at = table.replay(news(at), at)
    seated = [at.roster.member_at(seat) for seat in range(4)]
    assert (seated[0].key, seated[1].name) == ("new phone", "Renamed")
    assert [one.stood_in_for for one in seated] == [False, False, True, False]
    assert news(at) == []
    assert night.entry(south)["game"] is night.entry(north)["game"] is None


def test_a_result_counts_once_and_never_over_the_hosts():
    night = started(on_phones=True)
    ended = night.bots_finish(1)
    assert night.entry(night.tables[0][0])["match"]["score"]["points"] == [*ended.paced.game.score]
    night.score(2, (4, 4))
    for number in (1, 2):
        assert phone_table.result_of(night.state, night.view["round_id"], number, ended) == []


def test_the_list_is_whole_or_untouched_and_has_a_limit():
    night = Night(MAX_PEOPLE - 1)
    assert "p7 is on the list" in refusal(night.host, "add_people", people=[{"name": "p7"}])
    two = [{"name": "Ana", "partner": "Ben"}]
    assert f"up to {MAX_PEOPLE} people" in refusal(night.host, "add_people", people=two)
    assert night.view["people"] == MAX_PEOPLE - 1


def test_a_closed_list_and_rules_that_are_settled():
    night = started()
    night.host("change_setup", setup={**SETUP, "locked": True, "rounds": 3})
    assert "closed" in refusal(night.do, "Zoe", "join", name="Zoe")
    assert "settled" in refusal(night.host, "change_setup", setup={**SETUP, "format": "swiss"})
    assert "has been in a round" in refusal(night.host, "strike", entrant=night.id_of("Ana"))
    assert "cannot be played" in refusal(Night, options={"hands": -3})

from typing import get_args, get_type_hints

import pytest

from euchre import table
from euchre.play import shuffled
from euchre.refusals import RefusalError
from euchre.tournament import phone_table
from euchre.tournament.commands import HostCommand
from euchre.tournament.setup import MAX_PEOPLE
from tests.support.tournaments import HOST, NO_LONERS, SETUP, LocalTournament, names

PHONES = ["Ana", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal"]
HOSTS_OWN = [
    kind for one in get_args(HostCommand) for kind in get_args(get_type_hints(one)["type"])
]


def started(**setup):
    tournament = LocalTournament(phones=PHONES, **setup)
    tournament.host("start_round")
    return tournament


def refusal(attempt, *arguments, **fields):
    with pytest.raises(RefusalError) as raised:
        attempt(*arguments, **fields)
    return f"{raised.value.code}: {raised.value}"


@pytest.mark.parametrize("kind", HOSTS_OWN)
def test_only_the_host_can(kind):
    assert refusal(started().do, "Ana", kind) == "not_allowed: Only the host can do that."


def test_a_player_cannot_send_another_home_or_approve_a_phone():
    tournament = started()
    assert "not_allowed" in refusal(
        tournament.do, "Ana", "set_present", entrant=tournament.id_of("Ben"), present=False
    )
    claim = tournament.claim("new phone", "Ben")
    for key in ("Ana", "new phone"):
        assert "not_allowed" in refusal(tournament.do, key, "answer", request=claim, approve=True)


def test_the_latest_host_key_gives_control_however_it_is_typed_and_is_kept_nowhere():
    tournament, old, key = started(), "BCDFGHJKLMNPRSTV", "ZXWVTSRPNMLKJHGF"
    assert "host key" in refusal(tournament.do, "laptop", "take_control", host_key="")
    assert "16 letters" in refusal(tournament.host, "set_host_key", host_key="B-1234567890123456")
    for one in (old, key, key):
        tournament.host("set_host_key", host_key=one)
    assert tournament.entry(HOST)["keys_made"] == 2
    assert key not in str(
        [
            tournament.log,
            tournament.state,
            tournament.view,
            tournament.big_screen,
            tournament.entry(HOST),
        ]
    )
    for wrong in (old, "É" + key[1:], tournament.state.key_hash):
        assert "host key" in refusal(tournament.do, "laptop", "take_control", host_key=wrong)
    tournament.do("laptop", "take_control", host_key=f" {key[:5].lower()} - {key[5:]}\n")
    assert tournament.do("laptop", "undo_round")


def test_the_newest_corrections_are_listed_whichever_round_they_are_in():
    tournament = LocalTournament(4)
    tournament.play_round((0, 0))
    first = tournament.view["round_id"]
    tournament.play_round((0, 0))
    for count in range(50):
        tournament.score(1, (1 + count % 2, 0))
    tournament.score(1, (7, 7), round=first)
    listed = tournament.view["corrections"]
    assert (len(listed), tournament.view["corrections_made"]) == (50, 51)
    assert (listed[-1]["round"], listed[-1]["now"]["points"]) == (1, [7, 7])
    tournament.host("undo_round")
    assert tournament.view["corrections"] == listed[-1:]


def test_one_side_enters_a_score_and_only_the_other_can_confirm_it():
    tournament = started()
    north, east, south, _ = tournament.tables[0]

    def report(name, *points):
        return tournament.do(name, "report_score", points=list(points), loners=NO_LONERS)

    report(north, 7, 5)
    assert report(south, 7, 5) == []
    report(east, 5, 7)
    assert tournament.view["still_playing"] == [1, 2]
    assert tournament.entry(north)["match"]["report"]["points"] == [5, 7]
    report(south, 5, 7)
    assert (tournament.points[north], tournament.points[east]) == (5, 7)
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
    tournament = LocalTournament(4)
    tournament.play_round()
    first = tournament.view["round_id"]
    tournament.host("start_round", round=first)
    assert "stale" in refusal(tournament.host, "start_round", round=first)
    assert "Table 1 has no score" in refusal(tournament.host, "start_round")
    second = tournament.view["round_id"]
    tournament.host("undo_round", round=second)
    assert "stale" in refusal(tournament.host, "undo_round", round=second)
    assert "undone" in refusal(tournament.score, 1, (1, 1), round=second)
    tournament.host("start_round")
    assert (tournament.view["round"], tournament.view["round_id"] > second) == (2, True)


def test_a_finished_tournament_can_be_corrected_and_reopened():
    tournament = LocalTournament(4)
    tournament.play_round((3, 1))
    tournament.host("finish")
    tournament.score(1, (1, 3))
    assert tournament.view["standings"][0]["name"] in tournament.tables[0][1::2]
    assert "is over" in refusal(tournament.do, "Zoe", "join", name="Zoe")
    tournament.host("resume")
    assert tournament.host("start_round")


def test_somebody_on_the_hosts_list_links_a_phone_and_a_lost_one_needs_the_host():
    tournament = LocalTournament(4, on_phones=True)
    assert "name_taken" in refusal(tournament.do, "phone", "join", name="p1")
    tournament.claim("phone", "P1")
    assert tournament.entry("phone")["name"] == "P1"
    tournament.do("another", "join", name="P1")
    assert tournament.entry("another")["entrant"] is None
    tournament.host("answer", request=tournament.to_answer()[0]["id"], approve=True)
    assert (tournament.entry("another")["name"], tournament.entry("phone")["name"]) == ("P1", None)
    assert [tournament.entry(key)["unlinked"] for key in ("phone", "another")] == ["moved", None]
    for kind, told in (("drop_phone", "dropped"), ("strike", "struck")):
        tournament.host(kind, entrant=tournament.id_of("P1"))
        assert tournament.entry("another")["unlinked"] == told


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
    tournament = LocalTournament(5)
    for kind, fields in steps:
        tournament.host(kind, **fields)
    for name in names(5):
        tournament.claim(f"{name}'s phone", name)
        assert tournament.entry(f"{name}'s phone")["entrant"] is None
    first, second, *_ = tournament.to_answer()
    tournament.host("answer", request=first["id"], approve=True)
    tournament.host("answer", request=second["id"], approve=False)
    assert [tournament.entry(f"{name}'s phone")["name"] for name in names(2)] == ["P1", None]
    tournament.claim(HOST, "P2")
    assert tournament.entry(HOST)["name"] == (None if tournament.state.rounds else "P2")


def test_everyone_on_a_closed_list_can_wait_for_the_host_at_once():
    tournament = LocalTournament(MAX_PEOPLE, locked=True)
    for name in names(MAX_PEOPLE):
        tournament.do(name, "join", name=name)
    assert [claim["name"] for claim in tournament.to_answer()] == names(MAX_PEOPLE)


def test_a_phone_that_held_one_hand_is_not_given_another_in_the_same_round():
    tournament = started(on_phones=True, duplicate=True)
    spy, victim = tournament.tables[0][0], tournament.tables[1][1]
    for name in (spy, victim):
        tournament.host("drop_phone", entrant=tournament.id_of(name))
    assert "somebody else’s" in refusal(tournament.do, spy, "join", name=victim)
    tournament.do("a stranger", "join", name=victim)
    assert tournament.entry("a stranger")["game"] is None


def test_a_table_hears_of_a_new_phone_a_new_name_and_somebody_who_has_gone():
    tournament = started(on_phones=True)
    at, (north, east, south, _) = tournament.table_on_phones(1), tournament.tables[0]
    tournament.host("answer", request=tournament.claim("new phone", north), approve=True)
    tournament.do(east, "join", name="Renamed")
    tournament.do(south, "set_present", entrant=tournament.id_of(south), present=False)

    def news(at):
        match = tournament.state.latest.matches[0]
        return phone_table.news_for(
            tournament.state, match, at, shuffled(tournament.rng), tournament.rng
        )

    at = table.replay(news(at), at)
    seated = [at.roster.member_at(seat) for seat in range(4)]
    assert (seated[0].key, seated[1].name) == ("new phone", "Renamed")
    assert [one.stood_in_for for one in seated] == [False, False, True, False]
    assert news(at) == []
    assert tournament.entry(south)["game"] is tournament.entry(north)["game"] is None


def test_a_result_counts_once_and_never_over_the_hosts():
    tournament = started(on_phones=True)
    ended = tournament.bots_finish(1)
    assert tournament.entry(tournament.tables[0][0])["match"]["score"]["points"] == [
        *ended.paced.game.score
    ]
    tournament.score(2, (4, 4))
    for number in (1, 2):
        assert (
            phone_table.result_of(tournament.state, tournament.view["round_id"], number, ended)
            == []
        )


def test_the_list_is_whole_or_untouched_and_has_a_limit():
    tournament = LocalTournament(MAX_PEOPLE - 1)
    assert "p7 is on the list" in refusal(tournament.host, "add_people", people=[{"name": "p7"}])
    two = [{"name": "Ana", "partner": "Ben"}]
    assert f"up to {MAX_PEOPLE} people" in refusal(tournament.host, "add_people", people=two)
    assert tournament.view["people"] == MAX_PEOPLE - 1


def test_a_closed_list_and_rules_that_are_settled():
    tournament = started()
    tournament.host("change_setup", setup={**SETUP, "locked": True, "rounds": 3})
    assert "closed" in refusal(tournament.do, "Zoe", "join", name="Zoe")
    assert "settled" in refusal(tournament.host, "change_setup", setup={**SETUP, "format": "swiss"})
    assert "has been in a round" in refusal(
        tournament.host, "strike", entrant=tournament.id_of("Ana")
    )
    assert "cannot be played" in refusal(LocalTournament, options={"hands": -3})

"""A table's score stands whoever finished its game, but prizes and histories go by who played."""

from euchre import Deal, table
from euchre.notation.egn import read_record
from euchre.tournament import phone_table
from euchre.tournament.standings import prizes, standings
from tests.support.tournaments import LocalTournament, names

SURE_LONER = Deal.of(
    3, ["JH JD AH KH QH", "9C TC JC QC KC", "9S TS JS QS KS", "9D TD QD KD AD"], "9H"
)


def in_round_one(people=4, **setup):
    tournament = LocalTournament(phones=names(people), on_phones=True, **setup)
    tournament.host("start_round")
    return tournament


def finished(tournament, at, number=1, *, bots_after=None):
    """People make the first legal move, until the host leaves the rest to bots."""
    played, rng, moves = tournament.state.latest, tournament.rng, 0
    deals = phone_table.deals_for(played, rng)
    while not at.paced.ended and moves != bots_after:
        if at.turn is None:
            at = table.replay(table.carry_out(at, rng, deals), at)
        else:
            action, moves = str(at.paced.game.legal_actions[0]), moves + 1
            at = table.evolve(at, {"type": "acted", "action": action})
    if not at.paced.ended:
        tournament.host("leave_to_bots", table=number)
        match = tournament.state.latest.matches[number - 1]
        at = table.replay(phone_table.news_for(tournament.state, match, at, deals, rng), at)
        assert not any(member.stood_in_for for member in at.roster.members)
    before = tournament.state
    tournament.keep(phone_table.result_of(before, played.id, number, at))
    return phone_table.games_to_file(before, tournament.state)


def with_a_sure_loner(*actions):
    tournament = in_round_one(options={"hands": 4})
    events = [table.started(SURE_LONER), *({"type": "acted", "action": one} for one in actions)]
    return tournament, table.replay(events, tournament.table_on_phones(1))


def won(tournament):
    return {prize.kind: prize.entrants for prize in prizes(standings(tournament.state), 1)}


def test_a_game_that_bots_played_gives_its_points_but_no_prize_and_no_history():
    tournament, at = with_a_sure_loner()
    assert finished(tournament, at, bots_after=0) == []
    (match,) = tournament.state.latest.matches
    assert read_record(match.egn).hands[0].board.result.points == (4, 0)
    assert sorted(tournament.points.values()) == sorted(match.score.points * 2)
    assert not {"most_loners", "best_round"} & won(tournament).keys()


def test_a_loner_is_theirs_only_if_they_called_it_and_played_it():
    for bots_after, loners in (1, 0), (16, 1):
        tournament, at = with_a_sure_loner("order alone")
        finished(tournament, at, bots_after=bots_after)
        (match,) = tournament.state.latest.matches
        assert match.score.loners == (loners, 0, 0, 0)
        assert won(tournament).get("most_loners", []) == [match.seats[0]] * loners


def test_a_game_that_bots_only_finish_still_counts_for_its_people():
    tournament = in_round_one(options={"hands": 4})
    (filed,) = finished(tournament, tournament.table_on_phones(1), bots_after=100)
    assert filed.seats == {name: seat for seat, name in enumerate(tournament.tables[0])}
    assert "medium" in read_record(filed.egn).hands[-1].movers
    assert "best_round" in won(tournament)


def test_a_duplicate_rounds_games_are_held_until_its_last_score_and_filed_once():
    tournament = in_round_one(12, options={"hands": 4}, duplicate=True)
    for number in (1, 2):
        assert finished(tournament, tournament.table_on_phones(number), number) == []
    for expected in (tournament.tables[:2], []):
        before = tournament.state
        tournament.score(3, (len(expected), 0))
        filed = phone_table.games_to_file(before, tournament.state)
        assert [list(game.seats) for game in filed] == expected
        assert len({read_record(game.egn).id for game in filed}) == len(expected)

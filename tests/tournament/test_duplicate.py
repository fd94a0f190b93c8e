import json
import re

import pytest

from euchre.tournament.exports import export
from tests.support.tournaments import LocalTournament, names

# Thrown-in hands and misdeals put tables out of step, in a race and in so many hands.
RULES = [
    {"hands": 8, "stick_the_dealer": False, "ace_no_face": True, "farmers_hand": True},
    {"target": 10, "stick_the_dealer": False, "ace_no_face": True},
]


def duplicate_tournament(options, seed=0):
    tournament = LocalTournament(
        phones=names(12), seed=seed, on_phones=True, duplicate=True, options=options
    )
    tournament.host("start_round")
    return tournament


@pytest.mark.parametrize("options", RULES)
def test_every_table_gets_the_same_cards_and_is_compared_on_them(options):
    redealt = 0
    for seed in range(3):
        tournament = duplicate_tournament(options, seed)
        games = [tournament.bots_finish(number).paced.game for number in (1, 2, 3)]
        scored = [[hand for hand in game.hands if hand.board.contract] for game in games]
        redealt += sum(len(game.hands) for game in games) - sum(map(len, scored))
        assert len({hand.deal for hand in games[0].hands}) == len(games[0].hands)

        [shown] = tournament.entry(tournament.tables[0][1])["comparisons"]
        for row, hand in zip(shown["hands"], scored[0], strict=True):
            same = [one.result.net(1) for one in scored[1] + scored[2] if one.deal == hand.deal]
            assert row["net"] == hand.result.net(1)
            assert row["others"] == (round(sum(same) / len(same), 1) if same else None)
        assert sum(row["others"] is not None for row in shown["hands"]) > len(scored[0]) / 2
    assert redealt


def test_nothing_of_a_deal_is_shown_until_every_table_has_played_it():
    tournament = duplicate_tournament({"hands": 4})
    tournament.bots_finish(1)
    tournament.bots_finish(2)
    entries = [tournament.entry(name) for name in names(12)]
    papers = [export(tournament.state, kind) for kind in ("csv", "emn", "sheets")]
    everything = json.dumps([tournament.view, tournament.big_screen, entries, papers])
    assert tournament.state.latest.seed not in everything
    assert not re.search("upCard|playerCards", everything)
    assert not any(entry["comparisons"] for entry in entries)
    tournament.bots_finish(3)
    assert "playerCards" in export(tournament.state, "emn")["text"]


def test_a_round_that_is_started_again_has_new_cards():
    tournament = duplicate_tournament({"hands": 4})
    seen = tournament.table_on_phones(1).paced.game.hand.deal
    assert tournament.table_on_phones(2).paced.game.hand.deal == seen
    tournament.host("undo_round")
    tournament.host("start_round")
    assert tournament.table_on_phones(1).paced.game.hand.deal != seen

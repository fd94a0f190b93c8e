"""A table is told how its rules differ from those of its last game."""

import pytest

from euchre.rules import Options
from tests.support.tables import TV, Evening


def after_a_game_under(**options):
    evening = Evening("Ana")
    evening.do(TV, "configure", options=options)
    evening.do(TV, "start")
    assert evening.public["rule_changes"] == []
    evening.do(TV, "end_game")
    return evening


def test_a_rematch_says_what_changed_and_the_next_one_does_not():
    evening = Evening("Ana")
    evening.do(TV, "configure", options={"target": 1})
    evening.do(TV, "start")
    evening.finish_game()
    evening.do(TV, "configure", options={"target": 2, "joker": True})
    assert evening.public["rule_changes"] == ["Game to 2", "Joker: on"]
    evening.do("Ana", "rematch")
    assert evening.public["rule_changes"] == ["Game to 2", "Joker: on"]
    evening.finish_game()
    evening.do("Ana", "rematch")
    assert evening.public["rule_changes"] == []


@pytest.mark.parametrize("row", Options.table(), ids=lambda row: row.name)
def test_every_rule_is_announced_when_it_comes_and_when_it_goes(row):
    other = next(value for value in row.option.choices if value != row.default)
    said = []
    for before, now in ((row.default, other), (other, row.default)):
        evening = after_a_game_under(**row.option.only_with, **{row.name: before})
        evening.do(TV, "configure", options={row.name: now})
        evening.do(TV, "start")
        said.append(evening.public["rule_changes"])
    assert all(said)
    assert said[0] != said[1]


def test_a_change_that_was_taken_back_is_none():
    evening = after_a_game_under()
    evening.do(TV, "configure", options={"joker": True})
    evening.do(TV, "configure", options={"joker": False})
    assert evening.public["rule_changes"] == []


def test_the_score_to_play_to_is_named_when_it_counts_again():
    evening = after_a_game_under(hands=8)
    evening.do(TV, "configure", options={"hands": 0})
    assert evening.public["rule_changes"] == ["Game to 10", "Number of hands: no limit"]

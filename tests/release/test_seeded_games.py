"""A seed plays the game that it played in the last release.

A bot's moves may improve. Whoever changes one on purpose records that bot's digests again.
"""

import json
from pathlib import Path

import pytest

from tests.release.seeded_games import PLAYERS, RULES, digests

RELEASED = json.loads(Path(__file__).with_name("seeded_games.json").read_bytes())


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("player", PLAYERS)
def test_a_seeded_game_is_the_one_that_the_release_played(player, rules):
    assert digests(player, rules) == RELEASED[f"{player}, {rules}"]

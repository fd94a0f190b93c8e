"""A seed plays the game that it played in the last release.

The bots are those that the release's challenge links seat. Medium has been mended since.
"""

import json
from pathlib import Path

import pytest

from euchre.bots import levels
from euchre.solo.challenge.fixed_play import challenge_bot
from tests.release.seeded_games import PLAYERS, RULES, digests

RELEASED = json.loads(Path(__file__).with_name("seeded_games.json").read_bytes())


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("player", PLAYERS)
def test_a_seeded_game_is_the_one_that_the_release_played(player, rules, monkeypatch):
    monkeypatch.setattr(levels, "bot_for", lambda level: challenge_bot(level, mended_medium=False))
    assert digests(player, rules) == RELEASED[f"{player}, {rules}"]

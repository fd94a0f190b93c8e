import json

from euchre.bots import Level
from euchre.coach.version import VERSION
from scripts.bot_marks import OUTPUT, losses, play, rate

MARKS = json.loads(OUTPUT.read_text(encoding="utf-8"))


def test_a_rate_is_per_100_decisions_with_the_error_between_games():
    games = [[lost] + [0] * 49 for lost in (1, 2, 3, 4, 5)]
    assert rate(games) == {"games": 5, "mean": 6, "standardError": 1.41}


def test_the_marks_are_this_coachs():
    assert MARKS["coach"] == VERSION, "run python -m scripts.bot_marks"


def test_each_decision_of_a_game_counts_in_one_skill():
    found = losses(play(Level.EASY, 0))
    assert found.keys() == MARKS["rates"].keys()
    everything = found.pop("all")
    assert sorted(everything) == sorted(loss for skill in found.values() for loss in skill)
    assert sum(everything) > 0


def test_the_marks_tell_the_bots_apart():
    easy, medium, hard = (MARKS["rates"]["all"][level] for level in ("easy", "medium", "hard"))
    for weaker, stronger in ((easy, medium), (medium, hard)):
        margin = 3 * (weaker["standardError"] + stronger["standardError"])
        assert weaker["mean"] - stronger["mean"] > margin

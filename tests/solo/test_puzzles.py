import json
from collections import Counter
from random import Random

import pytest

from euchre import coach, solo
from euchre.coach.ideas import IDEAS
from euchre.rules import Options, parse_action
from euchre.shapes import conform
from euchre.solo.puzzles import ShippedPuzzle, game_of
from scripts.puzzles import FRESH_DEALS, OUTPUT, is_clear, teaches, weigh
from tests.support.records import document, random_game

SHIPPED = conform(json.loads(OUTPUT.read_bytes()), list[ShippedPuzzle], "puzzles")


def pose(puzzle):
    return solo.answer({"type": "pose", "puzzle": puzzle}, Random(0))


def test_there_are_enough_of_every_grade_and_none_twice():
    assert len({puzzle["id"] for puzzle in SHIPPED}) == len(SHIPPED) >= 300
    assert min(Counter(puzzle["grade"] for puzzle in SHIPPED)[grade] for grade in (1, 2, 3)) >= 20
    assert {puzzle["idea"] for puzzle in SHIPPED} <= set(IDEAS)


def test_each_is_clear_about_its_idea_and_shows_only_the_solvers_cards():
    for puzzle in SHIPPED:
        answers, game = puzzle["answers"], game_of(puzzle["record"])
        assert is_clear(answers)
        assert teaches(puzzle["idea"], game.view(0), answers)
        shown = json.dumps(pose(puzzle))
        hidden = {card for held in game.hand.holdings[1:] for card in held} - {
            game.hand.deal.upcard
        }
        assert not [card for card in hidden if f'"{card}"' in shown]


def test_the_figures_are_the_scripts_own():
    puzzle = SHIPPED[-1]
    view, best = game_of(puzzle["record"]).view(0), parse_action(puzzle["answers"][0]["action"])
    again = {one["action"]: one for one in weigh(view, best, "not used before", FRESH_DEALS)}
    for one in puzzle["answers"]:
        assert again[one["action"]]["cost"] == pytest.approx(
            one["cost"], abs=2 * one["error"] + 0.01
        )


@pytest.mark.parametrize(
    "options", [Options(), Options(hands=3, partners_best=True, go_under="any_three")]
)
def test_any_decision_of_a_reviewed_game_can_be_posed_from_its_own_seat(options):
    game = random_game(5, options)
    for hand in coach.answer({"type": "open", "text": json.dumps(document(game))})["hands"]:
        for step, frame in enumerate(hand["frames"]):
            if not frame["gradable"]:
                continue
            figures = {"right": True, "points": 0, "cost": 0, "error": 0, "outcomes": {"1": 1}}
            record = {**hand["record"], "actions": hand["record"]["actions"][:step]}
            answers = [{"action": action, **figures} for action in frame["legal"]]
            view = pose({"record": record, "idea": None, "skill": "bidding", "answers": answers})[
                "view"
            ]
            held = sorted(one["card"] for one in view["you"]["cards"])
            seen, seat = frame["view"], frame["view"]["turn"]
            assert held == sorted(one["card"] for one in seen["revealed"]["hands"][seat])
            assert view["table"]["hand"]["tricks"][0] == seen["tricks"][seat % 2]


def test_a_damaged_puzzle_is_refused():
    puzzle = SHIPPED[0]
    for damage in ({"answers": []}, {"record": {**puzzle["record"], "dealt": [["JH"]]}}):
        assert pose(puzzle | damage)["code"] == "damaged_save"

import json
from collections import Counter
from random import Random

import pytest

from euchre import coach, solo
from euchre.coach.ideas import IDEAS
from euchre.rules import Options
from euchre.shapes import conform
from euchre.solo.puzzles import ShippedPuzzle, game_of
from scripts.puzzles import EACH_IDEA, OUTPUT, answers_to, teaches
from tests.support.records import document, random_game

SHIPPED = conform(json.loads(OUTPUT.read_bytes()), list[ShippedPuzzle], "puzzles")


def pose(puzzle):
    return solo.answer({"type": "pose", "puzzle": puzzle}, Random(0))


def test_there_are_enough_of_every_grade_and_none_twice():
    assert len({puzzle["id"] for puzzle in SHIPPED}) == len(SHIPPED) >= 300
    assert min(Counter(puzzle["grade"] for puzzle in SHIPPED)[grade] for grade in (1, 2, 3)) >= 20
    ideas = Counter(puzzle["idea"] for puzzle in SHIPPED)
    assert set(ideas) == set(IDEAS) and min(ideas.values()) >= EACH_IDEA


def test_each_is_clear_about_its_idea_and_shows_only_the_solvers_cards():
    for puzzle in SHIPPED:
        answers, game = puzzle["answers"], game_of(puzzle["record"])
        assert teaches(puzzle["idea"], game.view(0), answers)
        shown = json.dumps(pose(puzzle))
        hidden = {card for held in game.hand.holdings[1:] for card in held} - {
            game.hand.deal.upcard
        }
        assert not [card for card in hidden if f'"{card}"' in shown]


def test_each_has_the_figures_that_the_coach_gives_today():
    for puzzle in SHIPPED:
        again = answers_to(game_of(puzzle["record"]).view(0))
        assert again == puzzle["answers"], "run python -m scripts.puzzles"


def test_the_moves_that_solve_one_are_those_that_a_review_lets_pass():
    for puzzle in SHIPPED[::30]:
        record, step = puzzle["record"], len(puzzle["record"]["actions"])
        for one in puzzle["answers"]:
            made = record | {"actions": [*record["actions"], one["action"]]}
            graded = coach.answer({"type": "grade", "record": made, "step": step})
            assert graded["flagged"] != one["right"]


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


def test_a_stored_idea_is_named_only_if_it_fits():
    donation = next(puzzle for puzzle in SHIPPED if puzzle["idea"] == "donation")
    assert pose(donation)["idea"] == "donation"
    assert pose(donation | {"idea": "keeping_a_guard"})["idea"] is None


def test_a_damaged_puzzle_is_refused():
    puzzle = SHIPPED[0]
    for damage in ({"answers": []}, {"record": {**puzzle["record"], "dealt": [["JH"]]}}):
        assert pose(puzzle | damage)["code"] == "damaged_save"

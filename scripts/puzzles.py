"""Makes the puzzles that we ship: `python -m scripts.puzzles`. It takes half an hour on a core.

Hard plays seeded hands until it meets an idea. A few deals of the unseen cards say whether the
choice might matter. Only fresh ones, which had no part in choosing it, make it a puzzle.
"""

import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path
from random import Random
from typing import Literal

from euchre.analysis.decision import Decision, Setting
from euchre.analysis.evaluation import evaluation_of
from euchre.analysis.rollouts import hard_choice
from euchre.bots import Level, choose_action
from euchre.coach.ideas import IDEAS, idea_behind, skill_of
from euchre.coach.ideas.facts import facts_of
from euchre.coach.ranking import rounded, written
from euchre.rules import SEATS, Action, Deal, Hand, SeatView, parse_action
from euchre.solo.puzzles import PuzzleAnswer, ShippedPuzzle

OUTPUT = Path(__file__).parent.parent / "web/src/screens/puzzles/shipped.json"

FRESH_DEALS = 160
LEAST_COST = 0.1
CLEARLY = 2
"""A wrong move costs more than this many times the 95% sampling error."""

_EACH_IDEA = 14
_MOST_HANDS = 2500
_MOST_LOOKS = 120
_FIRST_DEALS = 16
_PROMISING_COST = 0.25
_TIED_COST = 0.03
_AT_A_CLOSE_SCORE = ("donation", "the_score")


def weigh(view: SeatView, best: Action, salt: str, deals: int) -> list[PuzzleAnswer]:
    """Plays every legal action out on the same deals, `best` first. Equal cards are tried once."""
    decision = Decision(view, Setting(salt=salt))
    tally = decision.empty_tally()
    while tally.deals < deals:
        decision.play_a_round(tally)
    evaluation = evaluation_of(decision, tally)
    answers: list[PuzzleAnswer] = []
    for value in evaluation.values:
        cost = value.loss.mean - evaluation.of(best).loss.mean
        answers.append(
            {
                "action": str(value.action),
                "right": cost <= _TIED_COST,
                "points": rounded(value.points, 2),
                "cost": rounded(cost, 3),
                "error": rounded(value.error, 3),
                "outcomes": written(value.outcomes),
            }
        )
    return sorted(answers, key=lambda one: (one["action"] != str(best), one["cost"]))


def is_clear(answers: list[PuzzleAnswer]) -> bool:
    """Whether each move ties with the best or is clearly worse, and at least one is worse."""
    wrong = [one for one in answers if not one["right"]]
    ties_hold = all(abs(one["cost"]) <= one["error"] for one in answers if one["right"])
    gaps_hold = all(one["cost"] > max(LEAST_COST, CLEARLY * one["error"]) for one in wrong)
    return bool(wrong) and ties_hold and gaps_hold


def teaches(idea: str, view: SeatView, answers: list[PuzzleAnswer]) -> bool:
    """Whether the idea rules out a wrong move, and no move that counts as right."""
    best = parse_action(answers[0]["action"])
    ruled_out = [
        one for one in answers[1:] if idea_behind(view, best, parse_action(one["action"])) == idea
    ]
    return bool(ruled_out) and not any(one["right"] for one in ruled_out)


def _is_promising(answers: list[PuzzleAnswer]) -> bool:
    costs = [one["cost"] for one in answers if one["cost"]]
    return bool(costs) and min(costs) >= _PROMISING_COST


def _positions(idea: str) -> Iterator[tuple[Hand, SeatView, Action]]:
    """Positions that show an idea: at most one from a hand, so that none gives another away."""
    rng = Random(idea)
    for _ in range(_MOST_HANDS):
        hand = Hand.start(Deal.shuffled(rng.choice(SEATS), rng))
        score = (rng.randrange(5), rng.randrange(5))
        if idea in _AT_A_CLOSE_SCORE:
            score = (rng.randrange(8, 10), rng.randrange(6, 8))
        while hand.turn is not None and not hand.board.points_are_certain:
            view = hand.view(hand.turn, score)
            best = hard_choice(view)
            if IDEAS[idea].is_followed(facts_of(view, best)) and any(
                idea_behind(view, best, other) == idea
                for other in view.legal_actions
                if other != best
            ):
                yield hand, view, best
                break
            hand = hand.play(best)


def _grade(view: SeatView, answers: list[PuzzleAnswer]) -> Literal[1, 2, 3]:
    """How hard a puzzle is: 1 if easy and medium both solve it, 2 if medium does, and else 3."""

    def solves(level: Level) -> bool:
        chosen = str(choose_action(level, view, Random(0)))
        return any(one["right"] and one["action"] == chosen for one in answers)

    return (1 if solves(Level.EASY) else 2) if solves(Level.MEDIUM) else 3


def _puzzles(idea: str) -> Iterator[ShippedPuzzle]:
    for hand, view, best in islice(_positions(idea), _MOST_LOOKS):
        if not _is_promising(weigh(view, best, "first", _FIRST_DEALS)):
            continue
        answers = weigh(view, best, "fresh", FRESH_DEALS)
        if is_clear(answers) and teaches(idea, view, answers):
            actions = [str(action) for _, action in hand.history]
            yield {
                # By its cards, so that what people have solved outlasts a new set.
                "id": f"{hand.deal.upcard}{''.join(sorted(view.cards))}-{len(actions)}",
                "idea": idea,
                "skill": skill_of(view),
                "grade": _grade(view, answers),
                "record": {
                    "dealer": hand.deal.dealer,
                    "upcard": str(hand.deal.upcard),
                    "dealt": [list(map(str, cards)) for cards in hand.deal.hands],
                    "actions": actions,
                    "rules": {},
                    "score": list(view.score),
                },
                "answers": answers,
            }


def puzzles_about(idea: str) -> list[ShippedPuzzle]:
    found = sorted(islice(_puzzles(idea), _EACH_IDEA), key=lambda puzzle: puzzle["grade"])
    print(f"{idea}: {len(found)}", flush=True)
    return found


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        puzzles = [puzzle for found in pool.map(puzzles_about, IDEAS) for puzzle in found]
    lines = ",\n".join(json.dumps(puzzle, separators=(",", ":")) for puzzle in puzzles)
    OUTPUT.write_text(f"[\n{lines}\n]\n", encoding="utf-8")

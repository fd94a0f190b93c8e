"""Makes the puzzles that we ship: `python -m scripts.puzzles`. It takes a few minutes on a core.

The shipped ones that still hold are kept, so that what people have solved stays solved. Medium
then plays seeded hands until every idea has enough. A position is a puzzle if a review would flag a
move that goes against the idea, and rollouts agree with the review on every move.
"""

import json
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Literal

from euchre.analysis.evaluation import FULL, QUICK, evaluate
from euchre.bots import Level, choose_action
from euchre.coach.ideas import IDEAS, idea_behind, skill_of
from euchre.coach.ideas.facts import BidFacts, facts_of
from euchre.coach.messages import HandRecord
from euchre.coach.ranking import ranking, rounded
from euchre.rules import PASS, SEATS, Deal, Hand, SeatView, parse_action
from euchre.solo.puzzles import PuzzleAnswer, ShippedPuzzle, game_of
from euchre.solo.view import SEAT

OUTPUT = Path(__file__).parent.parent / "web/src/screens/puzzles/shipped.json"

EACH_IDEA = 12

_MOST_HANDS = 10_000
_AT_A_CLOSE_SCORE = {"donation", "the_score"}
_AFTER_PASSES = {"longest_suit": 7, "passing_to_defend": 4}
"""The bidding seldom goes so far, so hands for these ideas start after so many passes."""


def answers_to(view: SeatView, depth: int = QUICK) -> list[PuzzleAnswer]:
    """Every legal action, the best first. By default they have a review's figures and verdicts."""
    return [
        {
            "action": row["action"],
            "right": not row["flagged"],
            "points": row["points"],
            "cost": rounded(row["cost"], 2),
            "error": rounded(row["error"], 2),
            "outcomes": row["outcomes"],
        }
        for row in ranking(evaluate(view, depth), view.board)
    ]


def teaches(idea: str, view: SeatView, answers: Sequence[PuzzleAnswer]) -> bool:
    """Whether the idea rules out a wrong move, and no move that counts as right."""
    if all(one["right"] for one in answers):
        return False
    best = parse_action(answers[0]["action"])
    ruled_out = [
        one for one in answers[1:] if idea_behind(view, best, parse_action(one["action"])) == idea
    ]
    return bool(ruled_out) and not any(one["right"] for one in ruled_out)


def holds_on_a_deeper_look(view: SeatView, answers: Sequence[PuzzleAnswer]) -> bool:
    """Whether a full hint accepts the very moves that the review does."""
    deeper = {one["action"]: one["right"] for one in answers_to(view, FULL)}
    return deeper == {one["action"]: one["right"] for one in answers}


def _grade(view: SeatView, answers: Sequence[PuzzleAnswer]) -> Literal[1, 2, 3]:
    """How hard a puzzle is: 1 if easy and medium both solve it, 2 if medium does, and else 3."""

    def solves(level: Level) -> bool:
        chosen = str(choose_action(level, view, Random(0)))
        return any(one["right"] and one["action"] == chosen for one in answers)

    return (1 if solves(Level.EASY) else 2) if solves(Level.MEDIUM) else 3


def _puzzle(record: HandRecord, view: SeatView, ideas: Collection[str]) -> ShippedPuzzle | None:
    """The position as a puzzle about the first of these ideas that it teaches, if there is one."""
    answers = answers_to(view)
    idea = next((idea for idea in ideas if teaches(idea, view, answers)), None)
    if idea is None or not holds_on_a_deeper_look(view, answers):
        return None
    return {
        "id": f"{record['upcard']}{''.join(sorted(view.cards))}-{len(record['actions'])}",
        "idea": idea,
        "skill": skill_of(view),
        "grade": _grade(view, answers),
        "record": record,
        "answers": answers,
    }


def _puzzle_in_a_hand(rng: Random, wanted: Sequence[str]) -> ShippedPuzzle | None:
    """At most one puzzle comes from a hand, so that none gives another away."""
    hand = Hand.start(Deal.shuffled(rng.choice(SEATS), rng))
    score, aim = (rng.randrange(5), rng.randrange(5)), rng.choice(wanted)
    if aim in _AT_A_CLOSE_SCORE:
        score, wanted = (rng.randrange(8, 10), rng.randrange(6, 8)), [aim]
    elif aim in _AFTER_PASSES:
        wanted = [aim]
        for _ in range(_AFTER_PASSES[aim]):
            hand = hand.play(PASS)
    bids_only = all(issubclass(IDEAS[idea].about, BidFacts) for idea in wanted)
    while hand.turn is not None and not hand.board.points_are_certain:
        if bids_only and hand.board.contract:
            break
        view = hand.view(hand.turn, score)
        if len(view.legal_actions) == 1:
            hand = hand.play(view.legal_actions[0])
            continue
        moves = [facts_of(view, move) for move in view.legal_actions]
        ideas = [
            idea for idea in wanted if 0 < sum(map(IDEAS[idea].is_followed, moves)) < len(moves)
        ]
        if ideas and (puzzle := _puzzle(_record(hand, score), view, ideas)):
            return puzzle
        hand = hand.play(choose_action(Level.MEDIUM, view, rng))
    return None


def _record(hand: Hand, score: Sequence[int]) -> HandRecord:
    return {
        "dealer": hand.deal.dealer,
        "upcard": str(hand.deal.upcard),
        "dealt": [list(map(str, cards)) for cards in hand.deal.hands],
        "actions": [str(action) for _, action in hand.history],
        "rules": {},
        "score": list(score),
    }


def puzzles(earlier: Sequence[ShippedPuzzle]) -> Iterator[ShippedPuzzle]:
    """The earlier puzzles that still hold, and new ones for each idea that is short."""
    counts: Counter[str | None] = Counter()
    for old in earlier:
        record, idea = old["record"], old["idea"] or ""
        if kept := _puzzle(record, game_of(record).view(SEAT), [idea]):
            counts[idea] += 1
            yield kept
    rng = Random(str([old["id"] for old in earlier]))  # Hands that no earlier run has searched.
    for number in range(_MOST_HANDS):
        # The scarcest first, since one position may teach several.
        short = sorted((idea for idea in IDEAS if counts[idea] < EACH_IDEA), key=counts.__getitem__)
        if not short:
            return
        if new := _puzzle_in_a_hand(rng, short):
            counts[new["idea"]] += 1
            print(f"Hand {number}: {new['idea']}, {counts[new['idea']]}", flush=True)
            yield new


if __name__ == "__main__":
    made = list(puzzles(json.loads(OUTPUT.read_bytes())))
    made.sort(key=lambda puzzle: (list(IDEAS).index(puzzle["idea"] or ""), puzzle["grade"]))
    lines = ",\n".join(json.dumps(puzzle, separators=(",", ":")) for puzzle in made)
    OUTPUT.write_text(f"[\n{lines}\n]\n", encoding="utf-8")

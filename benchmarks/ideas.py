"""How many flagged moves get an idea, and whether puzzles hold: `python -m benchmarks.ideas`."""

import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random, SystemRandom
from typing import Annotated

import typer

from euchre.analysis.decision import Setting
from euchre.analysis.evaluation import evaluate
from euchre.coach.grading import grade
from euchre.coach.messages import CoachGradeRequest
from euchre.coach.opening import open_record
from euchre.notation.egn import read_record
from euchre.solo.puzzles import ShippedPuzzle, game_of
from scripts.puzzles import OUTPUT

DEPTH = 4
"""Rounds of rollouts, where a puzzle was chosen on one."""


def decisions_in(path: Path) -> list[CoachGradeRequest]:
    return [
        {"type": "grade", "record": hand["record"], "step": step}
        for hand in open_record(read_record(path.read_text(encoding="utf-8")))["hands"]
        for step, frame in enumerate(hand["frames"])
        if frame["gradable"]
    ]


def holds(puzzle: ShippedPuzzle, salt: str) -> bool:
    """Whether, on deals that nobody has drawn yet, every wrong move loses beyond the error."""
    wrong = {one["action"] for one in puzzle["answers"] if not one["right"]}
    again = evaluate(game_of(puzzle["record"]).view(0), DEPTH, Setting(salt=salt))
    return all(value.clearly_worse for value in again.values if str(value.action) in wrong)


def main(
    records: Annotated[list[Path], typer.Argument(help="EGN files of games that people played.")],
    puzzles: Annotated[int, typer.Option(min=0, help="How many to try on fresh deals.")] = 60,
) -> None:
    seed = str(SystemRandom().getrandbits(32))
    sample = Random(seed).sample(json.loads(OUTPUT.read_bytes()), puzzles) if puzzles else []
    with ProcessPoolExecutor() as pool:
        grades = list(pool.map(grade, [one for path in records for one in decisions_in(path)]))
        held = sum(pool.map(holds, sample, [seed] * puzzles))
    ideas = Counter(one["idea"] for one in grades if one["flagged"])
    gaps = sorted(
        abs(row["points"] - sum(int(net) * share for net, share in row["outcomes"].items()))
        for one in grades
        for row in one["ranking"]
    )
    print(f"Flagged moves: {ideas.total()} of {len(grades)} decisions")
    print(f"With an idea: {ideas.total() - ideas[None]} (target 70%)", *ideas.most_common())
    print(f"Outcomes against points: median gap {gaps[len(gaps) // 2]:.2f}, most {gaps[-1]:.2f}")
    print(f"Puzzles that hold on fresh deals: {held} of {puzzles}, seed {seed}")


if __name__ == "__main__":
    typer.run(main)

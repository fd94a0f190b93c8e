"""Has the coach grade each bot, for the marks in Statistics: `python -m scripts.bot_marks`.

A bot sits where a player does in the usual solo game, with a hard partner against medium opponents.
Its games are then graded as a player's are.
"""

import argparse
import json
from math import fsum, sqrt
from pathlib import Path
from random import Random
from typing import Any, get_args

from rich.progress import track

from euchre.bots import Level, choose_action
from euchre.coach.ideas import Skill
from euchre.coach.reviewing import review_record
from euchre.coach.version import VERSION
from euchre.notation.record import GameRecord
from euchre.rules import Game

OUTPUT = Path(__file__).parent.parent / "web" / "src" / "screens" / "stats" / "marks.json"
GAMES = 80

_KINDS = ("all", *get_args(Skill))
_OTHERS = (Level.MEDIUM, Level.HARD, Level.MEDIUM)


def play(level: Level, seed: int) -> Game:
    """A game with `level` in seat 0. Every level gets the same cards from a seed."""
    cards, choices, levels = Random(seed), Random(seed), (level, *_OTHERS)
    game = Game.start(cards)
    while not game.over:
        if game.turn is None:
            game = game.deal(cards)
        else:
            game = game.play(choose_action(levels[game.turn], game.view(game.turn), choices))
    return game


def losses(game: Game) -> dict[str, list[float]]:
    """The points that each of seat 0's decisions lost: in each skill, and in them all."""
    found: dict[str, list[float]] = {kind: [] for kind in _KINDS}
    for _, grade in review_record(GameRecord.of(game), [0]).decisions:
        for kind in ("all", grade["skill"]):
            found[kind].append(grade["tally"]["loss"])
    return found


def rate(games: list[list[float]]) -> dict[str, float]:
    """Points lost per 100 decisions, with a standard error from how much the games differ."""
    count, decisions = len(games), sum(map(len, games))
    ratio = fsum(map(fsum, games)) / decisions
    squares = fsum((fsum(game) - ratio * len(game)) ** 2 for game in games)
    error = sqrt(squares * count / (count - 1)) / decisions
    return {"games": count, "mean": round(100 * ratio, 2), "standardError": round(100 * error, 2)}


def marks(games: int) -> dict[str, Any]:
    """Each level's rate, in each skill and in them all."""
    rates: dict[str, dict[str, Any]] = {kind: {} for kind in _KINDS}
    for level in Level:
        played = [losses(play(level, seed)) for seed in track(range(games), level.value)]
        for kind in _KINDS:
            rates[kind][level.value] = rate([game[kind] for game in played])
    return {"coach": VERSION, "rates": rates}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="for each level")
    measured = marks(parser.parse_args().games)
    OUTPUT.write_text(json.dumps(measured, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

"""Has the coach grade each bot, for the marks in Statistics: `python -m scripts.bot_marks`.

A bot sits where a player does in the usual solo game, with a hard partner against medium opponents.
Its games are then graded as a player's are.
"""

import argparse
import json
from math import fsum
from pathlib import Path
from random import Random
from typing import Any

from rich.progress import track

from euchre.bots import Level, choose_action
from euchre.coach.reviewing import review_record
from euchre.coach.version import VERSION
from euchre.notation.record import GameRecord
from euchre.rules import Game

OUTPUT = Path(__file__).parent.parent / "web" / "src" / "screens" / "stats" / "marks.json"
GAMES = 40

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
    """For each skill, how many decisions seat 0 made, and the points that they lost."""
    found: dict[str, list[float]] = {}
    for _, grade in review_record(GameRecord.of(game), [0]).decisions:
        found.setdefault(grade["skill"], []).append(grade["tally"]["loss"])
    return {skill: [len(each), round(fsum(each), 2)] for skill, each in sorted(found.items())}


def marks(games: int) -> dict[str, Any]:
    """Each level's games, one by one, so that the client sums them as it does a player's."""
    levels = {
        level.value: [losses(play(level, seed)) for seed in track(range(games), level.value)]
        for level in Level
    }
    return {"coach": VERSION, "levels": levels}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="for each level")
    text = json.dumps(marks(parser.parse_args().games), separators=(",", ":"))
    OUTPUT.write_text(text.replace('{"bidding"', '\n{"bidding"') + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

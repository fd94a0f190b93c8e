"""Digests of seeded games, as one build plays them. With a release's own Python,

    RELEASE/.venv/bin/python tests/release/seeded_games.py > tests/release/seeded_games.json

records what that release did. It digests no `repr` and no error's sentence, which may change.
"""

import json
from hashlib import sha256
from random import Random

from euchre import DECK, Action, EuchreError, Game, Options, Result
from euchre.bots import choose_action
from euchre.notation.bot_protocol import write_request
from euchre.notation.egn import write_game

PLAYERS = ("random", "easy", "medium", "hard")
RULES = {
    "usual": {},
    "to 5": {"target": 5},
    "to 15": {"target": 15},
    "dealer may pass": {"stick_the_dealer": False},
    "no loners": {"going_alone": False},
    "left of loner": {"loner_lead": "left_of_loner"},
    "canadian": {"canadian_loner": True},
}
SEEDS = range(2)

_ASPECTS = ("hands", "moves", "scores", "members", "refusals", "requests", "records")
_BIDS = ("pass", "order", "order alone", "call H", "call S alone")
_ATTEMPTS = (*_BIDS, *DECK, *(f"discard {card}" for card in DECK[::4]))
_MEMBERS = {
    "game": "turn score winner next_dealer",
    "hand": "turn result history holdings discard",
    "board": "phase bids turned_down picked_up trump sitting_out plays tricks_won result",
    "view": "cards discard score legal_actions unseen points_needed",
}


def digests(player, rules):
    hashes = {aspect: sha256() for aspect in _ASPECTS}
    for seed in SEEDS:
        for aspect, fact in _facts(player, Options(**RULES[rules]), Random(f"{rules} {seed}")):
            hashes[aspect].update(json.dumps(_plain(fact), sort_keys=True).encode())
    return {aspect: digest.hexdigest()[:16] for aspect, digest in hashes.items()}


def _facts(player, options, rng):
    game, probe = Game.start(rng, options), Random(0)
    while game.winner is None:
        if game.turn is None:
            yield "scores", (game.hand.result, game.score)
            game = game.deal(rng)
            continue
        view = game.view(game.turn)
        yield "hands", game.hand.holdings
        yield "requests", _request(view)
        yield "refusals", _refusal(game, probe.choice(_ATTEMPTS))
        action = _choice(player, view, rng)
        yield "moves", (game.turn, action)
        game = game.play(action)
        seat = probe.randrange(4)
        yield "members", _members(game, seat)
    yield "scores", (game.score, game.winner)
    yield "refusals", _refusal(game, "pass")
    yield "records", json.loads(write_game(game, ["Ana", "Ben", "Zoë", "Dev"]))["deals"]


def _choice(player, view, rng):
    if player != "random":
        return choose_action(player, view, rng)
    # Mostly passes, so that the second round, stuck dealers and throw-ins all come up.
    legal = view.legal_actions
    return legal[0] if str(legal[0]) == "pass" and rng.random() < 0.8 else rng.choice(legal)


def _members(game, seat):
    owners = {"game": game, "hand": game.hand, "board": game.hand.board, "view": game.view(seat)}
    found = [getattr(owners[key], name) for key in owners for name in _MEMBERS[key].split()]
    return found, sorted(game.hand.board.voids(seat))


def _request(view):
    request = json.loads(write_request(view))
    return request | {"rules": Options.from_dict(request["rules"]) == view.board.options}


def _plain(value):
    """A value by its documented members, so that a new field or `repr` changes no digest."""
    if value is None or isinstance(value, str | int | dict):
        return value
    if isinstance(value, set | frozenset):
        return sorted(value)
    if isinstance(value, Result):
        return [value.outcome, value.points]
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    assert isinstance(value, Action), value
    return str(value)


def _refusal(game, action):
    try:
        game.play(action)
    except EuchreError as error:
        return error.reason
    return None


if __name__ == "__main__":
    games = {f"{player}, {rules}": digests(player, rules) for player in PLAYERS for rules in RULES}
    print(json.dumps(games, indent=2))

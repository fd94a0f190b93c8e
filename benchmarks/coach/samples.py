"""Games between bots, and decisions from them. Each depends on its seed alone."""

from random import Random

from benchmarks.coach.review import Json, ask, full_hint
from euchre.bots import bot_for
from euchre.notation.bot_protocol import request_of
from euchre.notation.egn import write_game
from euchre.rules import Action, Game, SeatView
from tests.support.hidden_cards import replayed_with

NAMES = ("South", "West", "North", "East")
HARD = bot_for("hard")


def moments(rng: Random, level: str = "hard") -> list[Game]:
    """A whole game, with this level at seat 0 and hard at the rest."""
    games = [Game.start(rng)]
    while (game := games[-1]).winner is None:
        bot = bot_for(level) if game.turn == 0 else HARD
        turn = game.turn
        games.append(game.deal(rng) if turn is None else game.play(bot(game.view(turn), rng)))
    return games


def movers_view(game: Game) -> SeatView:
    assert game.turn is not None
    return game.view(game.turn)


def a_decision(rng: Random) -> Game:
    return rng.choice([game for game in moments(rng) if len(game.legal_actions) > 1])


def finished(game: Game, rng: Random) -> Game:
    while game.turn is not None:
        game = game.play(HARD(movers_view(game), rng))
    return game


def grade(game: Game, action: Action, rng: Random) -> Json:
    """Grades a decision by the whole path that a review takes: export, open, grade."""
    egn = write_game(finished(game.play(action), rng), NAMES)
    record = ask({"type": "open", "text": egn})["hands"][-1]["record"]
    return ask({"type": "grade", "record": record, "step": len(game.hand.history)})


def permuted_differs(seed: str) -> bool:
    """Whether moving the cards that a seat cannot see changes its hint or its grade."""
    rng = Random(seed)
    while True:
        game = a_decision(rng)
        other = _permuted(game, rng)
        if list(map(set, other.hand.holdings)) != list(map(set, game.hand.holdings)):
            break
    action = rng.choice(game.legal_actions)
    first, second = (
        (
            full_hint(dict(request_of(movers_view(each)))),
            grade(each, action, rng) | {"open_hand": None},
        )
        for each in (game, other)
    )
    return first != second


def _permuted(game: Game, rng: Random) -> Game:
    """Swaps pairs of unseen cards, keeping each swap that the play so far allows."""
    unseen = [card for card in movers_view(game).unseen if card != game.hand.deal.upcard]
    for _ in range(30):
        one, other = rng.sample(unseen, 2)
        if swapped := replayed_with(game.hand, {one: other, other: one}):
            game = Game(swapped, game.earlier_hands, game.score_before_hand)
    return game


def game(rng: Random, level: str) -> str:
    """The record of a whole game, with this level at seat 0 and hard at the rest."""
    return write_game(moments(rng, level)[-1], NAMES)

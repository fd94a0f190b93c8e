"""The bots of a challenge, which answer the same moves in the same way for everyone."""

from dataclasses import replace
from random import Random

from euchre.bots import Bot, Level, bot_for
from euchre.bots.hard.weights import fingerprint
from euchre.bots.levels import choose_safely
from euchre.bots.medium import first_medium
from euchre.play import Bots, GameEvent, PacedGame, carry_out, prepared
from euchre.rules import Deal, Game, Hand, side_of
from euchre.solo.messages import ChallengeResult, SoloSave
from euchre.solo.save import decks
from euchre.solo.view import SEAT

_FAR_FROM_THE_END = 4


def challenge_bot(level: Level, mended_medium: bool) -> Bot:
    """A level's bot in a challenge. An earlier link keeps the medium bot that its sender met."""
    return first_medium if level == Level.MEDIUM and not mended_medium else bot_for(level)


def next_event(paced: PacedGame, save: SoloSave, levels: Bots) -> GameEvent:
    """What is due in a challenge, with the bots' randomness seeded by the position."""
    game, cards = paced.game, save["deals"][0]
    rng = Random(f"{cards} {len(game.hands)} {len(game.hand.history)}")
    if paced.turn is not None:
        view, level = game.view(paced.turn), levels[paced.turn]
        if game.hands_left is not None:
            # What counts is the points, so nobody plays safe because the hands are running out.
            view = replace(view, score=(0, 0), hands_left=_FAR_FROM_THE_END)
        bot = challenge_bot(level, save.get("mended_medium", False))
        return {"type": "acted", "action": str(choose_safely(bot, level, view, rng))}

    def one_more(game: Game) -> Deal:
        """An extra deal, for when this game outlasts the friend's."""
        return Deal.from_text(game.next_dealer, f"{cards} {len(game.hands)}", game.options.deck)

    return carry_out(paced, levels, prepared(decks(save), then=one_more), rng)


def result(game: Game, save: SoloSave, levels: Bots) -> ChallengeResult:
    """The player's score, beside what the hard bot makes of the same cards from their seat."""
    first = Hand.start(game.hands[0].deal, game.options)
    paced = PacedGame(Game(first, counts_thrown_in=game.counts_thrown_in))
    while not paced.game.over:
        paced = paced.after(next_event(paced, save, {**levels, SEAT: Level.HARD}))
    return {
        "score": list(game.score),
        "nets": _nets(game),
        "hard_score": list(paced.game.score),
        "hard_nets": _nets(paced.game),
        "bots": fingerprint(),
    }


def _nets(game: Game) -> list[int]:
    scored = [hand.result for hand in game.hands if hand.result and game.length.counts(hand.board)]
    return [result.net(side_of(SEAT)) for result in scored]

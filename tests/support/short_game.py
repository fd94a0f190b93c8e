"""A game of two hands, with one error that any decent player would see."""

from euchre.notation.egn import write_game
from euchre.rules import Deal, Game, Options

NAMES = ("Ana", "Ben", "Cy", "Dee")

# With every other trump gone, seat 0 trumps its partner's ace, and so loses a certain march.
ERROR, REMEDY = "JH", "9C"
_WASTED_TRUMP = Deal.of(
    3, ("JH JD AH KS 9C", "QH TH 9S TD AC", "KH AS AD TC QS", "TS JS QD KC QC"), "9H"
)
_ITS_PLAY = "JD QH KH 9H  AH TH QS QC  KS 9S AS TS  AD QD JH TD  9C AC TC KC"
_LONER = Deal.of(0, ("JS JC AS KS 9D", "9H TH QH TC QC", "KH AH JH KC AC", "TD JD QD KD AD"), "QS")


def short_game(names=NAMES):
    """As EGN. Seats 0 and 2 win it 5-0."""
    game = Game.start(_WASTED_TRUMP, Options(target=5))
    for action in ("order", "discard JS", *_ITS_PLAY.split()):
        game = game.play(action)
    game = game.deal(_LONER)
    for action in ("pass", "pass", "pass", "order alone", "discard 9D"):
        game = game.play(action)
    while game.turn is not None:
        game = game.play(game.hand.legal_actions[0])
    return write_game(game, names)

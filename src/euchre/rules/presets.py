"""Named sets of house rules, to start from. No region has one way of playing: these are common."""

from typing import NamedTuple

from euchre.rules.options import USUAL, Options


class Preset(NamedTuple):
    name: str
    changes: str
    """How it differs from the standard game, in one line."""
    options: Options


PRESETS = (
    Preset("Standard", "24 cards, a game to 10, and stick the dealer.", USUAL),
    Preset(
        "Michigan",
        "A farmer’s hand, or an ace with no face, is dealt again.",
        Options(farmers_hand=True, ace_no_face=True),
    ),
    Preset(
        "Canadian",
        "Order up your partner, and you must go alone.",
        Options(canadian_loner=True),
    ),
    Preset(
        "British",
        "The joker is top trump, and a dealer who turns it up must take it. The game is to 11,"
        " the dealer may pass, and you may defend alone.",
        Options(
            target=11,
            stick_the_dealer=False,
            joker=True,
            dealer_takes_joker=True,
            defend_alone=True,
        ),
    ),
    Preset(
        "Tournament round",
        "Eight hands, so everyone deals twice. A tie is a draw.",
        Options(hands=8),
    ),
)

"""Turns a save into the game that it holds, and a game back into a save."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from euchre.play import PacedGame, prepared
from euchre.refusals import RefusalError
from euchre.rules import Deal, EuchreError, Game, Hand, Options, ParseError
from euchre.shapes import conform
from euchre.solo.messages import SoloSave

Upgrade: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]

UPGRADES: tuple[Upgrade, ...] = ()
"""Each makes the next version. An optional field needs none."""

SAVE_VERSION = len(UPGRADES) + 1
MAX_HANDS = 200
"""A game to 30 has at most 59 hands that score. The rest is room for misdeals and throw-ins."""


def restore(untrusted: Any) -> tuple[SoloSave, PacedGame]:
    """Brings a save up to date, and checks every part of it by playing it through."""
    try:
        save: SoloSave = conform(upgraded(untrusted), SoloSave, "save")
        if len(save["deals"]) > MAX_HANDS:
            raise RefusalError("too_large", f"A saved game can have up to {MAX_HANDS} hands.")
        return save, _at_moment(_replayed(save), save)
    except RefusalError:
        raise
    except EuchreError as error:
        raise RefusalError("damaged_save", f"The saved game is damaged: {error}.") from None


def upgraded(save: Any, upgrades: Sequence[Upgrade] = UPGRADES) -> Any:
    version = save.get("version") if isinstance(save, dict) else None
    if type(version) is not int:
        return save  # Checking its shape says what is wrong.
    if version > len(upgrades) + 1:
        raise RefusalError(
            "newer_save", "This game was saved by a newer release: update to play on."
        )
    if version < 1:
        raise ParseError(f"no release has saved games as version {version}")
    for upgrade in upgrades[version - 1 :]:
        save = {**upgrade(save), "version": save["version"] + 1}
    return save


def saved(paced: PacedGame, before: SoloSave) -> SoloSave:
    """The save that `restore` turns into this game. It keeps the deals that were undone."""
    hands = paced.game.hands
    if len(hands) > MAX_HANDS:
        raise RefusalError(
            "too_large", f"A game can have up to {MAX_HANDS} hands: start a new one."
        )
    new_deals = [" ".join(hand.deal.cards) for hand in hands[len(before["deals"]) :]]
    showing = paced.trick_showing
    save: SoloSave = {
        "version": SAVE_VERSION,
        "setup": {
            "options": before["setup"]["options"],
            "opponents": before["setup"]["opponents"],
            "partner": before["setup"]["partner"],
        },
        "first_dealer": before["first_dealer"],
        "deals": [*before["deals"], *new_deals],
        "actions": [[str(action) for _, action in hand.history] for hand in hands],
        "moment": "game-over" if paced.ended else "trick-showing" if showing else "playing",
        "assisted": before["assisted"],
    }
    if played_for_you := before.get("played_for_you"):
        save["played_for_you"] = played_for_you
    if before.get("challenge"):
        save["challenge"] = True
    if paced.game.counts_thrown_in:
        save["counts_thrown_in"] = True
    return save


def decks(save: SoloSave) -> list[list[str]]:
    return [cards.split() for cards in save["deals"]]


def _replayed(save: SoloSave) -> PacedGame:
    """To its last action. A save leaves out the sweeps, since one follows every trick."""
    begun, cards = len(save["actions"]), decks(save)
    if not 0 < begun <= len(cards):
        raise ParseError("its hands do not match its deals")
    options, deals = Options.from_dict(save["setup"]["options"]), prepared(cards)
    for undone in cards[begun:]:
        Deal.from_cards(0, undone, options.deck)
    first = Hand.start(Deal.from_cards(save["first_dealer"], cards[0], options.deck), options)
    paced = PacedGame(Game(first, counts_thrown_in=save.get("counts_thrown_in", False)))
    for index, actions in enumerate(save["actions"]):
        if index:
            paced = _swept(paced).deal(deals(paced.game))
        for action in actions:
            paced = _swept(paced).play(action)
    return paced


def _at_moment(paced: PacedGame, save: SoloSave) -> PacedGame:
    match save["moment"]:
        case "playing":
            return _swept(paced)
        case "trick-showing":
            if not paced.trick_showing:
                raise ParseError("it has no full trick to show")
            return paced
        case "game-over":
            if not paced.game.over:
                raise ParseError("it ends before anyone has won")
            return _swept(paced).end()


def _swept(paced: PacedGame) -> PacedGame:
    return paced.sweep() if paced.trick_showing else paced

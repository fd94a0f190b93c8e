"""Turns a save into the game that it holds, and a game back into a save."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from euchre.notation.record import GameRecord, RecordedHand
from euchre.play import PacedGame
from euchre.refusals import RefusalError
from euchre.rules import Deal, EuchreError, Length, Options, ParseError, Progress
from euchre.shapes import conform
from euchre.solo.messages import SoloSave

Upgrade: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]

UPGRADES: tuple[Upgrade, ...] = ()
"""The functions that turn each version of a save into the next. An optional field needs none."""

SAVE_VERSION = len(UPGRADES) + 1
MAX_HANDS = 200
"""A game to 30 has at most 59 hands that score. The rest is room for misdeals and throw-ins."""


def restore(untrusted: Any) -> tuple[SoloSave, PacedGame]:
    """Brings a save up to date, and checks every part of it by playing it through."""
    try:
        save: SoloSave = conform(upgraded(untrusted), SoloSave, "save")
        if len(save["deals"]) > MAX_HANDS:
            raise RefusalError("too_large", f"A saved game can have up to {MAX_HANDS} hands.")
        return save, _at_moment(PacedGame.after_last_action(_record(save).resume()), save)
    except RefusalError:
        raise
    except EuchreError as error:
        raise RefusalError("damaged_save", f"The saved game is damaged: {error}.") from None


def upgraded(save: Any, upgrades: Sequence[Upgrade] = UPGRADES) -> Any:
    """A save of any release, in today's version."""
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
    hands = GameRecord.of(paced.game).hands
    if len(hands) > MAX_HANDS:
        raise RefusalError(
            "too_large", f"A game can have up to {MAX_HANDS} hands: start a new one."
        )
    new_deals = [hand.cards for hand in hands[len(before["deals"]) :]]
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
        "actions": [list(map(str, hand.actions)) for hand in hands],
        "moment": "game-over" if paced.ended else "trick-showing" if showing else "playing",
        "assisted": before["assisted"],
    }
    if played_for_you := before.get("played_for_you"):
        save["played_for_you"] = played_for_you
    if before.get("challenge"):
        save["challenge"] = True
    if before.get("mended_medium"):
        save["mended_medium"] = True
    if paced.game.counts_thrown_in:
        save["counts_thrown_in"] = True
    return save


def decks(save: SoloSave) -> list[list[str]]:
    """The cards of each of a save's deals."""
    return [cards.split() for cards in save["deals"]]


def _record(save: SoloSave) -> GameRecord:
    """The hands that a save has begun. It names only the first dealer: the rules give the rest."""
    begun = len(save["actions"])
    if not 0 < begun <= len(save["deals"]):
        raise ParseError("its hands do not match its deals")
    options = Options.from_dict(save["setup"]["options"])
    for undone in decks(save)[begun:]:
        Deal.from_cards(0, undone, options.deck)
    length = Length.of(options)._replace(counts_thrown_in=save.get("counts_thrown_in", False))
    hands, progress = [], Progress(length, (0, 0), 0, save["first_dealer"])
    for cards, actions in zip(save["deals"], save["actions"], strict=False):
        hands.append(RecordedHand.parse(progress.dealer, cards, options, actions))
        progress = progress.after(hands[-1].live.board)
    return GameRecord(tuple(hands), length)


def _at_moment(paced: PacedGame, save: SoloSave) -> PacedGame:
    """Moves a game on from its last action to the moment at which it was saved.

    A save leaves out the sweeps, since one follows every trick.
    """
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

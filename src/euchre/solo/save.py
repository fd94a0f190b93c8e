"""Turns a saved game into a table, and a table back into a saved game."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from euchre.bots import Level
from euchre.rules import Deal, EuchreError, Game, Options, ParseError
from euchre.shapes import conform
from euchre.solo.messages import SoloSave, SoloSetup
from euchre.solo.refusal import SoloError
from euchre.table import Event, Table, evolve, replay
from euchre.table.state import Member

SAVE_VERSION = 1
MAX_HANDS = 200
"""A game to 15 has at most 29 hands that score. The rest is room for throw-ins."""

SEAT = 0
PLAYER = Member(id=1, key="player", name="You")


def table_for(setup: SoloSetup) -> Table:
    """The player and three bots, before the first deal."""
    partner, opponents = Level(setup["partner"]), Level(setup["opponents"])
    return Table(
        options=Options.from_dict(setup["options"]),
        hints=True,
        members=(PLAYER,),
        seats=(PLAYER.id, None, None, None),
        # The player's own level is that of the bot that plays out a hand they have skipped.
        levels=(Level.MEDIUM, opponents, partner, opponents),
    )


def game_of(table: Table) -> Game:
    assert table.game is not None, "a solo table is never in its lobby"
    return table.game


def restore(save: Any) -> Table:
    """Checks every part of a save, which may have been damaged, by playing it through."""
    version = save.get("version") if isinstance(save, dict) else None
    if type(version) is int and version > SAVE_VERSION:
        raise SoloError("newer_save", "this game was saved by a newer release: update to play on")
    try:
        conform(save, SoloSave, "save")
        if version != SAVE_VERSION:
            raise ParseError(f"no release has saved games as version {version}")
        if len(save["deals"]) > MAX_HANDS:
            raise SoloError("too_large", f"a saved game can have up to {MAX_HANDS} hands")
        return _at_moment(replay(_events(save), table_for(save["setup"])), save)
    except SoloError:
        raise
    except EuchreError as error:
        raise SoloError("damaged_save", f"the saved game is damaged: {error}") from None


def saved(table: Table, before: SoloSave) -> SoloSave:
    """The save that `restore` turns into this table. It keeps the deals that were undone."""
    hands = game_of(table).hands
    new_deals = [" ".join(hand.deal.cards) for hand in hands[len(before["deals"]) :]]
    if len(hands) > MAX_HANDS:
        raise SoloError("too_large", f"a game can have up to {MAX_HANDS} hands: start a new one")
    over = table.stage == "game-over"
    return {
        "version": SAVE_VERSION,
        "setup": {
            "options": before["setup"]["options"],
            "opponents": before["setup"]["opponents"],
            "partner": before["setup"]["partner"],
        },
        "first_dealer": before["first_dealer"],
        "deals": [*before["deals"], *new_deals],
        "actions": [[str(action) for _, action in hand.history] for hand in hands],
        "moment": "game-over" if over else "trick-showing" if table.trick_showing else "playing",
        "assisted": before["assisted"],
    }


def deal_event(save: SoloSave, index: int) -> Event:
    return {
        "type": "dealt" if index else "started",
        "dealer": (save["first_dealer"] + index) % 4,
        "cards": save["deals"][index],
    }


def _events(save: SoloSave) -> Iterator[Event]:
    begun = len(save["actions"])
    if not 0 < begun <= len(save["deals"]):
        raise ParseError("its hands do not match its deals")
    for cards in save["deals"][begun:]:
        Deal.from_cards(0, cards.split())
    for index, actions in enumerate(save["actions"]):
        yield deal_event(save, index)
        for action in actions:
            yield {"type": "acted", "action": action}


def _at_moment(table: Table, save: SoloSave) -> Table:
    game, moment = game_of(table), save["moment"]
    if moment == "trick-showing" and not table.trick_showing:
        raise ParseError("it has no full trick to show")
    if moment == "game-over" and game.winner is None:
        raise ParseError("it ends before anyone has won")
    # A save leaves out the sweep of each trick, but a table counts them as steps.
    showing = moment == "trick-showing"
    sweeps = sum(len(hand.board.tricks) for hand in game.hands) - showing
    table = replace(table, step=table.step + sweeps, trick_showing=showing)
    return evolve(table, {"type": "ended"}) if moment == "game-over" else table

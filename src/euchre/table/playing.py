"""Judges the game itself: its options, its start, and each move."""

from random import Random
from typing import cast

from euchre.rules import SEATS, Deal, IllegalActionError, Options, ParseError, parse_action
from euchre.rules.legality import check
from euchre.table.actor import Actor
from euchre.table.commands import Act, Configure
from euchre.table.events import Event
from euchre.table.refusals import RefusalCode, RefusalError
from euchre.table.seating import ROTATION, reordered, take_back
from euchre.table.settings import OptionChanges


def act(actor: Actor, command: Act) -> list[Event]:
    table, seat = actor.table, actor.seat
    try:
        action = parse_action(command["action"])
    except ParseError as error:
        raise _refusal("malformed", error) from None
    if seat is None:
        raise RefusalError("not_allowed", "You are watching: take a seat to play.")
    if command["step"] != table.step:
        raise RefusalError("stale", "The game has moved on since that tap.")
    if table.game is None or table.turn != seat:
        raise RefusalError("out_of_turn", "It is not your turn.")
    try:
        check(table.game.hand.board, table.game.hand.holdings[seat], action)
    except IllegalActionError as error:
        raise _refusal("illegal", error) from None
    return [*take_back(actor), {"type": "acted", "action": str(action)}]


def configure(actor: Actor, command: Configure) -> list[Event]:
    table = actor.table
    actor.require_control()
    try:
        options = Options.from_dict({**table.options.to_dict(), **command.get("options", {})})
    except ParseError as error:
        raise _refusal("malformed", error) from None
    hints = command.get("hints", table.hints)
    if (options, hints) != (table.options, table.hints):
        actor.require_no_game()
    return [
        {
            "type": "configured",
            "options": cast(OptionChanges, options.to_dict()),
            "hints": hints,
            "pace": command.get("pace", table.pace),
            "clock": command.get("clock", table.clock),
        }
    ]


def start(actor: Actor, rng: Random) -> list[Event]:
    actor.require_control()
    if actor.table.stage != "lobby":
        raise RefusalError("stale", "The game has started already.")
    return [_first_deal(rng)]


def rematch(actor: Actor, rotate: bool, rng: Random) -> list[Event]:
    actor.require_a_say()
    _require_game_over(actor)
    return [*(reordered(actor.table, ROTATION) if rotate else []), _first_deal(rng)]


def to_lobby(actor: Actor) -> list[Event]:
    actor.require_control()
    _require_game_over(actor)
    return [{"type": "reopened"}]


def dealt(deal: Deal, *, first: bool = False) -> Event:
    cards = " ".join(deal.cards)
    return {"type": "started" if first else "dealt", "dealer": deal.dealer, "cards": cards}


def _first_deal(rng: Random) -> Event:
    return dealt(Deal.shuffled(rng.choice(SEATS), rng), first=True)


def _require_game_over(actor: Actor) -> None:
    if actor.table.stage != "game-over":
        raise RefusalError("not_now", "That is for when a game has just ended.")


def _refusal(code: RefusalCode, error: Exception) -> RefusalError:
    reason = str(error)
    return RefusalError(code, f"{reason[0].upper()}{reason[1:]}.")

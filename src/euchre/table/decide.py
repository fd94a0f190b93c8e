"""Judges a command: the events it causes, or a `RefusalError`."""

from random import Random
from typing import assert_never

from euchre.table import guests, playing, queue, seating
from euchre.table.claims import TableMembership
from euchre.table.commands import Command
from euchre.table.events import Event
from euchre.table.permissions import Actor
from euchre.table.presence import Presence
from euchre.table.state import Table
from euchre.viewer import Viewer


def decide(
    table: Table, viewer: Viewer, command: Command, presence: Presence, rng: Random
) -> list[Event]:
    """The events that a command causes. It raises a `RefusalError` if the command is not allowed.

    No events means that things are already as asked, as after a double tap.
    """
    actor = Actor(table, viewer, presence)
    match command["type"]:
        case "act":
            return playing.act(actor, command)
        case "configure":
            return playing.configure(actor, command)
        case "start":
            return playing.start(actor, rng)
        case "rematch":
            return playing.rematch(actor, command, rng)
        case "to_lobby":
            return playing.to_lobby(actor)
        case "end_game":
            return playing.end_game(actor)
        case "announce":
            return guests.announce(actor, command["tournament"])
        case "join":
            return guests.join(actor, command)
        case "leave":
            return guests.leave(actor)
        case "remove":
            return guests.remove(actor, command["member"])
        case "step_out":
            return queue.step_out(actor)
        case "step_in":
            return queue.step_in(actor)
        case "ask_for_seat":
            return TableMembership(actor).ask_for_seat(command)
        case "ask_for_control":
            return TableMembership(actor).ask_for_control()
        case "claim" | "answer" | "merge":
            return TableMembership(actor).decide(command)
        case "sit":
            return seating.sit(actor, command["seat"])
        case "place":
            return seating.place(actor, command["member"], command["seat"])
        case "clear_seat":
            return seating.clear_seat(actor, command["seat"])
        case "shuffle":
            return seating.shuffle(actor, rng)
        case "set_level":
            return seating.set_level(actor, command["seat"], command["level"])
        case "stand_in":
            return seating.stand_in(actor, command["seat"])
        case "take_back":
            return seating.take_back(actor)
        case _:
            assert_never(command)

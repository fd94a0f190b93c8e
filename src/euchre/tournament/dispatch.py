"""A local tournament: one untrusted request in, one reply out. The device keeps the save."""

from random import Random

from euchre.refusals import RefusalError, Refused
from euchre.rules import ParseError
from euchre.shapes import conform
from euchre.tournament.decide import create, decide
from euchre.tournament.events import EVENTS_VERSION, Event
from euchre.tournament.evolve import replay
from euchre.tournament.exports import export
from euchre.tournament.messages import LocalReply, LocalRequest, NamesReply, TournamentExport
from euchre.tournament.name_list import read_names
from euchre.tournament.saves import opened
from euchre.tournament.state import Tournament
from euchre.tournament.viewing import big_screen_view, entry_view, overview
from euchre.viewer import Viewer

MAX_REQUEST_BYTES = 1024 * 1024
"""For whoever decodes the JSON. The longest tournament for the most people fits twice over."""

_HOST = Viewer("this device")


def answer(request: object, rng: Random) -> LocalReply | NamesReply | Refused:
    """Bad input gets a refusal, never an exception."""
    try:
        return _answer(conform(request, LocalRequest, "request"), rng)
    except RefusalError as refusal:
        return refusal.reply()
    except ParseError as error:
        return RefusalError("malformed", f"The {error}.").reply()


def _answer(request: LocalRequest, rng: Random) -> LocalReply | NamesReply:
    if request["type"] == "read_names":
        return read_names(request["text"], request["known"], pairs=request["pairs"])
    if request["type"] == "begin":
        events = create({**request["setup"], "on_phones": False}, _HOST.key)
        return _reply(events, replay(events))
    events, tournament = opened(request["save"])
    if "command" in request:
        news = decide(tournament, _HOST, request["command"], rng)
        events, tournament = [*events, *news], replay(news, tournament)
    return _reply(
        events, tournament, export(tournament, request["export"]) if "export" in request else None
    )


def _reply(
    events: list[Event], tournament: Tournament, asked_for: TournamentExport | None = None
) -> LocalReply:
    return {
        "type": "local_tournament",
        "save": {"version": EVENTS_VERSION, "events": events},
        "view": {
            "overview": overview(tournament),
            "big_screen": big_screen_view(tournament),
            "entry": entry_view(tournament, _HOST),
        },
        "export": asked_for,
    }

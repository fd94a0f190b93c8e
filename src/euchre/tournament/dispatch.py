"""A night with no server: one untrusted request in, one reply out. The device keeps the save."""

from random import Random

from euchre.refusals import RefusalError, Refused
from euchre.rules import ParseError
from euchre.shapes import conform
from euchre.tournament.decide import create, decide
from euchre.tournament.events import EVENTS_VERSION, Event
from euchre.tournament.evolve import replay
from euchre.tournament.messages import NamesReply, NightReply, NightRequest, Paper
from euchre.tournament.name_list import read_names
from euchre.tournament.papers import paper
from euchre.tournament.saves import opened
from euchre.tournament.state import Tournament
from euchre.tournament.viewing import entry_view, hall_view, night_view
from euchre.viewer import Viewer

MAX_REQUEST_BYTES = 1024 * 1024
"""For whoever decodes the JSON. The longest night for the most people fits twice over."""

_HOST = Viewer("this device")


def answer(request: object, rng: Random) -> NightReply | NamesReply | Refused:
    """Bad input gets a refusal, never an exception."""
    try:
        return _answer(conform(request, NightRequest, "request"), rng)
    except RefusalError as refusal:
        return refusal.reply()
    except ParseError as error:
        return RefusalError("malformed", f"The {error}.").reply()


def _answer(request: NightRequest, rng: Random) -> NightReply | NamesReply:
    if request["type"] == "read_names":
        return read_names(request["text"], request["known"], pairs=request["pairs"])
    if request["type"] == "begin":
        events = create({**request["setup"], "on_phones": False}, _HOST.key)
        return _reply(events, replay(events))
    events, night = opened(request["save"])
    if "command" in request:
        news = decide(night, _HOST, request["command"], rng)
        events, night = [*events, *news], replay(news, night)
    return _reply(events, night, paper(night, request["paper"]) if "paper" in request else None)


def _reply(events: list[Event], night: Tournament, asked_for: Paper | None = None) -> NightReply:
    return {
        "type": "night",
        "save": {"version": EVENTS_VERSION, "events": events},
        "view": {
            "night": night_view(night),
            "hall": hall_view(night),
            "entry": entry_view(night, _HOST),
        },
        "paper": asked_for,
    }

"""Judges who is in a tournament, and on which phone."""

from euchre.names import clean_name, same_name
from euchre.refusals import RefusalError
from euchre.table import Join
from euchre.tournament.commands import NewEntrant
from euchre.tournament.events import Event
from euchre.tournament.evolve import replay
from euchre.tournament.hosting import require_host
from euchre.tournament.setup import MAX_PEOPLE
from euchre.tournament.state import Claim, Entrant, Tournament
from euchre.viewer import Viewer

_MAX_CLAIMS = MAX_PEOPLE
"""The most open claims. Everyone on a closed list may scan its code in the same minute."""


def join(tournament: Tournament, viewer: Viewer, command: Join) -> list[Event]:
    """Enters a phone's owner, renames them, or lets them claim a name that is on the list."""
    key = viewer.key
    name, me = clean_name(command["name"]), tournament.entrant_with(key)
    if me:
        return rename(tournament, me.id, name)
    if namesake := _called(tournament, name):
        if not command.get("returning"):
            raise RefusalError("name_taken", _taken(name))
        return _claim(tournament, viewer, namesake)
    if tournament.finished:
        raise RefusalError("not_now", "This tournament is over.")
    if tournament.setup["locked"]:
        raise RefusalError("not_allowed", "The list is closed. Ask the host to add you.")
    return [
        _entered(tournament, name),
        {"type": "linked", "entrant": tournament.next_id, "key": key},
    ]


def add_people(tournament: Tournament, people: list[NewEntrant]) -> list[Event]:
    """Enters all these people, or refuses and enters none."""
    events: list[Event] = []
    for person in people:
        first = tournament.next_id
        for name in [person["name"], *([person["partner"]] if "partner" in person else [])]:
            events.append(_entered(tournament, clean_name(name)))
            tournament = replay(events[-1:], tournament)
        if "partner" in person:
            events.append({"type": "partnered", "entrant": first, "partner": first + 1})
    return events


def rename(tournament: Tournament, entrant_id: int, typed: str) -> list[Event]:
    entrant, name = _entrant(tournament, entrant_id), clean_name(typed)
    if _called(tournament, name) not in (None, entrant):
        raise RefusalError("name_taken", _taken(name))
    return (
        [] if name == entrant.name else [{"type": "renamed", "entrant": entrant.id, "name": name}]
    )


def set_present(
    tournament: Tournament, viewer: Viewer, entrant_id: int, present: bool
) -> list[Event]:
    entrant = _entrant(tournament, entrant_id)
    # A closed list keeps out somebody whom the host has sent home, too.
    if entrant.key != viewer.key or (present and tournament.setup["locked"]):
        require_host(tournament, viewer)
    if entrant.present == present:
        return []
    return [{"type": "returned" if present else "left", "entrant": entrant.id}]


def strike(tournament: Tournament, entrant_id: int) -> list[Event]:
    """Takes somebody who has been in no round off the list."""
    entrant = _entrant(tournament, entrant_id)
    if tournament.has_played(entrant.id):
        raise RefusalError("not_now", f"{entrant.name} has been in a round. Mark them as gone.")
    return [{"type": "struck", "entrant": entrant.id}]


def drop_phone(tournament: Tournament, entrant_id: int) -> list[Event]:
    entrant = _entrant(tournament, entrant_id)
    return [{"type": "linked", "entrant": entrant.id, "key": None}] if entrant.key else []


def set_partners(tournament: Tournament, one_id: int, other_id: int) -> list[Event]:
    one, other = _entrant(tournament, one_id), _entrant(tournament, other_id)
    if one == other:
        raise RefusalError("malformed", "Nobody can be their own partner.")
    if one.partner == other.id:
        return []
    return [{"type": "partnered", "entrant": one.id, "partner": other.id}]


def answer_claim(
    tournament: Tournament, viewer: Viewer, claim_id: int, approve: bool
) -> list[Event]:
    claim = next((one for one in tournament.claims if one.id == claim_id), None)
    if claim is None:
        raise RefusalError("stale", "That request has been answered already.")
    if approve or claim.key != viewer.key:
        require_host(tournament, viewer)
    if not approve:
        return [{"type": "answered", "claim": claim.id}]
    _require_no_other_hand(tournament, claim)
    return [{"type": "linked", "entrant": claim.entrant, "key": claim.key}]


def _claim(tournament: Tournament, viewer: Viewer, entrant: Entrant) -> list[Event]:
    """Asks the host to give this phone a name on the list.

    Before the first round of an open list, a name with no phone is given without asking.
    """
    key, is_gathering = viewer.key, not (tournament.setup["locked"] or tournament.rounds)
    claim = Claim(tournament.next_id, key, entrant.id)
    _require_no_other_hand(tournament, claim)
    if entrant.key is None and (is_gathering or tournament.is_host(viewer)):
        return [{"type": "linked", "entrant": entrant.id, "key": key}]
    if any((one.key, one.entrant) == (key, entrant.id) for one in tournament.claims):
        return []
    events: list[Event] = [
        {"type": "claimed", "claim": claim.id, "key": key, "entrant": entrant.id}
    ]
    if len(tournament.claims) >= _MAX_CLAIMS:
        events.append({"type": "answered", "claim": tournament.claims[0].id})
    return events


def _require_no_other_hand(tournament: Tournament, claim: Claim) -> None:
    """Refuses a claim by a phone that may have seen somebody else's cards in this round."""
    for key, entrant in tournament.phones_used:
        if key == claim.key and entrant != claim.entrant and _has_been_dealt(tournament, entrant):
            raise RefusalError(
                "not_now",
                "That phone was somebody else’s in this round. Wait for the round to end.",
            )


def _has_been_dealt(tournament: Tournament, entrant: int) -> bool:
    """Whether they may hold cards, on a phone, that are still a secret to somebody."""
    latest = tournament.latest
    if latest is None or latest.complete or latest.match_of(entrant) is None:
        return False
    return any(entrant == user for _, user in tournament.phones_used)


def _entered(tournament: Tournament, name: str) -> Event:
    if _called(tournament, name):
        raise RefusalError("name_taken", _taken(name))
    if len(tournament.entrants) >= MAX_PEOPLE:
        raise RefusalError("room_full", f"A tournament holds up to {MAX_PEOPLE} people.")
    return {"type": "entered", "entrant": tournament.next_id, "name": name}


def _entrant(tournament: Tournament, entrant_id: int) -> Entrant:
    if entrant_id not in tournament.entrants:
        raise RefusalError("stale", "That person is no longer on the list.")
    return tournament.entrants[entrant_id]


def _called(tournament: Tournament, name: str) -> Entrant | None:
    """The entrant who has this name, if any has."""
    return next((one for one in tournament.entrants.values() if same_name(one.name, name)), None)


def _taken(name: str) -> str:
    return f"{name} is on the list already. Add an initial."

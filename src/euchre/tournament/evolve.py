"""Applies an event to a tournament. It judges nothing: `decide` did that before it was kept."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from typing import Any, assert_never

from euchre.tournament.events import Event, Reported, RoundStarted, Scored
from euchre.tournament.state import (
    Claim,
    Correction,
    Entrant,
    Match,
    Report,
    Round,
    Score,
    Tournament,
)


def replay(events: Iterable[Event], night: Tournament | None = None) -> Tournament:
    return reduce(evolve, events, night or Tournament())


def evolve(night: Tournament, event: Event) -> Tournament:
    match event["type"]:
        case "keyed":
            return replace(night, key_hash=event["key_hash"], keys_made=night.keys_made + 1)
        case "configured":
            return replace(night, setup=event["setup"])
        case "hosted":
            return replace(night, hosts=night.hosts | {event["key"]})

        case "entered":
            entrant = Entrant(event["entrant"], event["name"])
            entrants = {**night.entrants, entrant.id: entrant}
            return replace(night, entrants=entrants, next_id=entrant.id + 1)
        case "renamed":
            return _with_entrant(night, event["entrant"], name=event["name"])
        case "linked":
            return _linked(night, event["entrant"], event["key"])
        case "left" | "returned":
            return _with_entrant(night, event["entrant"], present=event["type"] == "returned")
        case "struck":
            return _without_entrant(night, event["entrant"])
        case "partnered":
            one, other = event["entrant"], event["partner"]
            night = _parted(_parted(night, one), other)
            return _with_entrant(_with_entrant(night, one, partner=other), other, partner=one)
        case "claimed":
            claim = Claim(event["claim"], event["key"], event["entrant"])
            others = (other for other in night.claims if other.key != claim.key)
            return replace(night, claims=(*others, claim), next_id=claim.id + 1)
        case "answered":
            still_open = (claim for claim in night.claims if claim.id != event["claim"])
            return replace(night, claims=tuple(still_open))

        case "round_started":
            rounds = (*night.rounds, _round(event))
            return replace(night, rounds=rounds, next_id=event["round"] + 1)
        case "undone":
            undone = night.rounds[-1].id
            corrections = tuple(one for one in night.corrections if one.round != undone)
            return replace(night, rounds=night.rounds[:-1], corrections=corrections)
        case "finished" | "resumed":
            return replace(night, finished=event["type"] == "finished")
        case "to_cards" | "to_phones":
            on_phones = event["type"] == "to_phones"
            return _with_match(
                night, -1, event["table"], on_phones=on_phones, report=None, damaged=False
            )
        case "damaged":
            return _with_match(night, -1, event["table"], on_phones=False, damaged=True)
        case "left_to_bots":
            return _with_match(night, -1, event["table"], bots_finish=True)
        case "reported":
            report = Report(event["side"], _score(event))
            return _with_match(night, -1, event["table"], report=report)
        case "scored":
            return _scored(night, event)
        case _:
            assert_never(event)


def _with_entrant(night: Tournament, entrant: int, **changes: Any) -> Tournament:
    changed = replace(night.entrants[entrant], **changes)
    return replace(night, entrants={**night.entrants, entrant: changed})


def _linked(night: Tournament, entrant: int, key: str | None) -> Tournament:
    night = _with_entrant(night, entrant, key=key)
    if key is None:
        return night
    claims = tuple(one for one in night.claims if one.key != key and one.entrant != entrant)
    return replace(night, claims=claims, phones_used=night.phones_used | {(key, entrant)})


def _parted(night: Tournament, entrant: int) -> Tournament:
    partner = night.entrants[entrant].partner
    return night if partner is None else _with_entrant(night, partner, partner=None)


def _without_entrant(night: Tournament, entrant: int) -> Tournament:
    others = _parted(night, entrant).entrants.values()
    return replace(
        night,
        entrants={one.id: one for one in others if one.id != entrant},
        claims=tuple(claim for claim in night.claims if claim.entrant != entrant),
    )


def _round(event: RoundStarted) -> Round:
    tables = enumerate(zip(event["tables"], event["on_phones"], strict=True), 1)
    matches = (Match(number, tuple(seats), on_phones) for number, (seats, on_phones) in tables)
    return Round(event["round"], tuple(matches), tuple(event["byes"]), event["seed"])


def _score(event: Reported | Scored) -> Score:
    first, second = event["points"]
    return Score((first, second), tuple(event["loners"]))


def _scored(night: Tournament, event: Scored) -> Tournament:
    index = [one.id for one in night.rounds].index(event["round"])
    match = night.rounds[index].matches[event["table"] - 1]
    if match.score:
        correction = Correction(event["round"], match.table, match.score, _score(event))
        night = replace(night, corrections=(*night.corrections, correction))
    return _with_match(
        night,
        index,
        match.table,
        report=None,
        scores=(*match.scores, _score(event)),
        egn=event.get("egn", match.egn),
        deals=tuple(event.get("deals", match.deals)),
    )


def _with_match(night: Tournament, index: int, table: int, **changes: Any) -> Tournament:
    rounds = list(night.rounds)
    matches = list(rounds[index].matches)
    matches[table - 1] = replace(matches[table - 1], **changes)
    rounds[index] = replace(rounds[index], matches=tuple(matches))
    return replace(night, rounds=tuple(rounds))

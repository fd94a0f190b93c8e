"""Guests send random commands, drop and return. The table must stay whole and able to go on."""

import json
from collections import Counter
from contextlib import suppress
from random import Random
from typing import get_args, get_type_hints

import pytest

from euchre.shapes import conform
from euchre.table import Command, Event, RefusalError, View, due, replay
from tests.support.tables import TV, Evening

KEYS = (TV, "Ana", "Ben", "Cy", "Dee", "Eve", "Flo")
KINDS = [get_args(get_type_hints(shape)["type"])[0] for shape in get_args(Command)]


def random_fields(evening, key, rng):
    requests = [request.id for request in evening.table.requests]
    return {
        "step": evening.table.step,
        "action": rng.choice([*evening.offered(key), "pass"]),
        "name": rng.choice(KEYS),
        "seat": rng.randrange(4),
        "member": rng.randrange(evening.table.next_id + 1),
        "level": rng.choice(["easy", "medium"]),
        "options": {"target": 5, "stick_the_dealer": rng.random() < 0.5},
        "rotate": rng.random() < 0.5,
        "request": rng.choice([*requests, 0]),
        "approve": rng.random() < 0.7,
    }


def check_whole(evening):
    table = evening.table
    sitters = [member for member in table.seats if member is not None]
    assert len(set(sitters)) == len(sitters)
    assert set(sitters) <= {member.id for member in table.members}
    assert max(Counter(member.key for member in table.members).values(), default=1) == 1
    assert len({member.name.casefold() for member in table.members}) == len(table.members)
    if table.stage == "playing":
        assert due(table) or evening.offered(evening.on_turn)


@pytest.mark.parametrize("seed", range(6))
def test_nothing_that_guests_do_breaks_the_table(seed):
    rng, evening = Random(seed), Evening(seed=seed)
    for _ in range(1500):
        key, roll = rng.choice(KEYS), rng.random()
        if roll < 0.08:
            evening.drop(key, in_grace=rng.random() < 0.3)
        elif roll < 0.4 and evening.table.stage == "playing":
            evening.advance()
        else:
            evening.connect(key)
            with suppress(RefusalError):
                evening.do(key, rng.choice(KINDS), **random_fields(evening, key, rng))
        check_whole(evening)
        conform(json.loads(json.dumps(evening.sees(key)["you"])), get_type_hints(View)["you"], "")
    log = conform(json.loads(json.dumps(evening.log)), list[Event], "log")
    assert replay(log) == evening.table
    assert evening.table.played

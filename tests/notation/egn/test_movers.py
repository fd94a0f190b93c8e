"""A record's id, its date and our notes of who moved."""

import json
from dataclasses import replace
from random import Random

import jsonschema
import pytest

from euchre.bots import Level
from euchre.notation.egn import read_record, write_record
from euchre.notation.errors import RecordError
from euchre.notation.record import GameRecord
from tests.support.random_hands import EVERY_OPTIONS
from tests.support.records import NAMES, SET_GAME, document, outside_samples, random_game

PLAYERS = (7, Level.HARD, 12, Level.EASY)


def written(seed):
    """A game in which a few moves are not those of their seat's player, and its EGN."""
    game, rng = random_game(seed, EVERY_OPTIONS[seed]), Random(seed)
    movers = [
        tuple(
            PLAYERS[move.seat] if rng.random() < 0.95 else rng.choice([3, 7, Level.MEDIUM])
            for move in hand.moves
        )
        for hand in game.hands
    ]
    facts = {"names": NAMES, "players": PLAYERS, "id": "abc", "finished_at": 1_800_000_000_001}
    record = replace(GameRecord.of(game, movers), **facts)
    return record, write_record(record, game)


@pytest.mark.parametrize("seed", range(0, len(EVERY_OPTIONS), 3))
def test_who_made_each_move_comes_back_under_any_rules(seed):
    record, egn = written(seed)
    read = read_record(egn)
    assert (read.id, read.finished_at, read.players) == ("abc", record.finished_at, PLAYERS)
    assert [(hand.actions, hand.movers, hand.comments) for hand in read.hands] == [
        (hand.actions, hand.movers, {}) for hand in record.hands
    ]


def test_the_notes_keep_to_the_schema():
    schema = json.loads((outside_samples() / "schema.json").read_bytes())
    for seed in range(6):
        jsonschema.Draft7Validator(schema).validate(json.loads(written(seed)[1]))


def read_with(**metadata):
    egn = document(SET_GAME)
    egn["metadata"] |= metadata
    return read_record(json.dumps(egn))


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        ("[euchre moves 1] by=1,2,3", "names 3 players, and needs 4"),
        ("[euchre moves 1] by=1,2,3,expert", "neither a number nor a level"),
        (f"[euchre moves 1] by=1,2,3,{'9' * 900}", "neither a number nor a level"),
        ("[euchre moves 2] by=1,2,3,4", "newer release"),
    ],
    ids=range(4),
)
def test_a_note_that_cannot_be_read_is_refused_with_its_cause(note, cause):
    with pytest.raises(RecordError, match=cause):
        read_with(description=note)


def test_anybodys_date_is_read_or_left_out():
    dates = ["1970-01-01 00:01", "1970-01-01T01:01:00+01:00", "0001-01-01T00:00+23:00", "May", {}]
    assert [read_with(date=date).finished_at for date in dates[:2]] == [60_000] * 2
    assert all(read_with(date=date).hands for date in dates)

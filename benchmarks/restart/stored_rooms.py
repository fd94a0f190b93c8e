"""A SQLite file of rooms that have had an evening's games, as a server would have left it."""

import asyncio
import sqlite3
import time
from contextlib import closing
from itertools import product
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from euchre.server.rooms.codes import LETTERS
from euchre.server.rooms.keys import key_for
from euchre.server.rooms.log_kinds import TABLE_LOG
from euchre.server.settings import Settings
from euchre.storage import Entry, Snapshot, open_store
from euchre.table import Event, Role
from tests.support.tables import Evening

ROLES: tuple[Role, ...] = ("phone", "phone", "phone", "phone", "screen")
TOKENS = [f"the token of device number {device}" for device in range(len(ROLES))]
_MOST_STEPS_INTO_A_GAME = 200


class StoredRoom(NamedTuple):
    """A room in the file, and how many entries its log has."""

    id: str
    code: str
    entries: int


def store_rooms(path: Path, rooms: int, games: int, evenings: int) -> list[StoredRoom]:
    """Writes a database of rooms.

    The rooms are copies of a few evenings, each stopped at another place in its next game.
    """
    asyncio.run(_migrate(path))
    played = [_played(games, seed) for seed in range(evenings)]
    codes = map("".join, product(LETTERS, repeat=4))
    stored, every = [], Settings().snapshot_entries
    with closing(sqlite3.connect(path)) as database, database:
        for number, code in zip(range(rooms), codes, strict=False):
            (log, tables), room = played[number % evenings], f"{number:016x}"
            end = len(log) - Random(number).randrange(_MOST_STEPS_INTO_A_GAME)
            entries = [TABLE_LOG.entry(room, seq + 1, log[seq]) for seq in range(end)]
            last = end - end % every - 1
            _insert(
                database, code, entries, TABLE_LOG.snapshots.snapshot(tables[last], entries[last])
            )
            stored.append(StoredRoom(room, code, end))
    return stored


async def _migrate(path: Path) -> None:
    await (await open_store(str(path))).close()


def _played(games: int, seed: int) -> tuple[list[list[Event]], list[Any]]:
    """Each entry's events, and the table after it."""
    *phones, screen = map(key_for, TOKENS, ROLES)
    evening, log, tables = Evening(seed=seed, screen=False), [], []

    def note(events: list[Event]) -> None:
        log.append(events)
        tables.append(evening.table)

    def move() -> None:
        note(evening.do(screen, "rematch") if evening.table.paced.ended else _advance(evening))

    note(evening.apply([{"type": "hosted", "key": screen}]))
    for seat, phone in enumerate(phones):
        note(evening.arrive(phone, f"Player {seat}"))
    note(evening.do(screen, "start"))
    while len(evening.table.played) < games:
        move()
    for _ in range(_MOST_STEPS_INTO_A_GAME):
        move()
    return log, tables


def _advance(evening: Evening) -> Any:
    """Makes the table's next move.

    Nobody goes alone, since random loners would end a game in a few hands.
    """
    if evening.on_turn is None:
        return evening.wait()
    legal = map(str, evening.table.paced.game.legal_actions)
    return evening.act(evening.rng.choice([one for one in legal if "alone" not in one]))


def _insert(db: sqlite3.Connection, code: str, entries: list[Entry], snapshot: Snapshot) -> None:
    now = time.time()
    db.execute("INSERT INTO rooms (id, code) VALUES (?, ?)", (snapshot.room, code))
    db.executemany(
        "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)", [(*entry, now) for entry in entries]
    )
    db.execute("INSERT INTO snapshots VALUES (?, ?, ?, ?, ?)", snapshot)

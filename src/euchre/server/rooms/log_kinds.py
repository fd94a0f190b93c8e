"""The kinds of log that this release keeps, and how each one's snapshot is written."""

from dataclasses import fields
from typing import Any, NamedTuple, get_type_hints

import msgspec

from euchre import tournament
from euchre.notation.record import GameRecord, RecordedHand
from euchre.play import PacedGame
from euchre.rules import Length, Options, Seat
from euchre.storage import LogKind, SnapshotFormat
from euchre.table import EVENTS_VERSION, Event, Table, replay, upgrade


class _StoredRecord(NamedTuple):
    """A `GameRecord` as a snapshot keeps it."""

    options: Options
    hands: tuple[tuple[Seat, str, str], ...]
    """Each hand's dealer, its cards, and its actions with commas between."""

    @classmethod
    def of(cls, record: GameRecord) -> "_StoredRecord":
        hands = [(one.dealer, one.cards, ",".join(map(str, one.actions))) for one in record.hands]
        return cls(record.options, tuple(hands))

    def record(self) -> GameRecord:
        hands = [
            RecordedHand.parse(dealer, cards, self.options, filter(None, actions.split(",")))
            for dealer, cards, actions in self.hands
        ]
        return GameRecord(tuple(hands), Length.of(self.options))


def _stored(kind: type, **changed: object) -> Any:
    """A struct with the fields of this dataclass, some of them changed to another type."""
    types: dict[str, Any] = get_type_hints(kind) | changed
    return msgspec.defstruct(kind.__name__, types.items())


_StoredGame = _stored(PacedGame, game=_StoredRecord)
_StoredTable = _stored(Table, paced=_StoredGame | None, last_game=_StoredRecord | None)


def _dump_table(table: Table) -> bytes:
    values = _values(table)
    if table.last_game:
        values["last_game"] = _StoredRecord.of(table.last_game)
    if table.paced:
        game = _StoredRecord.of(GameRecord.of(table.paced.game))
        values["paced"] = _values(table.paced) | {"game": game}
    return msgspec.json.encode(values)


def _load_table(body: bytes) -> Table:
    table = msgspec.structs.asdict(msgspec.json.decode(body, type=_StoredTable))
    if last_game := table["last_game"]:
        table["last_game"] = last_game.record()
    if paced := table["paced"]:
        paced.game = paced.game.record().resume()
        table["paced"] = PacedGame(**msgspec.structs.asdict(paced))
    return Table(**table)


def _values(record: Table | PacedGame) -> dict[str, object]:
    return {field.name: getattr(record, field.name) for field in fields(record)}


TABLE_LOG: LogKind[Table, Event] = LogKind(
    name="table",
    version=EVENTS_VERSION,
    upgrade=upgrade,
    start=Table(),
    replay=replay,
    snapshots=SnapshotFormat(2, _dump_table, _load_table),
)
TOURNAMENT_LOG: LogKind[tournament.Tournament, tournament.Event] = LogKind(
    name="tournament",
    version=tournament.EVENTS_VERSION,
    upgrade=tournament.upgrade,
    start=tournament.Tournament(),
    replay=tournament.replay,
    snapshots=SnapshotFormat(
        2, msgspec.json.encode, msgspec.json.Decoder(tournament.Tournament).decode
    ),
)

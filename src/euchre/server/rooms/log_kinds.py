"""The kinds of log that this release keeps."""

import msgspec

from euchre import tournament
from euchre.server.rooms import table_snapshot
from euchre.storage import LogKind, SnapshotFormat
from euchre.table import EVENTS_VERSION, Event, Table, replay, upgrade

TABLE_LOG: LogKind[Table, Event] = LogKind(
    name="table",
    version=EVENTS_VERSION,
    upgrade=upgrade,
    start=Table(),
    replay=replay,
    snapshots=SnapshotFormat(2, table_snapshot.dump, table_snapshot.load),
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

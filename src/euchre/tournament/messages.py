"""A tournament's part of the wire. It serves our own screens, and may change in any release."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from euchre.table import Act, Delete, GetRecord, Ping, Say, StandIn, TakeBack
from euchre.tournament.commands import TournamentCommand
from euchre.tournament.setup import TournamentSetup
from euchre.tournament.views import RoundView, TournamentView

ExportKind: TypeAlias = Literal["csv", "emn", "sheets"]


class CardRow(TypedDict):
    """One round. Where the seating is not known yet, it is left for a pencil."""

    table: int | None
    partner: str | None
    bye: bool


class ScoreCard(TypedDict):
    name: str
    rows: list[CardRow]


class TournamentExport(TypedDict):
    """A file's `text`, or the sheets to print."""

    text: str
    chart: list[RoundView]
    cards: list[ScoreCard]


class NewTournament(TypedDict):
    """The body of `POST /api/tournaments`. The token, as a screen's, is the host's."""

    token: str
    setup: TournamentSetup


class AtTable(TypedDict):
    """A command for the sender's own table on phones, which `game` must name."""

    type: Literal["at_table"]
    game: str
    command: Act | StandIn | TakeBack


class TournamentDo(TypedDict):
    type: Literal["do"]
    id: str
    command: TournamentCommand | AtTable


class GetExport(TypedDict):
    type: Literal["get_export"]
    id: str
    kind: ExportKind


TournamentMessage: TypeAlias = TournamentDo | GetExport | GetRecord | Say | Delete | Ping


class TournamentUpdate(TournamentView):
    """A whole view. A table's own updates come beside it, each with its `game`."""

    type: Literal["tournament"]


class ExportReply(TournamentExport):
    type: Literal["export"]
    id: str


class TournamentSave(TypedDict):
    """A tournament with real cards, as a device keeps it."""

    version: int
    events: list[Any]


class BeginLocal(TypedDict):
    type: Literal["begin"]
    setup: TournamentSetup


class RunLocal(TypedDict):
    """With neither a command nor an export, it only looks."""

    type: Literal["run"]
    save: TournamentSave
    command: NotRequired[TournamentCommand]
    export: NotRequired[ExportKind]


class ReadNames(TypedDict):
    """A list of people, as it was typed, pasted or saved."""

    type: Literal["read_names"]
    text: str
    known: list[str]
    """Those who have entered already."""
    pairs: bool
    """Two names on a line are partners."""


LocalRequest: TypeAlias = BeginLocal | RunLocal | ReadNames


class LocalReply(TypedDict):
    type: Literal["local_tournament"]
    save: TournamentSave
    view: TournamentView
    export: TournamentExport | None


NameDoubt: TypeAlias = Literal[
    "repeated", "known", "too_long", "unreadable", "odd", "joined", "two"
]


class ReadName(TypedDict):
    name: str
    partner: str | None
    doubt: NameDoubt | None
    keep: bool
    """Whether to enter them, unless the host says otherwise."""


class NamesReply(TypedDict):
    type: Literal["names"]
    people: list[ReadName]
    skipped: list[str]
    """Lines that were taken for a title or a heading."""

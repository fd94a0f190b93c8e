"""What a device asks for and is sent, to bring the games of rooms into its player's history."""

from typing import Literal, TypeAlias, TypedDict

from euchre.bots import Level
from euchre.notation.egn import read_record
from euchre.notation.record import GameRecord
from euchre.play.summary import SeatSummary, summary
from euchre.rules import Seat, left_of, partner_of

CollectedPlace: TypeAlias = Literal["room", "tournament"]


class CollectedGame(SeatSummary):
    """A finished game that counts for the player in `seat`."""

    id: str
    finished_at: int
    """Milliseconds since 1970."""
    place: CollectedPlace
    egn: str
    names: list[str]
    opponents: Level | None
    """None unless both are bots of one level."""
    partner: Level | None
    """None for a person."""


class CollectRequest(TypedDict):
    """Asks for the games of a token's person."""

    token: str
    after: str
    """The `cursor` of the last reply whose games were stored. Any other text asks for them all."""


class CollectReply(TypedDict):
    """The next few games, in the order that they came to this person."""

    type: Literal["games"]
    games: list[CollectedGame]
    cursor: str
    more: bool


def collected(egn: str, seat: Seat, place: CollectedPlace) -> CollectedGame:
    """A filed game as its player's history keeps it. Raises `RecordError` if it is damaged."""
    record = read_record(egn)
    left, right = (_level(record, one) for one in (left_of(seat), left_of(partner_of(seat))))
    return {
        **summary(record, seat),
        "id": record.id,
        "finished_at": record.finished_at or 0,
        "place": place,
        "egn": egn,
        "names": list(record.names),
        "opponents": left if left == right else None,
        "partner": _level(record, partner_of(seat)),
    }


def _level(record: GameRecord, seat: Seat) -> Level | None:
    player = record.player(seat)
    return player if isinstance(player, Level) else None

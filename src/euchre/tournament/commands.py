"""What people ask of a tournament. A `round` is an id from a view, so a late tap finds it gone."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from euchre.table import Join
from euchre.tournament.setup import TournamentSetup


class TakeControl(TypedDict):
    type: Literal["take_control"]
    host_key: str


class SetPresent(TypedDict):
    """Oneself, or for the host anybody. Whoever is absent is in no new round."""

    type: Literal["set_present"]
    entrant: int
    present: bool


class AnswerClaim(TypedDict):
    """The host approves or declines it. Its own phone may withdraw it."""

    type: Literal["answer_claim"]
    claim: int
    approve: bool


class ReportScore(TypedDict):
    """A player with real cards. The score counts once the other side reports the same."""

    type: Literal["report_score"]
    round: int
    points: list[int]
    loners: list[int]


class ChangeSetup(TypedDict):
    """The format and the options can change only before the first round."""

    type: Literal["change_setup"]
    setup: TournamentSetup


class SetHostKey(TypedDict):
    """Gives the tournament a host key, in place of any that it had."""

    type: Literal["set_host_key"]
    host_key: str


class NewEntrant(TypedDict):
    name: str
    partner: NotRequired[str]
    """Enters a second person, as the first one's partner."""


class AddPeople(TypedDict):
    type: Literal["add_people"]
    people: list[NewEntrant]


class RenameEntrant(TypedDict):
    type: Literal["rename"]
    entrant: int
    name: str


class DropEntrant(TypedDict):
    """`strike` removes somebody who has been in no round. `drop_phone` is for a lost phone."""

    type: Literal["strike", "drop_phone"]
    entrant: int


class SetPartners(TypedDict):
    type: Literal["set_partners"]
    entrant: int
    partner: int


class MoveOn(TypedDict):
    """`round` is the latest one, or 0 before the first."""

    type: Literal["start_round", "undo_round", "finish", "resume"]
    round: int


class SetScore(TypedDict):
    """Settles any table of any round, or corrects it."""

    type: Literal["set_score"]
    round: int
    table: int
    points: list[int]
    loners: list[int]


class SwitchTable(TypedDict):
    type: Literal["to_cards", "to_phones", "leave_to_bots"]
    round: int
    table: int


HostCommand: TypeAlias = (
    ChangeSetup
    | SetHostKey
    | AddPeople
    | RenameEntrant
    | DropEntrant
    | SetPartners
    | MoveOn
    | SetScore
    | SwitchTable
)
TournamentCommand: TypeAlias = (
    Join | TakeControl | SetPresent | AnswerClaim | ReportScore | HostCommand
)

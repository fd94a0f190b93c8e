"""The commands that people send to a table.

"Control" marks those that only a host screen or the leading phone may send: see `permissions`.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from euchre.bots import Level
from euchre.play import Pace
from euchre.play.views import SeatNumber
from euchre.rules import OptionChanges

Clock: TypeAlias = Literal[0, 30, 60]
"""Seconds for a move before a bot makes it, or 0 for no clock."""

NextUp: TypeAlias = Literal["longest_waiting", "winners_stay"]
"""Who makes way for those who wait: whoever has played longest, or only the losers."""


class Act(TypedDict):
    """A move. `step` quotes the view it answers, so a late tap never answers a later prompt."""

    type: Literal["act"]
    step: int
    action: str


class Join(TypedDict):
    """Takes a free seat between games, or else watches. Sent again, it changes the name."""

    type: Literal["join"]
    name: str
    returning: NotRequired[bool]
    """Says that somebody of this name who seems to be connected is this same person."""


class Leave(TypedDict):
    type: Literal["leave"]


class Remove(TypedDict):
    """Control: puts a guest out of the room, at any time. A bot plays their seat."""

    type: Literal["remove"]
    member: int


class StepOut(TypedDict):
    """Sits out until `step_in`. A player finishes the game in play first."""

    type: Literal["step_out"]


class StepIn(TypedDict):
    """Takes a free seat between games, or else waits for one."""

    type: Literal["step_in"]


class Sit(TypedDict):
    """Takes an empty or a bot's seat. Only a watcher may do so during a game."""

    type: Literal["sit"]
    seat: SeatNumber


class Place(TypedDict):
    """Control, between games: puts a member in a seat, swapping with whoever is there."""

    type: Literal["place"]
    member: int
    seat: SeatNumber


class ClearSeat(TypedDict):
    """Its holder watches instead. During a game, only control, and only for somebody away."""

    type: Literal["clear_seat"]
    seat: SeatNumber


class Shuffle(TypedDict):
    """Control, between games: draws the seats anew."""

    type: Literal["shuffle"]


class SetLevel(TypedDict):
    """Control: the level of the bot that plays a seat whenever no person does."""

    type: Literal["set_level"]
    seat: SeatNumber
    level: Level


class Configure(TypedDict):
    """Control. What is left out stays as it is. Options and hints change only between games."""

    type: Literal["configure"]
    options: NotRequired[OptionChanges]
    hints: NotRequired[bool]
    pace: NotRequired[Pace]
    clock: NotRequired[Clock]
    locked: NotRequired[bool]
    """A locked room lets no newcomer join."""


class Start(TypedDict):
    """Control, in the lobby. Bots play the empty seats."""

    type: Literal["start"]


class Rematch(TypedDict):
    """Control or any player, after a game. `rotate` gives everyone a new partner."""

    type: Literal["rematch"]
    rotate: NotRequired[bool]
    next_up: NotRequired[NextUp]
    """Brings in those who wait. Without it the same four play, but for any who have stepped out."""


class ToLobby(TypedDict):
    """Control, after a game."""

    type: Literal["to_lobby"]


class EndGame(TypedDict):
    """Control: back to the lobby. A game that is not over yet is not counted."""

    type: Literal["end_game"]


class Announce(TypedDict):
    """Control: invites everyone to the tournament with this code, until the next game starts."""

    type: Literal["announce"]
    tournament: str
    """What follows `/j/` in its link."""


class StandIn(TypedDict):
    """Lets a bot play one's own seat, or a replaceable one, until its owner takes it back."""

    type: Literal["stand_in"]
    seat: SeatNumber


class TakeBack(TypedDict):
    type: Literal["take_back"]


class AskForSeat(TypedDict):
    """A watcher, or a phone that is locked out, says that an away player's seat is theirs."""

    type: Literal["ask_for_seat"]
    seat: SeatNumber
    own_name: NotRequired[bool]
    """Asks instead to replace that player, who would then watch."""


class AskForControl(TypedDict):
    """A screen that attached by the room's code asks to be a host screen."""

    type: Literal["ask_for_control"]


class Answer(TypedDict):
    """Somebody with a say approves or declines a request. Its asker may withdraw it."""

    type: Literal["answer"]
    request: int
    approve: bool


Command: TypeAlias = (
    Act
    | Join
    | Leave
    | Remove
    | StepOut
    | StepIn
    | Sit
    | Place
    | ClearSeat
    | Shuffle
    | SetLevel
    | Configure
    | Start
    | Rematch
    | ToLobby
    | EndGame
    | Announce
    | StandIn
    | TakeBack
    | AskForSeat
    | AskForControl
    | Answer
)

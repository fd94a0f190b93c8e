"""What the host of a tournament chooses: its format, its rules and its host key."""

from hashlib import sha256
from typing import Literal, TypeAlias, TypedDict

from euchre.refusals import RefusalError
from euchre.rules import OptionChanges, Options, ParseError

MAX_PEOPLE = 120
MAX_ROUNDS = 100

TournamentFormat: TypeAlias = Literal["rotating", "winners_move", "round_robin", "swiss"]


class TournamentSetup(TypedDict):
    format: TournamentFormat
    rounds: int
    """A round robin ignores it, and lasts until every pair has met."""
    options: OptionChanges
    on_phones: bool
    """A table plays on phones if everyone at it has one. Otherwise all play with real cards."""
    bots: bool
    """Bots fill the empty chairs, so that nobody has a bye, while everyone plays on a phone."""
    duplicate: bool
    locked: bool


def has_fixed_partners(setup: TournamentSetup) -> bool:
    return setup["format"] in ("round_robin", "swiss")


def checked(setup: TournamentSetup) -> TournamentSetup:
    """With no key but its own, and the options as a log writes them."""
    if not 1 <= setup["rounds"] <= MAX_ROUNDS:
        raise RefusalError("malformed", f"A tournament has from 1 to {MAX_ROUNDS} rounds.")
    try:
        options = Options.from_dict(setup["options"])
    except ParseError as error:
        raise RefusalError("malformed", f"Those rules cannot be played: {error}.") from None
    return {
        "format": setup["format"],
        "rounds": setup["rounds"],
        "options": options.changes(),
        "on_phones": setup["on_phones"],
        "bots": setup["bots"],
        "duplicate": setup["duplicate"],
        "locked": setup["locked"],
    }


KEY_LETTERS = 16
"""So many that the hash in a backup cannot be searched for its key."""


def letters_of(typed: str) -> str:
    """A key is the same in either case, and with any spaces or dashes."""
    return "".join(filter(str.isalpha, typed.upper()))


def key_hash(typed: str) -> str:
    # It is stored, so this can never change.
    return sha256(f"host key:{letters_of(typed)}".encode()).hexdigest()

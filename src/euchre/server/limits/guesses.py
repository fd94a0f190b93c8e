"""Limits wrong room codes, so that an hour of guessing finds a room less than once in a hundred.

Two things keep that promise on a server of any size. Only so many codes of each length are given
out, and a wrong code costs more if, as after an upgrade, more than that are in use.
"""

from hashlib import sha256

from euchre.refusals import RefusalError
from euchre.server.limits.token_bucket import HOUR, Buckets
from euchre.server.rooms.codes import possible_codes

_CHANCE_AN_HOUR = 0.0095
_PART_THAT_REFILLS = 1 / 12
"""The rest of an hour's allowance is there at once, for a crowd on one Wi-Fi."""


def guesser(address: str, room_id: str | None) -> str:
    """The key of the allowance that a guess is charged to.

    A link's room id has an allowance of its own, which a crowd at the same address cannot spend.
    """
    return sha256(f"{address} {room_id}".encode()).hexdigest()[:20]


class GuessLimit:
    """The allowances of wrong codes, and how many codes they make it safe to give out."""

    def __init__(self, per_hour: int) -> None:
        refill = per_hour * _PART_THAT_REFILLS
        at_once = round(per_hour - refill)
        self.allowances = Buckets(at_once, HOUR * at_once / refill)
        self._most_in_an_hour = at_once + refill

    def places(self, length: int) -> float:
        """How many codes of this length may be in use while a wrong one costs a single guess."""
        return possible_codes(length) * _CHANCE_AN_HOUR / self._most_in_an_hour

    def cost(self, length: int, in_use: int) -> float:
        """How many guesses a wrong code of this length counts as."""
        return max(1, in_use / self.places(length))

    def check(self, who: str, cost: float) -> None:
        """Refuses a guesser who has no allowance left, even for a right code.

        Otherwise guessing would still pay.
        """
        if self.allowances.left(who) < min(cost, self.allowances.count):
            raise RefusalError(
                "too_fast",
                "Too many wrong codes have come from this network. "
                "Scan the QR code or open the link instead.",
            )

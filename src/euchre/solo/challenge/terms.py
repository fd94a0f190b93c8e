"""What a challenge is: its rules, its bots and its cards."""

from datetime import date
from typing import NamedTuple
from zlib import crc32

from euchre.bots import Level
from euchre.rules import BySide, Deal, Options, ParseError, misdealt, quoted

# Everyone must get the same cards for a day, in every release. None of these may ever change.
_DAILY = "euchre daily 1"
_DAILY_OPTIONS = Options(hands=4, stick_the_dealer=True)
_DAILY_FIRST_DEALER = 3


class Terms(NamedTuple):
    """The rules, bots and deals of one challenge."""

    options: Options
    opponents: Level
    partner: Level
    deals: tuple[Deal, ...]
    """The deals, with the player in seat 0. After the first, the rules say who deals."""
    their_score: BySide | None = None
    """How a friend did with these cards, their own side first."""
    mended_medium: bool = False
    """Whether a medium bot plays, and with its mends, which releases up to 2.0.0 lacked."""

    @property
    def decks(self) -> list[str]:
        """Each deal as a save keeps it."""
        return [" ".join(deal.cards) for deal in self.deals]

    @property
    def counts_thrown_in(self) -> bool:
        """Whether a friend's deals are all the hands that there are, so none can be dealt again."""
        playable = sum(not misdealt(deal.hands, self.options) for deal in self.deals)
        return self.their_score is not None and playable == self.options.hands

    @property
    def key(self) -> str:
        """An id that is the same for the same cards, whoever sent them."""
        what = f"{self.options.hands} {self.deals[0].dealer} {self.decks}"
        return f"link-{crc32(what.encode()):08x}"


def daily(day: str) -> Terms:
    """The challenge of a day, such as "2026-12-25"."""
    try:
        is_a_day = date.fromisoformat(day).isoformat() == day
    except ValueError:
        is_a_day = False
    if not is_a_day:
        raise ParseError(f"{quoted(day)} is not a day, such as 2026-12-25")
    deals = (
        Deal.from_text((_DAILY_FIRST_DEALER + hand) % 4, f"{_DAILY} {day} {hand + 1}")
        for hand in range(_DAILY_OPTIONS.hands)
    )
    return Terms(_DAILY_OPTIONS, Level.HARD, Level.HARD, tuple(deals))

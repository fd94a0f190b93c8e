"""The requests about a challenge: to describe one, to begin one, and to make a link to one."""

from typing import Literal, NotRequired, TypedDict

from euchre.bots import Level
from euchre.play import PacedGame
from euchre.play.views import SeatNumber
from euchre.rules import (
    Card,
    Deal,
    Game,
    GameOptions,
    Hand,
    OptionChanges,
    Options,
    ParseError,
    lasting,
    side_of,
)
from euchre.solo.challenge.links import MAX_DEALS, read_link, write_link
from euchre.solo.challenge.terms import Terms, daily
from euchre.solo.messages import SoloSave, SoloTempo
from euchre.solo.save import SAVE_VERSION, saved
from euchre.solo.solo_game import SoloGame


class ChallengeRequest(TypedDict):
    """Asks to `describe`, or to `take_up` (begin), the challenge of a `day` or a `link`."""

    type: Literal["describe", "take_up"]
    day: NotRequired[str]
    link: NotRequired[str]
    tempo: NotRequired[SoloTempo]


class ChallengeCover(TypedDict):
    """What a challenge is, shown before it begins."""

    type: Literal["cover"]
    key: str
    """An id that is the same for the same cards, whoever sent them and however."""
    options: GameOptions
    opponents: Level
    partner: Level
    their_score: list[int] | None
    deals: int
    """How many it holds. A game to a score may outlast them."""


class SentHand(TypedDict):
    dealer: SeatNumber
    hands: list[list[str]]
    upcard: str
    buried: list[str]


class LinkRequest(TypedDict):
    """Asks for a link to one hand, or to a whole game's, as they were played from `seat`."""

    type: Literal["make_link"]
    hands: list[SentHand]
    whole_game: bool
    rules: OptionChanges
    seat: SeatNumber
    score: list[int]
    """By side."""
    opponents: Level
    partner: Level


class LinkReply(TypedDict):
    type: Literal["link"]
    link: str


_SEATS: tuple[SeatNumber, ...] = (0, 1, 2, 3)


def describe(request: ChallengeRequest) -> ChallengeCover:
    terms = _terms(request)
    return {
        "type": "cover",
        "key": request.get("day") or terms.key,
        "options": terms.options.to_dict(),
        "opponents": terms.opponents,
        "partner": terms.partner,
        "their_score": list(terms.their_score) if terms.their_score else None,
        "deals": len(terms.deals),
    }


def take_up(request: ChallengeRequest) -> SoloGame:
    """Begins a challenge. From then on it is a solo game, and moves by solo's own requests."""
    terms = _terms(request)
    first, options = Hand.start(terms.deals[0], terms.options), terms.options.changes()
    paced = PacedGame(Game(first, counts_thrown_in=terms.counts_thrown_in))
    blank: SoloSave = {
        "version": SAVE_VERSION,
        "setup": {"options": options, "opponents": terms.opponents, "partner": terms.partner},
        "first_dealer": _SEATS[terms.deals[0].dealer],
        "deals": terms.decks,
        "actions": [],
        "moment": "playing",
        "assisted": False,
        "challenge": True,
    }
    if terms.mended_medium:
        blank["mended_medium"] = True
    return SoloGame(saved(paced, blank), paced, request.get("tempo", {}))


def make_link(request: LinkRequest) -> LinkReply:
    seat, options = request["seat"], Options.from_dict(request["rules"])
    if not 0 < len(request["hands"]) <= MAX_DEALS or len(request["score"]) != 2:
        raise ParseError(f"a link holds a score, and from 1 to {MAX_DEALS} hands")
    if not request["whole_game"]:
        options = lasting(options, 1)
    deals = []
    for hand in request["hands"]:
        cards = [
            *(card for held in hand["hands"] for card in held),
            hand["upcard"],
            *hand["buried"],
        ]
        if sorted(map(Card, cards)) != sorted(options.deck):
            raise ParseError("only a hand whose every card is known can be sent")
        deals.append(Deal.from_cards(hand["dealer"], cards, options.deck).seen_from(seat))
    score = request["score"][side_of(seat)], request["score"][1 - side_of(seat)]
    levels = Level(request["opponents"]), Level(request["partner"])
    terms = Terms(options, *levels, tuple(deals), score, mended_medium=Level.MEDIUM in levels)
    return {"type": "link", "link": write_link(terms)}


def _terms(request: ChallengeRequest) -> Terms:
    return daily(request["day"]) if "day" in request else read_link(request.get("link", ""))

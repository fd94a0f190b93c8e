"""A challenge as the text of a link. It is a stored format, since people keep their messages."""

import base64
import json
import re
import zlib
from string import ascii_letters
from typing import TypedDict

from euchre.bots import Level
from euchre.refusals import RefusalError
from euchre.rules import Deal, EuchreError, OptionChanges, Options, ParseError
from euchre.shapes import check_nesting, conform
from euchre.solo.challenge.terms import Terms

MAX_DEALS = 100

_VERSION = 2
"""It differs from 1 only in seating the mended medium bot. A link with no such bot is still 1."""
_MAX_BYTES = 8000
_MOST_POINTS = 999
_LINK = re.compile(r"(\d{1,3})-([\w-]*)", re.ASCII)


class _Contents(TypedDict):
    """The JSON inside a link."""

    rules: OptionChanges
    bots: list[Level]
    dealer: int
    deals: list[str]
    """Each card of `Deal.cards` is the letter of its place in the sorted deck."""
    score: list[int]


def write_link(terms: Terms) -> str:
    letters = dict(zip(sorted(terms.options.deck), ascii_letters, strict=False))
    contents: _Contents = {
        "rules": terms.options.changes(),
        "bots": [terms.opponents, terms.partner],
        "dealer": terms.deals[0].dealer,
        "deals": ["".join(letters[card] for card in deal.cards) for deal in terms.deals],
        "score": list(terms.their_score or (0, 0)),
    }
    # Compressing it also gives it a checksum, and keeps the cards from a glance at the address.
    packed = zlib.compress(json.dumps(contents, separators=(",", ":")).encode())
    version = _VERSION if terms.mended_medium else 1
    return f"{version}-{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def read_link(link: str) -> Terms:
    """The challenge in a link. It ignores what a chat app adds on the end, such as a full stop."""
    found = _LINK.match(link.strip())
    if found and int(found[1]) > _VERSION:
        raise RefusalError(
            "newer_save", "This link is from a newer release: update the app to play it."
        )
    try:
        text = _unpacked(found[2] if found else "").decode()
        check_nesting(text, "link")
        terms = _terms(conform(json.loads(text), _Contents, "link"))
        return terms._replace(mended_medium=bool(found and int(found[1]) == _VERSION))
    except (EuchreError, ValueError, LookupError, zlib.error):
        raise RefusalError(
            "damaged_save", "This link is cut short or garbled: ask your friend to send it again."
        ) from None


def _unpacked(text: str) -> bytes:
    unpacker = zlib.decompressobj()
    data = unpacker.decompress(base64.urlsafe_b64decode(f"{text}=="), _MAX_BYTES)
    if not unpacker.eof:
        raise ParseError("it has no end")
    return data


def _terms(contents: _Contents) -> Terms:
    options, (opponents, partner) = Options.from_dict(contents["rules"]), contents["bots"]
    cards = dict(zip(ascii_letters, sorted(options.deck), strict=False))
    deals = tuple(
        Deal.from_cards(contents["dealer"], [cards[letter] for letter in deal], options.deck)
        for deal in contents["deals"]
    )
    ours, theirs = contents["score"]
    if not (
        0 < len(deals) <= MAX_DEALS and 0 <= ours <= _MOST_POINTS and 0 <= theirs <= _MOST_POINTS
    ):
        raise ParseError("it is out of range")
    return Terms(options, Level(opponents), Level(partner), deals, (ours, theirs))

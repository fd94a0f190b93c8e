"""A question as the query of a link. It is a stored format, since people keep their messages."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

from euchre.coach.board.question import PLACES, Question, recalled_card
from euchre.refusals import RefusalError
from euchre.rules import BySide, Card, Options, ParseError, quoted

VERSION = 1
LONGEST_LINK = 2000
"""The longest hand, under every house rule, needs about a third of this."""

_KEYS = ("hand", "up", "seat", "score", "hands_left", "moves", "bidders", "answer", "v")
_ADDED_BY_APPS = re.compile(r"utm_\w*|fbclid|gclid|igshid|si")
_NUMBER = re.compile(r"[0-9]{1,3}")
_SCORE = re.compile(r"(-?[0-9]{1,3})-(-?[0-9]{1,3})")


class Shared(NamedTuple):
    """What a link holds."""

    question: Question
    hidden: bool = False
    """Whether whoever opens it should think before they see the answer."""


def write_link(question: Question, hidden: bool = False) -> str:
    """The query of a link. Its version comes last, to show when it has been cut short."""
    score, moves = question.score, question.moves
    fields: dict[str, object] = {
        "hand": "-".join(map(str, question.hand)),
        "up": question.upcard,
        "seat": question.place,
    }
    if score != (0, 0):
        fields["score"] = "none" if score is None else f"{score[0]}-{score[1]}"
    if question.hands_left:
        fields["hands_left"] = question.hands_left
    if moves is not None:
        fields["moves"] = "-".join(move.replace(" ", ".") for move in moves) or "none"
    if question.timid:
        fields["bidders"] = "timid"
    fields |= {name: str(value).lower() for name, value in question.options.changes().items()}
    if hidden:
        fields["answer"] = "hidden"
    return "&".join(f"{key}={value}" for key, value in {**fields, "v": VERSION}.items())


def is_a_link(text: str) -> bool:
    return "=" in text or "://" in text


def read_link(link: str) -> Shared:
    """What a link holds, or its query alone. Its moves are not checked here.

    It ignores what a mail program or a forum adds, such as a full stop, a bracket or a line break.
    """
    if len(link) > LONGEST_LINK:
        raise ParseError(f"a link can have up to {LONGEST_LINK:,} characters")
    query = "".join(link.split()).replace("&amp;", "&").rpartition("?")[2].partition("#")[0]
    fields = dict(parse_qsl(query, keep_blank_values=True))
    if not (version := _NUMBER.match(fields.get("v", ""))) or not int(version[0]):
        raise ParseError("this link is cut short, or is not from the analysis board")
    if int(version[0]) > VERSION:
        raise RefusalError("newer_save", "this link is from a newer release: update to open it")
    options = _options(fields)
    if missing := [key for key in ("hand", "up", "seat") if key not in fields]:
        raise ParseError(f"this link has no {missing[0]}")
    moves, left = fields.get("moves"), fields.get("hands_left")
    places = {str(place): place for place in PLACES}
    question = Question(
        tuple(map(recalled_card, fields["hand"].upper().split("-"))),
        Card(fields["up"].upper()),
        places[_one_of(fields, "seat", *places)],
        None if moves is None else _moves(moves),
        _score(fields.get("score", "0-0")),
        None if left is None else int(left) if _NUMBER.fullmatch(left) else 0,
        options,
        _one_of(fields, "bidders", "usual", "timid") == "timid",
    )
    return Shared(question, _one_of(fields, "answer", "shown", "hidden") == "hidden")


def _options(fields: dict[str, str]) -> Options:
    rows, chosen = {row.name: row.option for row in Options.table()}, {}
    for key, text in fields.items():
        if key in rows:
            spelt = {str(choice).lower(): choice for choice in rows[key].choices}
            chosen[key] = spelt.get(text, text)
        elif key not in _KEYS and not _ADDED_BY_APPS.fullmatch(key):
            raise ParseError(f"this link has {quoted(key)}, which this release does not know")
    return Options.from_dict(chosen)


def _one_of(fields: dict[str, str], key: str, *choices: str) -> str:
    """A field's value. The first choice is its default."""
    if (value := fields.get(key, choices[0])) not in choices:
        raise ParseError(f"the link’s {key} must be {' or '.join(choices)}, not {quoted(value)}")
    return value


def _moves(text: str) -> tuple[str, ...]:
    if text == "none":
        return ()
    # Some programs change the case of a whole address. No word of a move is as short as a card.
    words = [move.split(".") for move in text.split("-")]
    return tuple(" ".join(w.upper() if len(w) <= 2 else w.lower() for w in move) for move in words)


def _score(text: str) -> BySide | None:
    if text == "none":
        return None
    if not (found := _SCORE.fullmatch(text)):
        raise ParseError(f"the link’s score must be like 8-9, not {quoted(text)}")
    return int(found[1]), int(found[2])

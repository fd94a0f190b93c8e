"""The bot protocol: a seat's view as one line of JSON, and an action as another."""

import json
from collections.abc import Mapping
from random import Random
from typing import Any, NotRequired, TypedDict

from euchre.bots import Bot
from euchre.notation.seat_history import History, rebuild_view
from euchre.rules import (
    SEATS,
    Action,
    BySide,
    Card,
    EuchreError,
    Length,
    OptionChanges,
    Options,
    ParseError,
    Progress,
    Seat,
    SeatView,
    parse_action,
    parse_seen_action,
    quoted,
)
from euchre.shapes import check_nesting

MAX_LINE_BYTES = 65_536
_MOST_POINTS = 999
_REQUIRED = ("seat", "dealer", "hand", "upcard", "history")
_RULES_IN_EVERY_REQUEST = (
    "target", "stick_the_dealer", "going_alone", "loner_lead", "canadian_loner"
)  # fmt: skip
"""The rules that are always sent. Any other is sent only when it is not at its default.

A request's text seeds the bot that answers it, so adding to these would change seeded games.
"""


class BotRequest(TypedDict):
    """A request of the bot protocol. It holds only what one seat sees."""

    seat: int
    dealer: int
    hand: list[str]
    upcard: str
    history: list[list[int | str]]
    legal: NotRequired[list[str]]
    score: NotRequired[list[int]]
    rules: NotRequired[OptionChanges]
    hands_left: NotRequired[int]
    """Only in a game of so many hands. It counts this one."""


def answer(line: bytes, bot: Bot, seed: int) -> str:
    """The reply to one request. It depends on no earlier request."""
    try:
        view = read_request(line)
    except EuchreError as error:
        return _write({"error": str(error)})
    return _write({"action": str(bot(view, Random(f"{seed} {write_request(view)}")))})


def request_of(view: SeatView) -> BotRequest:
    """A seat's view as a request."""
    board = view.board
    rules = {name: getattr(board.options, name) for name in _RULES_IN_EVERY_REQUEST}
    request: BotRequest = {
        "seat": view.seat,
        "dealer": board.dealer,
        "hand": list(map(str, view.cards)),
        "upcard": str(board.upcard),
        "history": [[move.seat, str(move.action)] for move in view.moves],
        "legal": list(map(str, view.legal_actions)),
        "score": list(view.score),
        "rules": rules | board.options.changes(),
    }
    if view.hands_left is not None:
        request["hands_left"] = view.hands_left
    return request


def write_request(view: SeatView) -> str:
    return _write(request_of(view))


def read_request(line: bytes) -> SeatView:
    return view_of(_read_object(line))


def view_of(request: Mapping[str, Any]) -> SeatView:
    """The position in a request, whose extra keys are ignored.

    Raises `EuchreError` unless some real deal leads to this seat's turn.
    """
    if missing := [key for key in _REQUIRED if key not in request]:
        raise ParseError(f"the request has no {', '.join(missing)}")
    options = _options(request.get("rules", {}))
    view = rebuild_view(
        seat=_seat(request["seat"], "seat"),
        dealer=_seat(request["dealer"], "dealer"),
        cards=tuple(map(Card, _list(request["hand"], "hand"))),
        upcard=Card(request["upcard"]),
        history=_history(request["history"]),
        options=options,
        score=read_score(request.get("score", [0, 0]), options),
        hands_left=read_hands_left(request.get("hands_left"), options),
    )
    if "legal" in request:
        offered = [str(parse_action(text)) for text in _list(request["legal"], "legal")]
        legal = [str(action) for action in view.legal_actions]
        if sorted(offered) != sorted(legal):
            raise ParseError(f"legal disagrees with the rules, which allow {', '.join(legal)}")
    return view


def read_reply(line: bytes) -> Action:
    """The action that a bot chose, legal or not. Raises `ParseError` for any other reply."""
    reply = _read_object(line)
    if "action" in reply:
        return parse_action(reply["action"])
    if "error" in reply:
        raise ParseError(f"it reported the error {repr(reply['error'])[:200]}")
    raise ParseError('the reply has no "action"')


def _write(message: Mapping[str, object]) -> str:
    return json.dumps(message, separators=(",", ":"))


def _read_object(line: bytes) -> dict[str, Any]:
    if len(line) > MAX_LINE_BYTES:
        raise ParseError(f"the line is longer than {MAX_LINE_BYTES} bytes")
    try:
        text = line.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ParseError("the line is not UTF-8") from None
    check_nesting(text, "the line")
    try:
        message = json.loads(text)
    except ValueError:
        raise ParseError(f"the line is not JSON: {quoted(text.strip())}") from None
    if not isinstance(message, dict):
        raise ParseError(f"the line must be a JSON object, not {quoted(message)}")
    return message


def _list(value: object, name: str) -> list[Any]:
    if not isinstance(value, list):
        raise ParseError(f"{name} must be a list, not {quoted(value)}")
    return value


def _seat(value: object, name: str) -> Seat:
    if type(value) is not int or value not in SEATS:
        raise ParseError(f"{name} must be 0, 1, 2 or 3, not {quoted(value)}")
    return value


def _options(value: object) -> Options:
    if not isinstance(value, dict):
        raise ParseError(f"rules must be an object, not {quoted(value)}")
    return Options.from_dict(value)


def read_score(value: object, options: Options) -> BySide:
    """A checked score, which must be one from which play can go on."""
    points, length = _list(value, "score"), Length.of(options)
    most = length.target - 1 if length.target and not length.margin else _MOST_POINTS
    if len(points) != 2 or any(type(n) is not int or not 0 <= n <= most for n in points):
        raise ParseError(f"score must be two whole numbers from 0 to {most}, not {quoted(value)}")
    if Progress(length, (points[0], points[1]), 0, 0).over:
        raise ParseError(f"the game is over at a score of {points[0]} to {points[1]}")
    return points[0], points[1]


def read_hands_left(value: object, options: Options) -> int | None:
    """A checked count of the hands that remain. If it is left out, the hand is the game's first."""
    if not (hands := Length.of(options).hands) or value is None:
        return hands
    if type(value) is not int or not 1 <= value <= hands:
        raise ParseError(
            f"hands_left must be a whole number from 1 to {hands}, not {quoted(value)}"
        )
    return value


def _history(value: object) -> History:
    history: History = []
    for entry in _list(value, "history"):
        if not isinstance(entry, list) or len(entry) != 2:
            raise ParseError(f"a history entry must be [seat, action], not {quoted(entry)}")
        seat, text = entry
        action = parse_seen_action(text)
        history.append((_seat(seat, "a seat in the history"), action))
    return history

"""Finds and parses the JSON in text as people save or paste it, within limits on its size."""

import json
import re
from collections import deque

from euchre.notation.egn.terms import FILE_TYPE, MATCH_FILE_TYPE
from euchre.notation.errors import RecordError
from euchre.rules import ParseError, quoted
from euchre.shapes import JSON_STRING, check_nesting, depths

MAX_BYTES = 5 * 1024 * 1024
MAX_MATCH_BYTES = 256 * 1024 * 1024
"""The largest match. It holds the most that a tournament can write: 3,000 games of 100 deals."""

_PADDING = "\ufeff\x00\x1a \t\r\n"
_COMMENT = r"//.*+|#.*+|/\*[\s\S]*?(?:\*/|\Z)"
# A margin is an email's quoting, or the fixed spaces that a web page indents with.
_COMMENT_OR_MARGIN = re.compile(rf"({JSON_STRING})|{_COMMENT}|\n>[> ]*+|\xa0++")
_LAST_COMMA = re.compile(rf"({JSON_STRING})|(?<![\[{{]),(?=\s*+[]}}])")
_LEADING_COMMENT = re.compile(rf"^[ \t]*+(?:{_COMMENT})", re.MULTILINE)
_OPENING = re.compile(rf"""{_LEADING_COMMENT.pattern}|(?P<brace>\{{[\s>]*+["/#])""", re.MULTILINE)
_KEY = re.compile(r'"\w++"\s*+:\s*+["\[{\d]')
_FILE_TYPE_KEY = re.compile(r'"file_?type"', re.IGNORECASE)
_OTHER_FILES = {
    "%pdf": "a PDF",
    "png\r\n": "a picture",
    "jfif\x00": "a picture",
    "exif\x00": "a picture",
    "pk\x03\x04": "a zip file or an office document",
    "{\\rtf": "a rich-text document",
    "<!doctype": "a web page",
    "<html": "a web page",
}
_SIGNATURE_LENGTH = 12
_PACKED = FILE_TYPE.encode()
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
_MATCH = re.compile(rf'"fileType"\s*:\s*"{MATCH_FILE_TYPE}"', re.IGNORECASE)
_HEAD = 4096
_BACKUP = re.compile(r'"format"\s*:\s*"euchre-backup"')
_FIRST_PAGE = 1000


class RecordTooLargeError(RecordError):
    def __init__(self, limit: int = MAX_BYTES) -> None:
        super().__init__(f"the file is larger than {limit // 1024**2} MB")


class IsAMatchError(RecordError):
    def __init__(self) -> None:
        super().__init__("this is a match of several games, not the record of one")


def begins_as_a_match(contents: str) -> bool:
    """Whether a file says near its top that it is a match. Only those may exceed `MAX_BYTES`."""
    return _MATCH.search(contents, 0, _HEAD) is not None


def size_limit(contents: str) -> int:
    return MAX_MATCH_BYTES if begins_as_a_match(contents) else MAX_BYTES


def parse_file(contents: str) -> object:
    """The JSON in a file, without any words around it. Raises `RecordError` if there is none."""
    if _BACKUP.search(contents):
        raise RecordError(
            "this is a backup of your games, not a record of one: use Import, under Statistics"
        )
    if len(contents) > (limit := size_limit(contents)):
        raise RecordTooLargeError(limit)
    _check_it_is_text(contents)
    text = contents.rstrip(_PADDING).lstrip("\ufeff")
    if '"' not in text:
        text = text.replace("“", '"').replace("”", '"')
    start = _start_of_record(text)
    try:
        document, end = _parsed(text, start)
    except RecordError:
        # Tidying is slow, so clean JSON is spared it.
        text = text[:start] + _tidied(text[start:])
        document, end = _parsed(text, start)
    rest = _tidied(text[end:])
    if _FILE_TYPE_KEY.search(rest) and _FILE_TYPE_KEY.search(text, start, end):
        raise RecordError("this holds more than one record: open them one at a time")
    # Words may follow a record, but a stray bracket must not hide the rest of it.
    if "}" in rest:
        raise _damaged(text, end - 1)
    return document


def _parsed(text: str, start: int) -> tuple[object, int]:
    """The JSON value that begins at `start`, and the place where it ends."""
    try:
        check_nesting(text[start:], "the file")
        return json.JSONDecoder(strict=False).raw_decode(text, start)
    except ParseError as error:
        raise RecordError(str(error)) from None
    except json.JSONDecodeError as error:
        (unclosed,) = deque(depths(text[start:]), maxlen=1)
        if error.pos >= len(text) or (unclosed > 0 and not text.rstrip("`\r\n").endswith("}")):
            raise RecordError("the record is cut short: its end is missing") from None
        raise _damaged(text, error.pos) from None
    except ValueError:
        raise RecordError("the file holds a number that is too long") from None


def _check_it_is_text(contents: str) -> None:
    """Refuses a picture, a document or a binary file, saying which it is."""
    for signature, kind in _OTHER_FILES.items():
        if signature in contents[:_SIGNATURE_LENGTH].lower():
            raise RecordError(f"this is {kind}, not a game record, which is plain text")
    page = contents[:_FIRST_PAGE].lstrip(_PADDING)
    # A small packed record can pass for UTF-16, and so be decoded to nonsense.
    is_packed = any(_PACKED in page.encode(order, "replace") for order in ("utf-16le", "utf-16be"))
    if is_packed or _BINARY.search(page.partition("{")[0]):
        raise RecordError("this is a binary file: packed .egnb records are not read, only .egn")


def _start_of_record(text: str) -> int:
    """Where the JSON begins, past any title, greeting, comment or code fence that came with it."""
    if text.lstrip().startswith("{"):
        return text.index("{")
    found = next((one for one in _OPENING.finditer(text) if one["brace"]), None)
    if found and not _KEY.search(_LEADING_COMMENT.sub("", text[: found.start()])):
        return found.start()
    if _KEY.search(text):
        raise RecordError("the record is cut short: its beginning is missing")
    if not (words := text.lstrip(_PADDING)):
        raise RecordError("the file is empty")
    if words.startswith(("http://", "https://")):
        raise RecordError("this is a link, not a game record: open it in your browser")
    beginning = quoted(" ".join(words[:_FIRST_PAGE].split()))
    raise RecordError(f"there is no game record in this text, which begins {beginning}")


def _tidied(text: str) -> str:
    """Blanks what people and their editors add to JSON. The rest keeps its line and column."""
    return _LAST_COMMA.sub(_blanked, _COMMENT_OR_MARGIN.sub(_blanked, text))


def _blanked(found: re.Match[str]) -> str:
    """Spaces in place of a match. A string is kept: it is matched so that its contents are not."""
    return found[1] or "\n".join(" " * len(line) for line in found[0].split("\n"))


def _damaged(text: str, place: int) -> RecordError:
    line, column = text.count("\n", 0, place) + 1, place - text.rfind("\n", 0, place)
    return RecordError(f"the record is damaged at line {line}, column {column}")

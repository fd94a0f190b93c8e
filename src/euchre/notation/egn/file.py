"""From a file as people really save it to its JSON, within limits on size and nesting."""

import json
import re
from itertools import accumulate

from euchre.notation.record import RecordError

MAX_BYTES = 5 * 1024 * 1024
MAX_NESTING = 32

# The closing quote is optional so that an unclosed string is scanned once, not from each quote.
_NOT_A_BRACKET = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^][{}"]++', re.DOTALL)
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}
_OPENING_FENCE = re.compile(r"\A```\w*")
_BINARY = re.compile(r"[\x00-\x08]")


class RecordTooLargeError(RecordError):
    def __init__(self) -> None:
        super().__init__(f"the file is larger than {MAX_BYTES // 1024**2} MB")


def parse_file(data: bytes | str) -> object:
    if len(data) > MAX_BYTES:
        raise RecordTooLargeError
    text = (data if isinstance(data, str) else _decoded(data)).strip("\ufeff\x00\x1a \t\r\n")
    # A record pasted from a forum or a chat may still be in its code fence.
    text = _OPENING_FENCE.sub("", text).removesuffix("```")
    if not text:
        raise RecordError("the file is empty")
    if not text.startswith(("{", "[")) and _BINARY.search(text):
        raise RecordError("this is a binary file: packed .egnb records are not read, only .egn")
    depths = accumulate(map(_DEPTH_CHANGE.__getitem__, _NOT_A_BRACKET.sub("", text)))
    if any(map(MAX_NESTING.__lt__, depths)):
        raise RecordError(f"the file is nested more than {MAX_NESTING} levels deep")
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise RecordError(f"this is not an EGN record: bad JSON at {where} ({error.msg})") from None
    except ValueError:
        raise RecordError("the file holds a number that is too long") from None


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        # Bytes that are not UTF-8 nearly always come from an older Windows editor.
        return data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")

"""Reads a list of people as it was typed, pasted or saved by a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from euchre.names import MAX_NAME_LENGTH, printable
from euchre.refusals import RefusalError
from euchre.tournament.messages import NameDoubt, NamesReply, ReadName

MAX_CHARACTERS = 200_000
MAX_LINES = 500

_Row: TypeAlias = list[str]

_SEPARATORS = "\t;,|"
_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?\s*\n', re.IGNORECASE)
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
_BULLET = re.compile(r"^(\d+[.):]\s*|[-*•]\s+|'(?=[-+=@]))")
_AND = re.compile(r" ?[&/+] ?| and ", re.IGNORECASE)
_EMAIL = r"\S[^\s@]*@\S[^\s.]*\.\S+"
_NOT_A_NAME = re.compile(rf"[\W\d_]*|{_EMAIL}|yes|no|y|n|x|true|false|paid", re.IGNORECASE)
_ODD = re.compile(
    r"^[-+=@#]|[?:<>(]|\d{3}|\b(total|bye|tb[ad]|none|euchre|tournament|night|list|sign.?ups?)\b",
    re.IGNORECASE,
)

_WHO = "(player|participant|entrant|guest|member|attendee|person|people|full|your)s?"
_HEADINGS = {
    "first": re.compile("(first|given|fore)(names?)?"),
    "last": re.compile("(last|family|sur)(names?)?"),
    "partner": re.compile(f"partners?(names?)?|({_WHO}|name)[2b]"),
    "name": re.compile(f"({_WHO})?names?[1a]?|{_WHO}[1a]?"),
}


class _Entry(NamedTuple):
    name: str
    partner: str = ""
    doubt: NameDoubt | None = None


def read_names(text: str, known: Iterable[str], *, pairs: bool) -> NamesReply:
    """The people in a list, each with any doubt. It enters nobody: the host checks them first."""
    rows = _rows(text)
    heading = next((n for n, row in enumerate(rows) if _is_heading(row)), None)
    if heading is None:
        skipped, people = [], list(_without_headings(rows))
    else:
        skipped, people = rows[: heading + 1], list(_under(rows[heading], rows[heading + 1 :]))
    people = [one for person in people for one in _as_wanted(person, pairs)]
    if not people:
        raise RefusalError("malformed", "There are no names in that. Put one person on each line.")
    if len(people) > MAX_LINES:
        raise RefusalError("malformed", f"That list has more than {MAX_LINES} names.")
    return {
        "type": "names",
        "people": list(_judged(people, known)),
        "skipped": [", ".join(filter(None, row)) for row in skipped],
    }


def _rows(text: str) -> list[_Row]:
    """The cells of each line that is not blank, split at whichever separator fits best."""
    if len(text) > MAX_CHARACTERS:
        raise RefusalError("malformed", f"A list may have up to {MAX_CHARACTERS:,} characters.")
    text = text.strip("\ufeff\x00\x1a")
    if _BINARY.search(text):
        raise RefusalError(
            "malformed", "That file is not text. In the spreadsheet, save it as CSV."
        )
    if declared := _SEPARATOR_LINE.match(text):
        text = text[declared.end() :]

    def split_at(separator: str) -> list[_Row]:
        lines = io.StringIO(text, newline=None)
        try:
            rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except (csv.Error, ValueError):
            raise RefusalError(
                "malformed", "That list has a very long line, or a quote that is never closed."
            ) from None
        return [row for row in ([*map(printable, row)] for row in rows) if any(row)]

    tried = map(split_at, declared[1] if declared and declared[1] in _SEPARATORS else _SEPARATORS)
    return max(tried, key=lambda rows: sum(len(row) > 1 for row in rows))


def _column_of(cell: str) -> str | None:
    """Which of `_HEADINGS` this cell is, if it is one."""
    word = re.sub(r"[\W_]", "", cell.lower())
    return next((column for column, heading in _HEADINGS.items() if heading.fullmatch(word)), None)


def _is_heading(row: _Row) -> bool:
    return any(_column_of(cell) in ("name", "first") for cell in row)


def _under(heading: _Row, rows: list[_Row]) -> Iterator[_Entry]:
    """The people in the rows under a heading."""
    columns = [*map(_column_of, heading)]
    if len(heading) == 1:
        # A comma under a single heading is part of the name, or comes between two.
        yield from _without_headings([row for row in rows if not _is_heading(row)])
        return
    # Of two columns with like headings, the first is the one that counts.
    places = {column: columns.index(column) for column in _HEADINGS if column in columns}
    for row in rows:
        cells = {column: row[place] for column, place in places.items() if place < len(row)}
        name = " ".join(filter(None, [cells.get("first") or cells.get("name"), cells.get("last")]))
        if row[: len(heading)] != heading:
            yield _Entry(_BULLET.sub("", name), cells.get("partner", ""))


def _without_headings(rows: list[_Row]) -> Iterator[_Entry]:
    lines = [
        [_BULLET.sub("", cell) for cell in row if not _NOT_A_NAME.fullmatch(cell)] for row in rows
    ]
    for names in lines:
        if len(names) == 2 and len(rows) > 1:
            yield _Entry(names[0], names[1], "joined")
        else:
            yield from map(_Entry, names)


def _as_wanted(person: _Entry, pairs: bool) -> list[_Entry]:
    """A line as one pair or as single people.

    Two cells with no heading are partners if pairs are wanted, and otherwise one name.
    """
    name, partner, doubt = person
    if doubt == "joined" and not pairs:
        return [_Entry(f"{name} {partner}", "", doubt)]
    if not partner and len(two := _AND.split(name)) == 2 and all(two):
        (name, partner), doubt = two, None if pairs else "two"
    if name and partner and pairs:
        return [_Entry(name, partner)]
    return [_Entry(one, "", doubt) for one in (name, partner) if one]


def _judged(people: list[_Entry], known: Iterable[str]) -> Iterator[ReadName]:
    """Each person with any doubt about them, and whether to enter them by default."""
    seen: dict[str, NameDoubt] = {name.casefold(): "known" for name in known}
    for name, partner, doubt in people:
        names = [name, partner] if partner else [name]
        fault = next(filter(None, (seen.get(one.casefold()) or _fault(one) for one in names)), None)
        if name.casefold() == partner.casefold():
            fault = "repeated"
        if fault is None:
            seen |= {one.casefold(): "repeated" for one in names}
        yield {"name": name, "partner": partner or None, "doubt": fault or doubt, "keep": not fault}


def _fault(name: str) -> NameDoubt | None:
    if "\ufffd" in name:
        return "unreadable"
    if len(name) > MAX_NAME_LENGTH:
        return "too_long"
    return "odd" if _ODD.search(name) or not re.search(r"[^\W\d_]", name) else None

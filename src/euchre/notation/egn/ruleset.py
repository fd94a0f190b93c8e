"""House rules in EGN: by the keys that `Options` declares, and in a note where those fall short."""

from enum import Enum
from typing import Any

from euchre.notation.egn.cards import not_played
from euchre.notation.egn.fields import Fields, described, folded
from euchre.notation.egn.terms import read_note, write_note
from euchre.notation.errors import RecordError
from euchre.rules import SEATS, USUAL, GoUnder, Length, Options, ParseError, Row

_RULES_WE_LACK = {"fast_break": "the fast break", "four_trick_tokens": "four-trick tokens"}
_TARGET, _HANDS = "winning_score", "num_deals"
_NO_LONERS = "Going alone is off."
"""How releases 1.0 and 2.0.0 wrote that option in a record's description."""


def write_ruleset(options: Options) -> dict[str, Any]:
    ruleset = {}
    for name, kind, _, option in options.table():
        if option.egn:
            value = getattr(options, name)
            named = value.name if isinstance(value, Enum) else value
            ruleset[option.egn] = value is not GoUnder.OFF if kind is GoUnder else named
    del ruleset[_TARGET if options.hands else _HANDS]  # The schema allows only one of the two.
    return ruleset


def write_notes(options: Options) -> list[str]:
    """A note of each option that the keys alone would not bring back."""
    keyed = _keyed(Fields(write_ruleset(options), "the rules"))
    unsaid = {
        name: str(value).lower()
        for name, _, default, option in options.table()
        # Our number of hands leaves out those thrown in, which the key does not say.
        if (value := getattr(options, name)) != keyed.get(name, default)
        or (option.egn == _HANDS and value)
    }
    return write_note(unsaid)


def read_length(ruleset: Fields, notes: str, options: Options) -> Length:
    """What ends the game. Other people's may be longer than ours, or have a target and a limit."""
    hands = ruleset.number(_HANDS, 0)
    target = ruleset.number(_TARGET, 0 if hands else USUAL.target)
    if min(target, hands) < 0:
        raise RecordError("the winning score and the number of deals cannot be negative")
    margin = Length.of(options).margin
    return Length(target or None, hands or None, margin, "hands" not in read_note(notes))


def read_options(ruleset: Fields, notes: str) -> Options:
    """The house rules of a record. A note outranks the ruleset's keys."""
    for key, rule in _RULES_WE_LACK.items():
        if ruleset.flag(key, name=f"the rule on {rule}"):
            raise not_played(rule)
    if (players := ruleset.number("num_players", 4, "the number of players")) != len(SEATS):
        raise not_played(f"{players} as the number of players")
    rows = {row.name: row for row in Options.table()}
    noted = {
        name: _choice(rows[name], text) if name in rows else text
        for name, text in read_note(notes).items()
    }
    keyed = _keyed(ruleset)
    # A key that needs a loner outranks the sentence.
    needs_a_loner = any(
        rows[name].option.conflict and "going_alone" in rows[name].option.only_with
        for name in keyed
    )
    if _NO_LONERS in notes and not needs_a_loner:
        keyed["going_alone"] = False
    try:
        return Options.from_dict(keyed | noted)
    except ParseError as error:
        raise RecordError(str(error)) from None


def _keyed(ruleset: Fields) -> dict[str, Any]:
    """The options that the ruleset's keys move from their defaults."""
    return {
        row.name: value
        for row in Options.table()
        if row.option.egn and (value := _value(ruleset, row.option.egn, row)) != row.default
    }


def _value(ruleset: Fields, key: str, row: Row) -> Any:
    name = f"the rule “{row.option.label}”"
    if row.kind is GoUnder:
        return GoUnder.ANY_THREE if ruleset.flag(key, name=name) else GoUnder.OFF
    if row.kind is bool:
        return ruleset.flag(key, row.default, name)
    written = ruleset.number(key, row.default, name) if row.kind is int else ruleset.get(key)
    # A hand is played alike in a game of any length, which `read_length` gives as it is written.
    unlike_ours = written not in [*row.option.choices] or (key == _HANDS and ruleset.get(_TARGET))
    if written is None or (key in (_TARGET, _HANDS) and unlike_ours):
        return row.default
    return _choice(row, written)


def _choice(row: Row, written: object) -> Any:
    for choice in row.option.choices:
        if folded(choice) == folded(written):
            return choice
    raise not_played(f"{described(written)} for “{row.option.label}”")

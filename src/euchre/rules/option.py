"""How a house rule is declared: its values, what it depends on, and a player's words for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from euchre.rules.errors import ParseError, quoted


class Topic(StrEnum):
    """The groups that house rules are shown in, in the editor and in a table's rules."""

    LENGTH = "Length and scoring"
    DECK = "The deck"
    POOR_HANDS = "Poor hands"
    BIDDING = "Bidding"
    GOING_ALONE = "Going alone"


@dataclass(frozen=True, slots=True)
class Choice:
    """The words for one value of an option."""

    label: str
    summary: str = ""
    """What it adds to the rules in one line."""
    rule: str = ""
    """What it adds to the table's rules, under the option's topic."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Option:
    """The declaration of one house rule."""

    label: str
    choices: Mapping[Any, Choice]
    """Every value that it may have, in the order offered."""
    guide: str
    """Its entry in the guide, and the help for its flag."""
    hint: str = ""
    """The words under its switch in the editor."""
    topic: Topic
    common: tuple[int, ...] = ()
    """The values to offer first, where there is a long run of numbers."""
    only_with: Mapping[str, Any] = field(default_factory=dict)
    """The values of other options without which this one has no effect."""
    conflict: str = ""
    """The error for changing it without `only_with`. If empty, that is allowed."""
    egn: str | None = None
    """Its key in an EGN `ruleset`. An option with no key is noted in the record's description."""

    def checked(self, name: str, value: object) -> Any:
        """The choice that `value` is or spells. Types must match: 1 is not true, nor 10.0 ten."""
        for choice in self.choices:
            if choice == value and (type(choice) is type(value) or isinstance(value, str)):
                return choice
        raise ParseError(f"{name} must be {self.either}, not {quoted(value)}")

    @property
    def either(self) -> str:
        """The values as a phrase: "9, 8 or 7", or "from 1 to 30"."""
        if self.common:
            return f"from {min(self.choices)} to {max(self.choices)}"
        *others, last = [str(choice).lower() for choice in self.choices]
        return f"{', '.join(others)} or {last}"

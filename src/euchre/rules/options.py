"""The house rules that a table chooses before a game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from euchre.rules.errors import ParseError, quoted

TARGETS = (5, 10, 15)


class LonerLead(StrEnum):
    LEFT_OF_DEALER = "left_of_dealer"
    LEFT_OF_LONER = "left_of_loner"


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """A later option must default to today's game, so that older records keep their meaning."""

    target: int = 10
    stick_the_dealer: bool = True
    going_alone: bool = True
    loner_lead: LonerLead = LonerLead.LEFT_OF_DEALER
    canadian_loner: bool = False

    def __post_init__(self) -> None:
        if type(self.target) is not int or self.target not in TARGETS:
            raise ParseError(f"target must be 5, 10 or 15, not {quoted(self.target)}")
        for name in ("stick_the_dealer", "going_alone", "canadian_loner"):
            if not isinstance(value := getattr(self, name), bool):
                raise ParseError(f"{name} must be true or false, not {quoted(value)}")
        if self.loner_lead not in tuple(LonerLead):
            choices = " or ".join(LonerLead)
            raise ParseError(f"loner_lead must be {choices}, not {quoted(self.loner_lead)}")
        object.__setattr__(self, "loner_lead", LonerLead(self.loner_lead))
        if self.canadian_loner and not self.going_alone:
            raise ParseError("the Canadian loner needs going alone to be on")

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Options:
        """A missing option has its default; an unknown one is refused by name."""
        for name in values:
            if name not in _NAMES:
                raise ParseError(f"{quoted(name)} is not an option: use {', '.join(_NAMES)}")
        return cls(**values)

    def to_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _NAMES}


_NAMES = tuple(field.name for field in fields(Options))

"""Writes what the client shows of the rules: `python -m scripts.rules_facts`."""

import json
from pathlib import Path
from typing import Any

from euchre.coach.ideas import IDEAS
from euchre.coach.version import VERSION
from euchre.rules import (
    SUITS,
    Card,
    Options,
    Suit,
    Trick,
    arranged,
    left_bower,
    parse_cards,
    ranking_under,
    right_bower,
)
from scripts.rulebook import rulebook_module, shown, usual_module
from scripts.varying import varying

_SOURCE = Path(__file__).parent.parent / "web" / "src"


def facts() -> dict[str, Any]:
    """The cards, hands and tricks that the guide draws."""
    hearts, diamonds, spades = Suit.HEARTS, Suit.DIAMONDS, Suit.SPADES
    return {
        "trumps": {
            trump: {"right_bower": right_bower(trump), "left_bower": left_bower(trump)}
            for trump in SUITS
        },
        "rankings": varying(_rankings),
        "following": _hand("JD AH KD 9D AS", hearts, led=diamonds),
        "tricks": {
            "highest": _trick("QC KC AS 9C", hearts),
            "trumped": _trick("AS KS 9H TS", hearts),
            "bower": _trick("AH KH TH JD", hearts),
        },
        "advice": {
            "count": _hand("JH KH 9H AS TC", hearts),
            "upcard": _hand("AS 9S AH KD TC", spades),
            "next": _hand("JH KD 9D AS TC", diamonds),
            "alone": _hand("JS JC AS AH KH", spades),
        },
    }


def _rankings(options: Options) -> dict[Suit, dict[Suit, list[Card]]]:
    """For each trump suit, the cards of every suit from high to low."""
    return {
        trump: {
            suit: ranking_under(trump).of_suit(arranged(options.deck, trump), suit)
            for suit in SUITS
        }
        for trump in SUITS
    }


def _hand(text: str, trump: Suit, led: Suit | None = None) -> list[dict[str, Any]]:
    cards = parse_cards(text)
    allowed = ranking_under(trump).playable(cards, led)
    return [{**shown(card, trump), "dimmed": card not in allowed} for card in cards]


def _trick(text: str, trump: Suit) -> list[dict[str, Any]]:
    lead, *others = parse_cards(text)
    trick = Trick.lead(0, lead, ranking_under(trump))
    for seat, card in enumerate(others, start=1):
        trick = trick.follow(seat, card, ranking_under(trump))
    return [{**shown(card, trump), "marked": seat == trick.winner} for seat, card in trick]


def ideas_module() -> str:
    words = {
        name: {"title": idea.title, "maxim": idea.maxim, "page": idea.page}
        for name, idea in IDEAS.items()
    }
    shape = "Record<string, { title: string; maxim: string; page: string }>"
    return (
        "// Written by `python -m scripts.rules_facts` from the coach's ideas. Do not edit.\n\n"
        f"export const IDEAS: {shape} = {json.dumps(words, indent=2, ensure_ascii=False)};\n"
    )


def coach_module() -> str:
    return (
        "// Written by `python -m scripts.rules_facts` from the coach's version. Do not edit.\n\n"
        f"export const COACH_VERSION: number = {VERSION};\n"
    )


def generated() -> dict[Path, str]:
    """The text of each generated file, by its path."""
    return {
        _SOURCE / "screens" / "rules" / "facts.json": json.dumps(facts(), indent=2) + "\n",
        _SOURCE / "protocol" / "generated" / "usual.ts": usual_module(),
        _SOURCE / "protocol" / "generated" / "rulebook.ts": rulebook_module(),
        _SOURCE / "protocol" / "generated" / "ideas.ts": ideas_module(),
        _SOURCE / "protocol" / "generated" / "coach.ts": coach_module(),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
